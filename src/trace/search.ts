import { findOffset } from './body';
import { itemAt, memoised } from './lists';
import { isCall, type Call, type Step } from './model';
import { lastStepOf, subFrame, type Frame, type Position } from './position';

export type Direction = 1 | -1;

/** Which steps to stop at. It looks only at records, so it is decided once for each of them. */
export interface Target {
  readonly matches: (step: Step, call: Call) => boolean;
  readonly occursIn: (call: Call) => boolean;
}

export function target(matches: Target['matches']): Target {
  const occursIn: Target['occursIn'] = memoised((call: Call) =>
    call.body.some((item) => (isCall(item) ? occursIn(item) : matches(item, call))),
  );
  return { matches, occursIn };
}

/**
 * The nearest step beyond `position` that matches. A frame that `isOpen` denies is not entered:
 * if it holds a match, its last step stands for all of it.
 */
export function findStep(
  position: Position,
  direction: Direction,
  { matches, occursIn }: Target,
  isOpen: (frame: Frame) => boolean = () => true,
): bigint | undefined {
  function scan(frame: Frame, start: number): bigint | undefined {
    const { call } = frame;
    for (let index = start; index >= 0 && index < call.body.length; index += direction) {
      const item = itemAt(call.body, index);
      if (!(isCall(item) ? occursIn(item) : matches(item, call))) continue;
      if (!isCall(item)) return frame.entered + findOffset(call, 'index', index).steps;
      const child = subFrame(frame, index);
      if (!isOpen(child)) return lastStepOf(child);
      return scan(child, direction > 0 ? 0 : item.body.length - 1);
    }
    return undefined;
  }

  for (const frame of position.frames.toReversed()) {
    const found = scan(frame, frame.index + direction);
    if (found !== undefined) return found;
  }
  return undefined;
}
