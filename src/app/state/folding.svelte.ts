import { SvelteSet } from 'svelte/reactivity';
import { lastStepOf, type Frame, type LiveFrame, type Position } from '../../trace/position';

/**
 * "Levels to open": a deeper call counts as solved, and is one block, unless it has been opened.
 * The cursor is never inside a block, only at its last step.
 */
export class Folding {
  /** `Infinity` for all. */
  levels = $state(Infinity);
  /** The frames that were opened one by one, each named by the step that entered it. */
  readonly #opened = new SvelteSet<bigint>();
  /** The blocks that are open only for as long as the cursor is in them. */
  readonly #visited = new SvelteSet<bigint>();

  readonly isOpen = (frame: Frame): boolean => frame.depth <= this.levels || this.wasOpened(frame);

  wasOpened({ entered }: Frame): boolean {
    return this.#opened.has(entered) || this.#visited.has(entered);
  }

  toggle(frame: Frame): void {
    if (!this.wasOpened(frame)) return void this.#opened.add(frame.entered);
    this.#opened.delete(frame.entered);
    this.#visited.delete(frame.entered);
  }

  /** Opens so many levels, and nothing else. */
  reset(levels: number): void {
    this.levels = levels;
    this.#opened.clear();
    this.#visited.clear();
  }

  /** The outermost frame of a position that is a block. */
  blockAt({ frames }: Position): LiveFrame | undefined {
    return this.levels === Infinity ? undefined : frames.find((frame) => !this.isOpen(frame));
  }

  /** Opens the blocks that a position lies inside, and closes those that it has left. */
  reveal({ step, frames }: Position): void {
    for (const entered of this.#visited) {
      if (!frames.some((frame) => frame.entered === entered)) this.#visited.delete(entered);
    }
    for (const frame of frames) {
      if (!this.isOpen(frame) && step < lastStepOf(frame)) this.#visited.add(frame.entered);
    }
  }
}
