<script lang="ts">
  import { CHAIN_END, MAX_CHAIN } from '../../drawing/outline';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import StackFrame from './StackFrame.svelte';

  /** How many frames of a folded chain one press brings out. */
  const UNFOLD_BY = 20;

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views);
  const frames = $derived(session.position.frames.toReversed());
  let unfolded = $state(0);
  const inner = $derived(CHAIN_END + unfolded);
  const folded = $derived(
    frames.length > MAX_CHAIN ? Math.max(frames.length - inner - CHAIN_END, 0) : 0,
  );
  const shown = $derived(frames.toSpliced(inner, folded));
  const isDeep = $derived(frames.length > MAX_CHAIN);
  let list: HTMLElement;

  $effect(() => {
    if (!isDeep) unfolded = 0;
  });

  // The running frame is on top, and each step brings it back into sight.
  $effect(() => {
    void session.cursor;
    const frame = requestAnimationFrame(() => list.scrollTo(0, 0));
    return () => cancelAnimationFrame(frame);
  });
</script>

<Panel title={words.names.stack}>
  {#snippet caption()}{words.stack.depth(frames.length)}{/snippet}
  <ol bind:this={list}>
    {#each shown as frame, index (frame.depth)}
      {#if folded > 0 && index === inner}
        <li class="fold">
          <Button label={words.stack.more(folded)} onclick={() => (unfolded += UNFOLD_BY)} />
        </li>
      {/if}
      <StackFrame {session} {frame} />
    {/each}
  </ol>
</Panel>

<style>
  ol {
    display: grid;
    align-content: start;
    gap: 0.25rem;
    height: 100%;
    margin: 0;
    padding: 0.15rem 0.5rem 0.5rem;
    overflow: auto;
    overflow-anchor: none;
    list-style: none;
  }
  .fold {
    color: var(--accent);
    text-align: center;
  }
</style>
