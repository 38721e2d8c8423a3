<script lang="ts">
  import type { Corrections } from '../../hanoi/reading';
  import type { Run } from '../../subjects/run';
  import { explain } from '../../wording';
  import type { AppState } from '../state/app.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import ReadingChoices from './ReadingChoices.svelte';

  const { app, run }: { app: AppState; run: Run } = $props();
  const words = $derived(settings.words.yours.reading);
  const { reading, unread, list, program } = $derived(run.subject);
  const attempt = new Attempt();

  async function pick(choice: Corrections): Promise<void> {
    const [asked, corrections] = [run, { ...(list ?? program)?.corrections, ...choice }];
    const opening = await import('../../subjects/opening').catch(() => notice.notFetched());
    if (opening) attempt.run(() => app.code.show(opening.correct(asked, corrections)));
  }
</script>

<p class={{ doubtful: !reading || reading.doubts.length + reading.warnings.length > 0 }}>
  {#if reading}
    {const { disks, pegs, from, to } = $derived(reading.task)}
    {words.summary(disks, pegs[from], pegs[to], reading.ignored.count)}
    {reading.warnings.map(settings.words.listReport.warning).join(' ')}
    {#if reading.doubts.length > 0}
      {settings.words.listReport.guessed(reading.doubts)}
    {/if}
  {:else if unread}
    {explain(unread, settings.words)}
  {/if}
  <button type="button" aria-haspopup="dialog" onclick={() => (app.popup = 'reading')}>
    {words.correct}
  </button>
</p>
{#if unread?.code === 'list-ambiguous'}
  <ReadingChoices choices={unread.choices} onpick={pick} />
  {#if attempt.message}<p class="error" role="alert">{attempt.message}</p>{/if}
{/if}

<style>
  p {
    padding: 0 0.35rem;
    border-radius: 0.4rem;
    color: var(--muted);
  }
  .doubtful {
    background: var(--highlight);
    color: var(--ink);
  }
  button {
    min-height: 24px;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
