// A stack may be very deep, so nothing here looks at each of its frames.
import { countWhile, itemAt } from '../trace/lists';
import { holdsStep, lastStepOf, type Frame, type LiveFrame } from '../trace/position';
import type { Position } from '../trace/position';

/** "Levels to open": a deeper call counts as solved, and is one block, unless it has been opened. */
export interface Folding {
  /** `Infinity` for all. */
  readonly levels: number;
  /** The frames that were opened one by one, each named by the step that entered it. */
  readonly opened: readonly bigint[];
  /** The innermost block that is open only because the cursor is in it, as are those around it. */
  readonly visited?: Frame;
}

/** Whether a frame was opened, by hand or by the cursor. */
export function wasOpened({ levels, opened, visited }: Folding, frame: Frame): boolean {
  if (opened.includes(frame.entered)) return true;
  return visited !== undefined && frame.depth > levels && holdsStep(frame, visited.entered);
}

export function isOpen(folding: Folding, frame: Frame): boolean {
  return frame.depth <= folding.levels || wasOpened(folding, frame);
}

/** The outermost frame of a stack that is not open. */
export function blockIn(folding: Folding, stack: readonly LiveFrame[]): LiveFrame | undefined {
  const { levels, visited } = folding;
  const around = visited ? countWhile(stack, (frame) => holdsStep(frame, visited.entered)) : 0;
  for (let index = Math.max(levels, around); index < stack.length; index++) {
    if (!isOpen(folding, itemAt(stack, index))) return stack[index];
  }
  return undefined;
}

/** Opens the blocks that a position is in. One that ends there stays shut, unless it is `inside`. */
export function foldingAt(
  { levels, opened }: Folding,
  { step, frames }: Position,
  inside: boolean,
): Folding {
  const within = countWhile(frames, (frame) => inside || step < lastStepOf(frame));
  for (let index = within - 1; index >= levels; index--) {
    const visited = itemAt(frames, index);
    if (!opened.includes(visited.entered)) return { levels, opened, visited };
  }
  return { levels, opened };
}

/** Whether a step is the last of a block that is open only because the cursor is in it. */
export function endsVisit(folding: Folding, stack: readonly LiveFrame[], step: bigint): boolean {
  const { levels, opened, visited } = folding;
  const outlasting = countWhile(stack, (frame) => lastStepOf(frame) > step);
  const block = blockIn({ levels: Math.max(levels, outlasting), opened }, stack);
  return block !== undefined && block.depth <= (visited?.depth ?? 0) && lastStepOf(block) === step;
}
