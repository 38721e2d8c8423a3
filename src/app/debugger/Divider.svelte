<script lang="ts">
  import { clamp, itemAt } from '../../trace/lists';
  import { rem } from '../ui/need';
  import type { Axis } from '../../subjects/places';

  interface Props {
    axis: Axis;
    /** How many places come before it. */
    index: number;
    label: string;
    hint: string;
    /** Gets each place's share, or none when the divider is put back. */
    onmove: (shares: number[] | undefined) => void;
  }

  /** In rems: a key's stride, and what is left of a place, which is enough for its header. */
  const STRIDE = 1.5;
  const SMALLEST = { row: 14, column: 6 };

  const { axis, index, label, hint, onmove }: Props = $props();
  let percent = $state(50);
  let drag = $state.raw<{ from: number; sizes: number[] }>();

  const along = (event: PointerEvent): number => (axis === 'row' ? event.clientX : event.clientY);
  const sum = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);

  function sizesAround({ parentElement }: Element): number[] {
    return [...(parentElement?.querySelectorAll(':scope > .place') ?? [])].map(
      (place) => place.getBoundingClientRect()[axis === 'row' ? 'width' : 'height'],
    );
  }

  function move(sizes: number[], distance: number): void {
    const [before, after] = [itemAt(sizes, index - 1), itemAt(sizes, index)];
    const spare = (size: number): number => Math.max(size - SMALLEST[axis] * rem(), 0);
    const by = clamp(distance, -spare(before), spare(after));
    const moved = sizes.with(index - 1, before + by).with(index, after - by);
    onmove(moved.map((size) => size / sum(sizes)));
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }): void {
    const [back, on] = axis === 'row' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    const strides = { [back]: -1, [on]: 1, Home: -Infinity, End: Infinity }[event.key];
    if (strides) move(sizesAround(event.currentTarget), strides * STRIDE * rem());
    else if (event.key === 'Enter') onmove(undefined);
    else return;
    event.preventDefault();
  }

  function grab(event: PointerEvent & { currentTarget: Element }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { from: along(event), sizes: sizesAround(event.currentTarget) };
  }

  function tellPlace(divider: Element): () => void {
    const observer = new ResizeObserver(() => {
      const sizes = sizesAround(divider);
      percent = Math.round((100 * sum(sizes.slice(0, index))) / sum(sizes)) || 0;
    });
    observer.observe(divider.previousElementSibling ?? divider);
    return () => observer.disconnect();
  }
</script>

<!-- A separator with a value is a control. The mouse leaves it no focus, so the arrows go on stepping. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="separator"
  tabindex="0"
  class={[axis, { dragged: drag }]}
  aria-label={label}
  aria-orientation={axis === 'row' ? 'vertical' : 'horizontal'}
  aria-valuenow={percent}
  title={hint}
  {@attach tellPlace}
  {onkeydown}
  onmousedown={(event) => event.preventDefault()}
  onpointerdown={grab}
  onpointermove={(event) => drag && move(drag.sizes, along(event) - drag.from)}
  onlostpointercapture={() => (drag = undefined)}
  ondblclick={() => onmove(undefined)}
></div>

<style>
  div {
    position: relative;
    z-index: 1;
    flex: 0 0 var(--gap);
    border-radius: var(--gap);
    outline-offset: -2px;
    touch-action: none;
  }
  .row {
    cursor: col-resize;
  }
  .column {
    cursor: row-resize;
  }
  /* The grip. */
  div::after {
    content: '';
    position: absolute;
    inset: 0;
    width: 2rem;
    height: 3px;
    margin: auto;
    border-radius: 2px;
    background: var(--outline);
    opacity: 0.5;
  }
  .row::after {
    width: 3px;
    height: 2rem;
  }
  div:is(:hover, :focus-visible, .dragged)::after {
    background: var(--accent);
    opacity: 1;
  }
  @media (pointer: coarse) {
    /* A finger needs more than the gap, but only at the grip, clear of the views' buttons. */
    div::before {
      content: '';
      position: absolute;
      inset: calc(50% - 0.9rem) calc(50% - 1.2rem);
    }
  }
</style>
