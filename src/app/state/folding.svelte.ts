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
  readonly opened = new SvelteSet<bigint>();

  readonly isOpen = (frame: Frame): boolean =>
    frame.depth <= this.levels || this.opened.has(frame.entered);

  /** The outermost frame of a position that is a block. */
  blockAt({ frames }: Position): LiveFrame | undefined {
    return this.levels === Infinity ? undefined : frames.find((frame) => !this.isOpen(frame));
  }

  /** Opens the blocks that a position lies inside. */
  reveal({ step, frames }: Position): void {
    for (const frame of frames) {
      if (!this.isOpen(frame) && step < lastStepOf(frame)) this.opened.add(frame.entered);
    }
  }
}
