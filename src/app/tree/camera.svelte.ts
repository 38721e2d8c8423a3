import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import type { Attachment } from 'svelte/attachments';
import type { Camera } from '../../drawing/fitting';
import { clamp } from '../../trace/lists';

const ZOOM_STEP = 1.3;
const SCALE_LIMITS: [number, number] = [0.04, 4];

/** The tree's pan and zoom. It follows the run until the user drags it elsewhere. */
export class TreeCamera {
  /** Where the user has put it. */
  #held = $state.raw<Camera>();
  /** The zoom that the user chose, which following keeps. */
  #scale = $state<number>();
  readonly #aimed: (scale?: number) => Camera;

  /** Pixels to a drawing unit. Gestures come in pixels. */
  readonly #unit: () => number;

  readonly following = $derived(this.#held === undefined);
  readonly view: Camera = $derived.by(() => this.#held ?? this.#aimed(this.#scale));

  /** `aimed` gives the view that follows the run, at the default zoom unless one is given. */
  constructor(aimed: (scale?: number) => Camera, unit: () => number) {
    this.#unit = unit;
    this.#aimed = aimed;
  }

  hold(view: Camera): void {
    this.#held = view;
  }

  follow(): void {
    this.#held = undefined;
    this.#scale = undefined;
  }

  zoom(direction: 1 | -1, centre: { x: number; y: number }): void {
    const { x, y, scale: before } = this.view;
    const scale = clamp(before * ZOOM_STEP ** direction, ...SCALE_LIMITS);
    const towards = (at: number, middle: number): number =>
      middle + ((at - middle) * scale) / before;
    if (this.following) this.#scale = scale;
    else this.#held = { x: towards(x, centre.x), y: towards(y, centre.y), scale };
  }

  readonly gestures: Attachment<HTMLElement> = (element) => {
    const selection: Selection<HTMLElement, unknown, null, undefined> = select(element);
    const behaviour = zoom<HTMLElement, unknown>()
      .scaleExtent(SCALE_LIMITS)
      .clickDistance(4)
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.hold({
          x: transform.x / this.#unit(),
          y: transform.y / this.#unit(),
          scale: transform.k,
        });
      });
    selection.call(behaviour).on('dblclick.zoom', null);
    // d3 keeps a transform of its own, from which the next gesture starts.
    $effect(() => {
      const { x, y, scale } = this.view;
      selection.property(
        '__zoom',
        zoomIdentity.translate(x * this.#unit(), y * this.#unit()).scale(scale),
      );
    });
    return () => selection.on('.zoom', null);
  };
}
