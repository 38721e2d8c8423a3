<script lang="ts">
  import { untrack } from 'svelte';
  import type { Mark } from '../../drawing/marks';
  import { overviewOf } from '../../drawing/overview';
  import { LABEL_HEIGHT, litMarks, runMarks } from '../../drawing/overview-marks';
  import { veiledLabeller } from '../../subjects/veil';
  import { seek, type Frame } from '../../trace/position';
  import { traceUpTo } from '../../trace/up-to';
  import type { Session } from '../state/session.svelte';
  import Marks from '../ui/Marks.svelte';
  import { Room } from '../ui/room.svelte';

  const { session, onpick }: { session: Session; onpick?: (frame: Frame) => void } = $props();
  const room = new Room();
  const { run, veil } = $derived(session);
  const trace = $derived(veil?.hidesTotals ? traceUpTo(run.trace, veil.horizon) : run.trace);
  const subject = $derived(veil ? veiledLabeller(run.subject) : run.subject);
  const { width, height } = $derived(room.size);
  const overview = $derived(overviewOf(trace, { width, height }));
  const labelFuture = $derived(session.scene.labelFuture);
  const done = $derived(runMarks(overview, 'done', subject));
  const toCome = $derived(runMarks(overview, 'to-come', labelFuture ? subject : undefined));
  /** Changes only when the stack does. */
  const running = $derived(session.position.frames.at(-1)?.entered);
  const lit = $derived.by(() => {
    void running;
    const { step, frames } = untrack(() => session.position);
    const stack = veil ? seek(trace, step).frames.slice(0, frames.length) : frames;
    return litMarks(overview, stack, subject);
  });
  const pixelOf = (step: bigint): number => Math.round(overview.xOf(Number(step)) * room.unit);
  const now = $derived(pixelOf(session.cursor));
  const from = $derived(veil?.since ? pixelOf(veil.since - 1n) : 0);

  function onclick({
    clientX,
    clientY,
    currentTarget,
  }: MouseEvent & { currentTarget: Element }): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    const frame = overview.frameAt((clientX - left) / room.unit, (clientY - top) / room.unit);
    if (frame) onpick?.(frame);
  }
</script>

{#snippet layer(marks: Mark[], clip?: string)}
  <svg viewBox="0 0 {width} {height}" style:clip-path={clip}><Marks {marks} /></svg>
{/snippet}

<!-- The timeline and the tree do the same for the keyboard. -->
<div
  aria-hidden="true"
  class={{ unlabelled: overview.yOf(2) < LABEL_HEIGHT }}
  {@attach room.attachment}
  {onclick}
>
  {#if width > 0 && height > 0}
    {#if !veil}{@render layer(toCome, `inset(0 0 0 ${now}px)`)}{/if}
    {@render layer(done, `inset(0 calc(100% - ${now}px) 0 ${from}px)`)}
    <span style:translate="{now}px"></span>
    {@render layer(lit)}
  {/if}
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font-family: var(--mono);
    white-space: pre;
    user-select: none;
  }
  /* A layer each, so that a step paints only the one that it changes. */
  svg,
  span {
    overflow: visible;
    will-change: transform;
  }
  span {
    position: absolute;
    inset: -2px auto -2px -1px;
    border-left: 2px solid var(--ink);
  }
  /* Where the bars are too low for labels, the line may cross them. */
  .unlabelled span {
    z-index: 1;
  }
  span::before {
    content: '';
    position: absolute;
    top: -3px;
    left: -7px;
    border: 6px solid transparent;
    border-top-color: var(--ink);
  }
</style>
