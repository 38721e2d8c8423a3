<script lang="ts">
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import { knownDepth } from '../ui/depth';
  import Overview from './Overview.svelte';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views.tree);
  const { calls, depth } = $derived(session.run.trace.root.totals);
</script>

<div class="run" style:--levels={knownDepth(session)}>
  <Overview {session} onpick={({ entered }) => session.goTo(entered)} />
</div>
{#if !session.veil?.hidesTotals}<p class="hint">{words.overview(words.size(calls), depth)}</p>{/if}

<style>
  .run {
    position: relative;
    flex: 1;
    max-height: calc(var(--levels) * 3.5rem);
    margin: auto 0.75rem;
    cursor: pointer;
  }
  p {
    padding: 0.2rem 0.75rem;
    line-height: 1.2;
  }
</style>
