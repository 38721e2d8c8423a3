<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import { SWATCHES } from '../../drawing/palette';
  import { isAsLabelled, type Holdings } from '../../subjects/holdings';
  import type { Subject } from '../../subjects/run';
  import { frameRow, type FrameState } from '../../subjects/scene';
  import { MAX_VALUE_TEXT } from '../../trace/text';
  import { localsOf } from '../../trace/variables';
  import { settings } from '../state/settings.svelte';
  import Badge from '../ui/Badge.svelte';
  import Variables from './Variables.svelte';

  interface Props {
    subject: Subject;
    frame: FrameState;
    holdings: Holdings | undefined;
    opened: SvelteSet<string>;
    statesGoal: boolean;
    /** Scrolled out of sight, so that its call and its line are enough. */
    far: boolean;
    /** On one line, unless it has variables that its call does not show. */
    tight: boolean;
    onselect: () => void;
  }

  const { subject, frame, holdings, opened, statesGoal, far, tight, onselect }: Props = $props();
  const { running, selected } = $derived(frame);
  const {
    title,
    badge,
    parts = [],
    place,
    sentence,
  } = $derived(frameRow(subject, frame, settings.words));
  const step = $derived(holdings?.step ?? 0);
  const swatch = $derived(holdings?.aliasing.swatchOf(frame));
  const shown = $derived(
    localsOf(frame, step).filter((variable) => !tight || !isAsLabelled(frame.call, variable, step)),
  );
</script>

<!-- A press anywhere selects the frame. From the keyboard, its button's click arrives here too. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<div
  role="listitem"
  class={{ running, selected, far, tight, lends: swatch !== undefined }}
  style:--own={swatch === undefined ? undefined : SWATCHES[swatch]?.fill}
  onclick={onselect}
>
  <button type="button" aria-pressed={selected}>
    {#if far}
      {title}
      {place}
    {:else}
      <span class="title">
        {#if badge !== undefined}<Badge disk={badge} />{/if}
        <code class="call">{title}</code>
      </span>
      <span class="beside">
        {#if tight}<span class="place">{place}</span>{/if}
        <span class="parts">
          {#each parts as { name, current } (name)}
            <span aria-current={current ? 'step' : undefined} aria-hidden={!current}>
              {name}
            </span>
          {/each}
        </span>
      </span>
    {/if}
  </button>
  {#if !far && (!tight || shown.length > 0)}
    <span class="line">
      <Variables
        variables={shown}
        {holdings}
        room={selected ? MAX_VALUE_TEXT : MAX_VALUE_TEXT / 2}
        {opened}
        scope={String(frame.call.entered)}
        originalOf={(name) => holdings?.aliasing.originalOf(frame, name)}
      />
      {#if !tight}<span class="place">{place}</span>{/if}
    </span>
  {/if}
  {#if !far && statesGoal && sentence}
    <span class="line">{sentence}</span>
  {/if}
</div>

<style>
  /* Plain lines and floats: nested flex boxes take several passes to lay out, on every push. */
  div {
    flex: none;
    align-content: center;
    min-height: var(--least-frame);
    padding: 0 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    font-size: var(--small);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  div:has(> button:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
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
  /* A shadow, since a wider border would move the text. */
  .lends {
    box-shadow: inset 0.28rem 0 var(--own);
  }
  button {
    display: flow-root;
    width: 100%;
    padding: 0;
    outline: none;
    text-align: start;
  }
  button:has(+ .line :global(button)) {
    margin-bottom: 3px;
  }
  .line:has(:global(button)) > .place {
    line-height: 24px;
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
  .tight .place {
    margin-left: 0.4rem;
    line-height: 1.35rem;
  }
  .tight .parts > span:not([aria-current]) {
    display: none;
  }
  .tight .title {
    float: left;
  }
  /* What does not fit beside the call wraps out of sight, whole. */
  .tight .beside {
    display: block;
    height: 1.35rem;
    overflow: hidden;
  }
  .tight .beside::before {
    content: '';
    float: right;
    width: 1px;
    height: 100%;
  }
  @container (max-width: 28rem) {
    .parts > span:not([aria-current]) {
      display: none;
    }
  }
</style>
