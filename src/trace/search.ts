import { findOffset } from './body';
import { itemAt } from './lists';
import { isCall, type Call, type Step } from './model';
import { lastStepOf, subFrame, type Frame, type Position } from './position';

export type Direction = 1 | -1;

/** Which steps to stop at. It looks only at records, so it is decided once for each of them. */
export interface Target {
  /** `index` is the step's place in the call's body. */
  readonly matches: (step: Step, call: Call, index: number) => boolean;
  readonly occursIn: (call: Call) => boolean;
}

export function target(matches: Target['matches']): Target {
  const decided = new WeakMap<Call, boolean>();
  // Not a `walk`, because the first match ends it and settles every call that is still open.
  function occursIn(root: Call): boolean {
    const known = decided.get(root);
    if (known !== undefined) return known;
    const path = [{ call: root, next: 0 }];
    for (let place = path.at(-1); place; place = path.at(-1)) {
      const index = place.next++;
      const item = place.call.body[index];
      if (item === undefined) {
        decided.set(place.call, false);
        path.pop();
      } else if (isCall(item) && !decided.has(item)) path.push({ call: item, next: 0 });
      else if (isCall(item) ? decided.get(item) : matches(item, place.call, index)) {
        for (const { call } of path) decided.set(call, true);
        return true;
      }
    }
    return false;
  }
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
  function scan(frame: Frame, index: number): bigint | undefined {
    while (index >= 0 && index < frame.call.body.length) {
      const { call, entered } = frame;
      const item = itemAt(call.body, index);
      if (!(isCall(item) ? occursIn(item) : matches(item, call, index))) index += direction;
      else if (!isCall(item)) return entered + findOffset(call, 'index', index).steps;
      else {
        // The match is in this sub-call, so the scan never has to come back out.
        frame = subFrame(frame, index);
        if (!isOpen(frame)) return lastStepOf(frame);
        index = direction > 0 ? 0 : item.body.length - 1;
      }
    }
    return undefined;
  }

  for (const frame of position.frames.toReversed()) {
    const found = scan(frame, frame.index + direction);
    if (found !== undefined) return found;
  }
  return undefined;
}
