<script lang="ts">
  import type { Subject } from '../../subjects/run';
  import { frameRow, type FrameState } from '../../subjects/scene';
  import { settings } from '../state/settings.svelte';
  import Badge from '../ui/Badge.svelte';
  import Variables from './Variables.svelte';

  interface Props {
    subject: Subject;
    frame: FrameState;
    statesGoal: boolean;
    /** Scrolled out of sight, so that its call and its line are enough. */
    far: boolean;
    onselect: () => void;
  }

  const { subject, frame, statesGoal, far, onselect }: Props = $props();
  const { running, selected } = $derived(frame);
  const {
    title,
    badge,
    parts = [],
    variables,
    place,
    sentence,
  } = $derived(frameRow(subject, frame, settings.words));
</script>

<div role="listitem" class={{ running, selected, far }}>
  <button type="button" aria-pressed={selected} onclick={onselect}>
    {#if far}
      {title}
      {place}
    {:else}
      <span class="line">
        {#if badge !== undefined}<Badge disk={badge} />{/if}
        <code class="call">{title}</code>
        <span class="parts">
          {#each parts as { name, current } (name)}
            <span aria-current={current ? 'step' : undefined} aria-hidden={!current}>
              {name}
            </span>
          {/each}
        </span>
      </span>
      <span class="line">
        <Variables {variables} marked={running} />
        <span class="place">{place}</span>
      </span>
      {#if statesGoal && sentence}
        <span class="line">{sentence}</span>
      {/if}
    {/if}
  </button>
</div>

<style>
  /* Plain lines and floats: nested flex boxes take several passes to lay out, on every push. */
  div {
    flex: none;
    min-height: var(--least-frame);
    border: 1.5px solid var(--line);
    border-radius: 0.5rem;
    font-size: var(--small);
  }
  /* A layer each, so that a push or a pop slides the others without painting them again. */
  div:not(.far) {
    will-change: transform;
  }
  .far {
    height: var(--least-frame);
    white-space: nowrap;
  }
  .running {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .selected:not(.running) {
    border-color: var(--accent);
    border-style: dashed;
  }
  button {
    display: block;
    width: 100%;
    min-height: var(--target);
    padding: 0.2rem 0.45rem;
    border-radius: inherit;
    outline-offset: -2px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .line {
    display: flow-root;
  }
  .call {
    font-size: 0.93rem;
    font-weight: 700;
    line-height: 1.35rem;
  }
  .parts,
  .place {
    float: right;
    white-space: nowrap;
  }
  .parts {
    color: var(--muted);
    line-height: 1.35rem;
  }
  .parts > span {
    margin-left: 2px;
    padding: 0.05rem 0.35rem;
    border-radius: 0.3rem;
    background: var(--sunken);
  }
  .running .parts > span:not([aria-current]) {
    background: var(--surface);
  }
  .parts > [aria-current] {
    background: var(--ink);
    color: var(--surface);
  }
  .place {
    color: var(--accent);
  }
  @container (max-width: 28rem) {
    .parts > span:not([aria-current]) {
      display: none;
    }
  }
</style>
