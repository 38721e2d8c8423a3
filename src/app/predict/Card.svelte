<script lang="ts">
  import type { Snippet } from 'svelte';
  import { settings } from '../state/settings.svelte';
  import { intoSight } from '../ui/into-sight';

  /** It comes into sight again whenever `topic` changes. */
  const { topic, children }: { topic?: unknown; children: Snippet } = $props();

  function keepInSight(card: HTMLElement): void {
    void topic;
    intoSight(card);
  }
</script>

<section aria-label={settings.words.predict.title} {@attach keepInSight}>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    gap: 0.35rem;
    padding: 0.4rem 0.7rem 0.5rem;
    border: 1.5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
  }
  section > :global([role='status']) {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  section :global(.hint) {
    margin-right: 0.4rem;
  }
  @media (max-width: 760px) {
    section {
      padding: 0.3rem 0.4rem 0.4rem;
    }
    section > :global([role='status']) {
      font-size: 1rem;
      line-height: 1.2;
    }
  }
</style>
