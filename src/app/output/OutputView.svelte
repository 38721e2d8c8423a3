<script lang="ts">
  import { veiledLines } from '../../subjects/veil';
  import { latestStep, runningFrame } from '../../trace/position';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Panel from '../ui/Panel.svelte';
  import LineList from './LineList.svelte';
  import { sampleLines } from './samples';

  /** A longer total would be broken in mid-number beside the title, and so gets a line of its own. */
  const MAX_CAPTION = 26;

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views);
  const { run, veil } = $derived(session);
  const lines = $derived(
    veil
      ? veiledLines(run, veil, session.position, settings.reader.moveWording)
      : run.subject.output,
  );
  const total = $derived(veil?.hidesTotals ? '' : lines.total(settings.words));
  const count = $derived(lines.countBy(session.position));
  const hidesSome = $derived(lines !== run.subject.output);
  const samples = $derived(sampleLines(session.run, settings.reader.moveWording));
</script>

<Panel title={words.names.output}>
  {#snippet caption()}{total.length > MAX_CAPTION ? '' : total}{/snippet}
  {#if total.length > MAX_CAPTION}<p class="hint total">{total}</p>{/if}
  {#if hidesSome}<p class="hint total">{words.output.hidden}</p>{/if}
  {#if count > 0n}
    {const step = $derived(latestStep(runningFrame(session.position)))}
    <LineList
      label={words.output.lines}
      {count}
      textOf={(line) => lines.textOf(line, () => session.position, settings.reader.moveWording)}
      isError={(line) => lines.isError?.(line) ?? false}
      fresh={Boolean(step.stderr) || step.output !== undefined}
      {samples}
      onpick={(line) => session.goTo(lines.stepOf(line))}
    />
  {:else if !hidesSome}
    <p class="hint">{words.output.none}</p>
  {/if}
</Panel>

<style>
  p {
    padding: 0.2rem 0.75rem;
  }
  .total {
    padding-top: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
