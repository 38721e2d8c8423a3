<script lang="ts">
  import { findingsOf } from '../../hanoi/findings';
  import { rolesOfPegs } from '../../hanoi/frames';
  import type { MoveIndex } from '../../hanoi/moves';
  import { goalOf } from '../../hanoi/solver';
  import { outputAt } from '../../trace/position';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Panel from '../ui/Panel.svelte';
  import Towers from './Towers.svelte';

  const { session, moves }: { session: Session; moves: MoveIndex } = $props();

  const setup = $derived(session.arrangement.plainTowers ? undefined : session.run.setup);
  const goal = $derived(setup && session.selected && goalOf(setup, session.selected.call));
  const roles = $derived(setup && goal && rolesOfPegs(setup, goal));
  const findings = $derived(findingsOf(session.run));
  const illegal = $derived(
    findings
      .filter(({ step }) => step <= session.cursor)
      .find((finding) => finding.kind === 'illegal'),
  );
  const misnamed = $derived(
    findings
      .filter(({ step }) => step === session.cursor)
      .find((finding) => finding.kind === 'wrong-disk'),
  );
  const towers = $derived(moves.towersAfter(session.movesMade));
  const moved = $derived.by(() => {
    if (illegal || session.movesMade === 0n || outputAt(session.position) === undefined)
      return undefined;
    const { to } = moves.at(session.movesMade);
    return to === undefined ? undefined : towers[to].at(-1);
  });
</script>

<Panel title={settings.words.views.names.towers}>
  {#snippet caption()}
    {#if illegal}<span class="error">{settings.words.diagnosis.stopped(illegal.move)}</span>{/if}
  {/snippet}
  <Towers
    {towers}
    pegs={moves.task.pegs}
    {roles}
    brightUpTo={goal?.n}
    {moved}
    misnamed={misnamed?.named}
    arrow={illegal && { ...illegal.stated, illegal: true }}
  />
</Panel>
