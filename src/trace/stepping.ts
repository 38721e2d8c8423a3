import { findOffset } from './body';
import { itemAt } from './lists';
import { isCall } from './model';
import type { LiveFrame, Position } from './position';
import type { Direction } from './search';

/** The nearest step that one of `frames` takes itself, trying the innermost first. */
function nearestOwnStep(frames: readonly LiveFrame[], direction: Direction): bigint | undefined {
  for (const { call, entered, index: from } of frames.toReversed()) {
    for (let index = from + direction; index >= 0 && index < call.body.length; index += direction) {
      if (!isCall(itemAt(call.body, index)))
        return entered + findOffset(call, 'index', index).steps;
    }
  }
  return undefined;
}

/** The nearest step that enters no sub-call, if the run has one. */
export function stepOver(position: Position, direction: Direction): bigint | undefined {
  return nearestOwnStep(position.frames, direction);
}

/** The nearest step outside the frame at `depth`, if the run has one. */
export function stepOut(
  position: Position,
  direction: Direction,
  depth = position.frames.length,
): bigint | undefined {
  return nearestOwnStep(position.frames.slice(0, depth - 1), direction);
}
