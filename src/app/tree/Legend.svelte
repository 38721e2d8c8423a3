<script lang="ts">
  import { REPEAT_SIGN, RESUME_SIGN } from '../../drawing/labels';
  import type { Trace } from '../../trace/model';
  import { recordsOf } from '../../trace/walk';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';

  const { session, trace, ofBars }: { session: Session; trace: Trace; ofBars: boolean } = $props();
  const words = $derived(settings.words.views);
  const traits = $derived(new Set(recordsOf(trace.root).map(({ trait }) => trait)));
</script>

<div class={{ bars: ofBars }}>
  {#if !ofBars}<span class="path">{words.tree.litPath}</span>{/if}
  {#if !ofBars && !session.veil && session.run.subject.hasRepeats?.()}
    <span class="repeated">{REPEAT_SIGN} {settings.words.yours.repeated}</span>
  {/if}
  {#if !ofBars && traits.has('remembered')}<span class="remembered">
      {words.tree.remembered}
    </span>{/if}
  {#if !ofBars && traits.has('resumed')}<span class="resumed">
      {RESUME_SIGN}
      {words.tree.resumed}
    </span>{/if}
  {#each ['running', 'waiting', 'finished', 'future'] as const as state (state)}
    {#if state !== 'future' || !session.veil}<span class={state}>{words.states[state]}</span>{/if}
  {/each}
</div>

<style>
  /* One line high: what does not fit wraps out of sight, whole. */
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    height: 1lh;
    min-width: 0;
    overflow: hidden;
  }
  /* Holds the line, so that even the first item can wrap away. */
  div::before {
    content: '';
    height: 1lh;
    margin-right: -0.9rem;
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
  .remembered::before {
    border: 2px solid var(--success);
    background: var(--success-soft);
  }
  .resumed::before {
    content: none;
  }
  .future::before {
    border-style: dashed;
  }
  .bars span::before {
    border: 0;
    border-radius: 0;
  }
  .bars .running::before {
    background: var(--ink);
  }
  .bars .waiting::before {
    background: var(--accent);
  }
  .bars :is(.finished, .future)::before {
    background: var(--outline);
    opacity: 0.75;
  }
  .bars .future::before {
    opacity: 0.3;
  }
</style>
