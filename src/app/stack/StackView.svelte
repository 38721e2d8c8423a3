<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { CHAIN_END, MAX_CHAIN } from '../../drawing/outline';
  import { Holdings } from '../../subjects/holdings';
  import { frameState, type FrameState } from '../../subjects/scene';
  import type { LiveFrame } from '../../trace/position';
  import { ownFrames } from '../../trace/top-level';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { shownDepth } from '../ui/depth';
  import Panel from '../ui/Panel.svelte';
  import { nearRows } from '../ui/near';
  import { Room, UNITS_IN_REM } from '../ui/room.svelte';
  import { steadyBands, type Band } from './bands';
  import { densityOf } from './density';
  import StackFrame from './StackFrame.svelte';
  import Variables from './Variables.svelte';

  type Row = FrameState & { key: number; far: boolean };

  /** How many frames of a folded chain one press brings out. */
  const UNFOLD_BY = 20;
  /** In characters: about a line for each global, and the rest when it is opened. */
  const GLOBAL_ROOM = 60;

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views);
  const { subject } = $derived(session.run);
  const frames = $derived(ownFrames(session.position.frames));
  const room = new Room();
  const depth = $derived(shownDepth(session));
  const { tight, frameHeight } = $derived(densityOf(depth, room.size.height));
  const framesInSight = $derived(Math.ceil(room.size.height / frameHeight) + 1);
  /** How many frames have been scrolled out at the top. Each step goes back there. */
  let scrolledFrames = $derived.by(() => {
    void session.cursor;
    return 0;
  });
  const topInSight = $derived(session.position.frames.length - scrolledFrames);
  const near = nearRows();
  const isNear = $derived(near(topInSight - framesInSight, topInSight + 1));
  let unfolded = $state(0);
  const folded = $derived(
    frames.length > MAX_CHAIN ? Math.max(frames.length - 2 * CHAIN_END - unfolded, 0) : 0,
  );
  const [lowerBands, upperBands] = [steadyBands<Row>(), steadyBands<Row>()];
  /** Below the fold, which is all of them unless the chain is long, and above it. */
  const lower = $derived(lowerBands((folded > 0 ? frames.slice(0, CHAIN_END) : frames).map(rowOf)));
  const upper = $derived(upperBands(folded > 0 ? frames.slice(CHAIN_END + folded).map(rowOf) : []));
  const isDeep = $derived(frames.length > MAX_CHAIN);
  const { trace } = $derived(session.run);
  const holdings = $derived.by(() => {
    if (!trace.heap) return undefined;
    const shown = frames.slice(0, CHAIN_END).concat(frames.slice(CHAIN_END + folded));
    return new Holdings(trace, shown, Number(session.cursor));
  });
  const globals = $derived(holdings?.globals ?? []);
  /** The values that are open stay so from step to step, until another run. */
  const opened = $derived(trace && new SvelteSet<string>());

  function rowOf(frame: LiveFrame): Row {
    const far = !isDeep && !isNear(frame.depth);
    return Object.assign(frameState(session.scene, frame), { key: frame.depth, far });
  }

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    // Frames differ in height, so the one at the top edge is looked for, not worked out.
    const edge = list.getBoundingClientRect().top;
    const items = [...list.querySelectorAll('[role=listitem]')].reverse();
    const first = items.findIndex((item) => item.getBoundingClientRect().bottom > edge);
    scrolledFrames = Math.max(first, 0);
  }

  /** Scrolls the globals to the one that this step changed. */
  function showChanged(box: HTMLElement): void {
    if (!globals.some(({ fresh, value }) => fresh || holdings?.isWritten(value))) return;
    const changed = (
      box.querySelector('.changed') ?? box.querySelector('.fresh')
    )?.getBoundingClientRect();
    const { top, bottom } = box.getBoundingClientRect();
    if (changed && (changed.top < top || changed.bottom > bottom))
      box.scrollBy(0, changed.top - top);
  }

  $effect(() => {
    if (!isDeep) unfolded = 0;
  });

  /** The running frame is on top, and each step brings it back into sight. */
  function showTop(list: HTMLElement): () => void {
    void [session.cursor, room.size];
    const frame = requestAnimationFrame(() => list.scrollTo(0, 0));
    return () => cancelAnimationFrame(frame);
  }
</script>

{#snippet frameRows(bands: Band<Row>[])}
  {#each bands as band (band.key)}
    <div
      class={['band', { far: band.rows.every(({ far }) => far) }]}
      style:--frames={band.rows.length}
    >
      {#each band.rows as row (row.key)}
        <StackFrame
          {subject}
          frame={row}
          {holdings}
          {opened}
          far={row.far}
          tight={tight && !row.selected}
          statesGoal={row.selected && !session.veil}
          onselect={() => session.change({ frame: row.depth })}
        />
      {/each}
    </div>
  {/each}
{/snippet}

<Panel title={words.names.stack}>
  {#snippet caption()}{words.stack.depth(frames.length)}{holdings?.hasUnset
      ? ` · ${words.stack.unset}`
      : ''}{/snippet}
  <div class="column">
    <div
      class="frames"
      style:--pitch="{frameHeight / UNITS_IN_REM}rem"
      {@attach room.attachment}
      {@attach showTop}
      {onscroll}
    >
      <div role="list">
        {@render frameRows(lower)}
        {#if folded > 0}
          <div role="listitem">
            <Button label={words.stack.more(folded)} onclick={() => (unfolded += UNFOLD_BY)} />
          </div>
          {@render frameRows(upper)}
        {/if}
      </div>
    </div>
    {#if globals.length > 0}
      <div class="globals" {@attach showChanged}>
        <span class="hint">{words.stack.globals}</span><Variables
          variables={globals}
          {holdings}
          room={GLOBAL_ROOM}
          {opened}
          scope=""
        />
      </div>
    {/if}
  </div>
</Panel>

<style>
  .column {
    display: flex;
    flex-direction: column;
    flex: 1 1 0;
    min-height: 0;
  }
  .globals {
    display: flex;
    flex: none;
    align-items: start;
    gap: 0.6rem;
    max-height: 35%;
    padding: 0.25rem 0.75rem;
    overflow: auto;
    border-top: 1px solid var(--line);
    font-size: var(--small);
    /* As high as a value's opener, so that the heading is level with the first line. */
    line-height: max(24px, 1.35em);
  }
  .globals:has(:global([aria-expanded='true'])) {
    max-height: 60%;
  }
  .globals > :global(code) {
    flex: 1;
    min-width: 0;
  }
  .hint {
    position: sticky;
    top: 0;
    flex: none;
  }
  [role='list'],
  .band {
    /* Frames pile up from the bottom, so a push or a pop moves none of the others. */
    display: flex;
    flex-direction: column-reverse;
    gap: var(--between-frames);
  }
  /* Not itself reversed, since WebKit cannot scroll such a box. */
  .frames {
    --between-frames: 0.18rem;
    --least-frame: calc(var(--pitch) - var(--between-frames));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 1 1 0;
    min-height: 0;
    margin-bottom: 0.4rem;
    /* Scrolling stops at whole pixels, which could cut the last frame’s edge. */
    padding: 0 0.5rem 1px;
    overflow: hidden auto;
    overflow-anchor: none;
  }
  .band {
    flex: none;
  }
  /* The browser passes over such a band as one box, so a deep stack costs little more than a low one. */
  .far {
    height: calc(var(--frames) * var(--pitch) - var(--between-frames));
    contain: strict;
  }
  [role='listitem'] {
    color: var(--accent);
    text-align: center;
  }
</style>
