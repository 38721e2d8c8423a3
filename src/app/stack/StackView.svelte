<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { CHAIN_END, MAX_CHAIN } from '../../drawing/outline';
  import { resumeSite } from '../../hanoi/frames';
  import { latestStep, type LiveFrame } from '../../trace/position';
  import { globalsAt } from '../../trace/variables';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { isNearBand } from '../ui/bands';
  import { Room } from '../ui/room.svelte';
  import { steadyRows } from '../ui/steady';
  import StackFrame from './StackFrame.svelte';
  import Variables from './Variables.svelte';

  type Row = Omit<ComponentProps<typeof StackFrame>, 'onselect'> & { key: number };

  /** How many frames of a folded chain one press brings out. */
  const UNFOLD_BY = 20;

  /** The least height of a frame with its gap, in drawing units. */
  const FRAME_HEIGHT = 47;

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views);
  const frames = $derived(session.position.frames);
  const room = new Room();
  const framesInSight = $derived(Math.ceil(room.size.height / FRAME_HEIGHT) + 1);
  /** How many frames have been scrolled out at the top. */
  let scrolledFrames = $state(0);
  const topInSight = $derived(frames.length - scrolledFrames);
  let unfolded = $state(0);
  const folded = $derived(
    frames.length > MAX_CHAIN ? Math.max(frames.length - 2 * CHAIN_END - unfolded, 0) : 0,
  );
  const steady = steadyRows<Row>('key');
  const rows = $derived(steady(frames.toSpliced(CHAIN_END, folded).map(rowOf)));
  const isDeep = $derived(frames.length > MAX_CHAIN);
  const globals = $derived(session.run.setup ? [] : globalsAt(session.run.trace, session.cursor));
  let list: HTMLElement;

  function rowOf(frame: LiveFrame): Row {
    const { call, depth, index } = frame;
    const { site } = latestStep(frame);
    const running = depth === frames.length;
    const shown = running ? site : session.quiz ? undefined : resumeSite(session.run, frame);
    const line = shown === undefined ? undefined : session.sheet.lineOf(shown);
    const selected = frame === session.selected;
    // A frame's goal would spell out the move that Predict asks for.
    const statesGoal = selected && !session.quiz;
    const far = !isDeep && !isNearBand(depth, topInSight - framesInSight, topInSight + 1);
    return {
      key: depth,
      setup: session.run.setup,
      call,
      index,
      site,
      line,
      running,
      selected,
      statesGoal,
      far,
    };
  }

  function onscroll(): void {
    // Frames differ in height, so the one at the top edge is looked for, not worked out.
    const edge = list.getBoundingClientRect().top;
    const items = [...list.children].reverse();
    const first = items.findIndex((item) => item.getBoundingClientRect().bottom > edge);
    scrolledFrames = Math.max(first, 0);
  }

  $effect(() => {
    if (!isDeep) unfolded = 0;
  });

  // The running frame is on top, and each step brings it back into sight.
  $effect(() => {
    void [session.cursor, room.size];
    const frame = requestAnimationFrame(() => list.scrollTo(0, -list.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });
</script>

{#snippet frameRows(rows: Row[])}
  {#each rows as row (row.key)}
    <StackFrame {...row} onselect={() => session.select(row.key)} />
  {/each}
{/snippet}

<Panel title={words.names.stack}>
  {#snippet caption()}{words.stack.depth(frames.length)}{/snippet}
  <div>
    <ol bind:this={list} {@attach room.attachment} {onscroll}>
      {@render frameRows(folded > 0 ? rows.slice(0, CHAIN_END) : rows)}
      {#if folded > 0}
        <li class="fold">
          <Button label={words.stack.more(folded)} onclick={() => (unfolded += UNFOLD_BY)} />
        </li>
        {@render frameRows(rows.slice(CHAIN_END))}
      {/if}
    </ol>
    {#if globals.length > 0}
      <p><span class="hint">{words.stack.globals}</span><Variables variables={globals} marked /></p>
    {/if}
  </div>
</Panel>

<style>
  div {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  p {
    display: flex;
    flex: none;
    gap: 0.6rem;
    max-height: 35%;
    padding: 0.25rem 0.75rem;
    overflow: auto;
    border-top: 1px solid var(--line);
    font-size: var(--small);
  }
  .hint {
    flex: none;
  }
  ol {
    /* Frames pile up from the bottom, so a push or a pop moves none of the others. */
    display: flex;
    flex-direction: column-reverse;
    gap: 0.25rem;
    flex: 1;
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
