<script lang="ts">
  import { fittedCall } from '../../drawing/fitted-text';
  import { partAt } from '../../hanoi/frames';
  import type { Setup } from '../../hanoi/setup';
  import { goalOf } from '../../hanoi/solver';
  import { partsOf } from '../../hanoi/variant';
  import { callText, type Call, type Site } from '../../trace/model';
  import { localsOf } from '../../trace/variables';
  import { nameGoal } from '../../wording/narrate';
  import { settings } from '../state/settings.svelte';
  import Badge from '../ui/Badge.svelte';
  import Variables from './Variables.svelte';

  interface Props {
    setup: Setup | undefined;
    call: Call;
    /** Where it is in the call's body. */
    index: number;
    /** Of its latest step. */
    site: Site;
    /** The line that it runs, or at which it will resume, unless that is to be predicted. */
    line: number | undefined;
    running: boolean;
    selected: boolean;
    statesGoal: boolean;
    /** Scrolled out of sight, so that its call and its line are enough. */
    far: boolean;
    onselect: () => void;
  }

  /** A program's arguments follow in full, among its variables. */
  const MAX_TITLE = 44;

  const { setup, call, index, site, line, running, selected, statesGoal, far, onselect }: Props =
    $props();
  const words = $derived(settings.words.views.stack);
  const title = $derived(setup ? callText(call) : fittedCall(call, MAX_TITLE));
  const goal = $derived(setup && nameGoal(setup.pegs, goalOf(setup, call)));
  const place = $derived(
    line === undefined
      ? settings.words.views.states.waiting
      : (running ? words.runningAt : words.resumesAt)(line),
  );
  const part = $derived(partAt(site));
  const parts = $derived(setup ? (part === 'base' ? [part] : partsOf(setup.variant)) : []);
</script>

<div role="listitem" class={{ running, selected, far }}>
  <button type="button" aria-pressed={selected} onclick={onselect}>
    {#if far}
      {title}
      {place}
    {:else}
      <span class="line">
        {#if goal}<Badge disk={goal.n} />{/if}
        <code class="call">{title}</code>
        <span class="parts">
          {#each parts as name (name)}
            <span aria-current={name === part ? 'step' : undefined} aria-hidden={name !== part}>
              {words.parts[name]}
            </span>
          {/each}
        </span>
      </span>
      <span class="line">
        <Variables variables={localsOf({ call, index })} marked={running} />
        <span class="place">{place}</span>
      </span>
      {#if statesGoal && goal && goal.n > 0}
        <span class="line">{settings.words.narration.goal(goal)}</span>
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
