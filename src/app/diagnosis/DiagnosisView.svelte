<script lang="ts">
  import { isFlawless, verdictOf } from '../../subjects/findings';
  import { smallestFailure } from '../../subjects/solver/setup';
  import { callText } from '../../trace/text';
  import { latestStep, runningFrame, seek } from '../../trace/position';
  import { explainFinding, headingOf, type Finding } from '../../wording/explain-finding';
  import ReadingNote from '../hanoi/ReadingNote.svelte';
  import type { AppState } from '../state/app.svelte';
  import type { ModeProps, OnDemand } from '../state/edition';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Panel from '../ui/Panel.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import FindingIcon from './FindingIcon.svelte';

  const { app, session }: { app: AppState; session: Session } = $props();
  const words = $derived(settings.words.diagnosis);
  const run = $derived(session.run);
  const { reading, unread } = $derived(run.subject);
  const findings = $derived(session.scene.findings);
  const verdict = $derived(verdictOf(run, settings.words));
  const smallest = $derived(smallestFailure(run));

  const loadSearch: OnDemand<ModeProps & { session: Session }> = () =>
    import('./SearchView.svelte');

  function placeOf(finding: Finding): string {
    if ('call' in finding) return words.atLine(run.subject.title(finding.call), finding.line);
    const frame = runningFrame(seek(run.trace, finding.step));
    return words.atLine(callText(frame.call), session.sheet.lineOf(latestStep(frame).site));
  }
</script>

<Panel title={settings.words.views.names.diagnosis}>
  <Scroller>
    <div>
      {#if reading || unread}<ReadingNote {app} {run} />{/if}
      {#if verdict}<p class={{ flawless: isFlawless(run) }}>{verdict}</p>{/if}
      {#each findings as finding (finding.kind)}
        <button
          type="button"
          aria-current={finding.step === session.cursor ? 'step' : undefined}
          onclick={() => session.goTo(finding.step)}
        >
          <FindingIcon kind={finding.kind} />
          <span>
            <b>{headingOf(finding, settings.words)}.</b>
            {explainFinding(finding, settings.words)}
            <span class="hint">{placeOf(finding)}</span>
          </span>
        </button>
      {/each}
      {#if session.scene.search}<Lazy load={loadSearch} props={{ app, session }} />{/if}
      {#if smallest?.subject.moves}
        <button type="button" class="smallest" onclick={() => session.load(smallest)}>
          {words.smallest(smallest.subject.moves.task.disks)}
        </button>
      {/if}
    </div>
  </Scroller>
</Panel>

<style>
  div {
    padding: 0 0.4rem 0.3rem;
    font-size: var(--small);
    line-height: 1.25;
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
