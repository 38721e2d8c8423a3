<script lang="ts">
  import { findingsOf, isFlawless, smallestFailure } from '../../hanoi/findings';
  import { fewestMoves } from '../../hanoi/rules';
  import { runSolver } from '../../hanoi/run';
  import { callText } from '../../trace/model';
  import { latestStep, runningFrame, seek } from '../../trace/position';
  import { explainFinding } from '../../wording/explain-finding';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Panel from '../ui/Panel.svelte';
  import FindingIcon from './FindingIcon.svelte';
  import ReadingNote from './ReadingNote.svelte';

  const { session, oncorrect }: { session: Session; oncorrect: () => void } = $props();
  const words = $derived(settings.words.diagnosis);
  const run = $derived(session.run);
  const { setup, moves } = $derived(run);
  const smallest = $derived(setup && !isFlawless(run) ? smallestFailure(setup) : undefined);

  function placeOf(step: bigint): string {
    const frame = runningFrame(seek(run.trace, step));
    return words.atLine(callText(frame.call), session.sheet.lineOf(latestStep(frame).site));
  }
</script>

<Panel title={settings.words.views.names.diagnosis}>
  <!-- It scrolls, and may hold nothing else that takes the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div tabindex="0">
    {#if run.reading || run.unread}<ReadingNote {run} {oncorrect} />{/if}
    {#if moves && moves.diagnosis.verdict !== 'illegal'}
      <p class={{ flawless: isFlawless(run) }}>
        {words.verdicts[moves.diagnosis.verdict](moves.count, fewestMoves(moves.task.disks))}
      </p>
    {/if}
    {#each findingsOf(run) as finding (finding.kind)}
      <button
        type="button"
        aria-current={finding.step === session.cursor ? 'step' : undefined}
        onclick={() => session.goTo(finding.step)}
      >
        <FindingIcon kind={finding.kind} />
        <span>
          <b>{words.kinds[finding.kind]}.</b>
          {explainFinding(finding, settings.words)}
          <span class="hint">{placeOf(finding.step)}</span>
        </span>
      </button>
    {/each}
    {#if setup && smallest !== undefined}
      <button
        type="button"
        class="smallest"
        onclick={() => session.load(runSolver({ ...setup, disks: smallest }))}
      >
        {words.smallest(smallest)}
      </button>
    {/if}
  </div>
</Panel>

<style>
  div {
    height: 100%;
    padding: 0 0.4rem 0.3rem;
    overflow: auto;
    font-size: var(--small);
    line-height: 1.25;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }
  p,
  button {
    padding: 0.22rem 0.35rem;
  }
  .flawless {
    color: var(--success);
    font-weight: 650;
  }
  button {
    display: flex;
    gap: 0.4rem;
    width: 100%;
    min-height: 24px;
    border-radius: 0.4rem;
    outline-offset: -2px;
    text-align: start;
  }
  button:hover,
  [aria-current] {
    background: var(--danger-soft);
  }
  b {
    color: var(--danger);
  }
  .hint {
    display: inline-block;
  }
  .smallest {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
