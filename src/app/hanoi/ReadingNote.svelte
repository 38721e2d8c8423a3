<script lang="ts">
  import type { Run } from '../../subjects/run';
  import { explain } from '../../wording';
  import { settings } from '../state/settings.svelte';

  const { run, oncorrect }: { run: Run; oncorrect: () => void } = $props();
  const words = $derived(settings.words.yours.reading);
  const { reading, unread } = $derived(run.subject);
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
  <button type="button" aria-haspopup="dialog" onclick={oncorrect}>{words.correct}</button>
</p>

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
