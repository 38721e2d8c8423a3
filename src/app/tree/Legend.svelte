<script lang="ts">
  import { REPEAT_SIGN } from '../../drawing/labels';
  import type { Run } from '../../subjects/run';
  import { settings } from '../state/settings.svelte';

  const { run }: { run: Run } = $props();
  const words = $derived(settings.words.views);
</script>

<div>
  <span class="path">{words.tree.litPath}</span>
  {#if run.subject.hasRepeats?.()}
    <span class="repeated">{REPEAT_SIGN} {settings.words.yours.repeated}</span>
  {/if}
  {#each ['running', 'waiting', 'finished', 'future'] as const as state (state)}
    <span class={state}>{words.states[state]}</span>
  {/each}
</div>

<style>
  /* One line high: what does not fit wraps out of sight, whole. */
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    height: 1lh;
    overflow: hidden;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    white-space: nowrap;
  }
  span::before {
    content: '';
    flex: none;
    box-sizing: border-box;
    width: 1.15rem;
    height: 0.7rem;
    border: 1px solid var(--outline);
    border-radius: 0.35rem;
  }
  .path {
    color: var(--accent);
  }
  .path::before {
    height: 3px;
  }
  .path::before,
  .running::before {
    border: 0;
    background: var(--accent);
  }
  .waiting::before {
    border: 2px solid var(--accent);
  }
  .finished::before {
    background: var(--sunken);
  }
  .repeated::before {
    background: var(--highlight);
  }
  .future::before {
    border-style: dashed;
  }
  /* A narrow header has no room, so the one caption that matters moves into the corner below. */
  @container (max-width: 33rem) {
    div {
      position: absolute;
      z-index: 1;
      bottom: 0.2rem;
      left: 0.4rem;
      padding: 0 0.3rem;
      border-radius: 0.3rem;
      background: var(--surface);
      pointer-events: none;
    }
    span:not(.path) {
      display: none;
    }
  }
</style>
