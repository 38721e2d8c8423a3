import { nextOffset, type Offset } from './body';
import { itemAt } from './lists';
import { isCall, type Call, type Step } from './model';
import { childFrame, type Frame } from './position';

/** The frames of a frame's sub-calls, in order. */
export function* childFrames(frame: Frame): Generator<Frame> {
  const { call } = frame;
  let offset: Offset = { index: 0, steps: 0n, outputs: 0n };
  for (; offset.index < call.body.length; offset = nextOffset(call, offset)) {
    const item = itemAt(call.body, offset.index);
    if (isCall(item)) yield childFrame(frame, offset);
  }
}

export interface Visitor {
  /** The root has depth 1. Giving `false` skips the call: its body, and its `leave`. */
  readonly enter?: (call: Call, depth: number) => unknown;
  /** `index` is the step's place in the call's body. */
  readonly step?: (step: Step, call: Call, index: number) => void;
  readonly leave?: (call: Call, depth: number) => void;
}

/**
 * Goes through a call in the order in which it ran. It keeps a stack of its own, as a program may
 * recurse deeper than the host can. A shared record is entered once for each of its frames.
 */
export function walk(root: Call, { enter, step, leave }: Visitor): void {
  if (enter?.(root, 1) === false) return;
  const path = [{ call: root, next: 0 }];
  for (let place = path.at(-1); place; place = path.at(-1)) {
    const index = place.next++;
    const item = place.call.body[index];
    if (item === undefined) {
      leave?.(place.call, path.length);
      path.pop();
    } else if (!isCall(item)) step?.(item, place.call, index);
    else if (enter?.(item, path.length + 1) !== false) path.push({ call: item, next: 0 });
  }
}

/** Every record under `root` once, each after the records it calls, so `root` comes last. */
export function recordsOf(root: Call): Call[] {
  const records = new Set<Call>();
  walk(root, { enter: (call) => !records.has(call), leave: (call) => records.add(call) });
  return [...records];
}

/** Visits every step under a call, in order. The caller must know the run to be short enough. */
export function forEachStep(root: Call, visit: NonNullable<Visitor['step']>): void {
  walk(root, { step: visit });
}
