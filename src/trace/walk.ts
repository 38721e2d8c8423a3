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

/** Every record under `root` once, each after the records it calls, so `root` comes last. */
export function recordsOf(root: Call): Call[] {
  const records = new Set<Call>();
  function add(call: Call): void {
    for (const item of call.body) if (isCall(item) && !records.has(item)) add(item);
    records.add(call);
  }
  add(root);
  return [...records];
}

/** Visits every step under a call, in order. The caller must know the run to be short enough. */
export function forEachStep(call: Call, visit: (step: Step) => void): void {
  for (const item of call.body) {
    if (isCall(item)) forEachStep(item, visit);
    else visit(item);
  }
}
