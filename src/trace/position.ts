import { findOffset, type Offset } from './body';
import { countWhile, itemAt } from './lists';
import { isCall, type Call, type Output, type Step, type Trace } from './model';

/** One activation of a record, named by the step at which it was entered. */
export interface Frame {
  readonly call: Call;
  readonly entered: bigint;
  /** The root has depth 1. */
  readonly depth: number;
  /** How many outputs came before the frame was entered. */
  readonly outputsBefore: bigint;
}

/** A frame on the stack. */
export interface LiveFrame extends Frame {
  /** Where in its body it is: at a step if it runs, at a sub-call if it waits. */
  readonly index: number;
}

/** The state after a step. A returning frame is still on the stack. */
export interface Position {
  readonly step: bigint;
  /** Outermost first. Empty only at step 0, the one position of an empty run. */
  readonly frames: readonly LiveFrame[];
  /** How many outputs there have been, this step's included. */
  readonly outputs: bigint;
}

export function rootFrame(trace: Trace): Frame {
  return { call: trace.root, entered: 1n, depth: 1, outputsBefore: 0n };
}

/** The frame of the sub-call at `index` in its caller's body. */
export function subFrame(caller: Frame, index: number): Frame {
  return childFrame(caller, findOffset(caller.call, 'index', index));
}

/** The frame of the sub-call that stands at `offset` in its caller's body. */
export function childFrame(caller: Frame, offset: Offset): Frame {
  return {
    call: itemAt(caller.call.body, offset.index) as Call,
    entered: caller.entered + offset.steps,
    depth: caller.depth + 1,
    outputsBefore: caller.outputsBefore + offset.outputs,
  };
}

export function lastStepOf(frame: Frame): bigint {
  return frame.entered + frame.call.totals.steps - 1n;
}

export function holdsStep(frame: Frame, step: bigint): boolean {
  return frame.entered <= step && step <= lastStepOf(frame);
}

/** The stack that each run was last asked for. The next is mostly the same, and may be deep. */
const lastStacks = new WeakMap<Call, readonly LiveFrame[]>();

/** Descends to the step that has `skipped` steps or outputs before it. */
function descend(trace: Trace, measure: 'steps' | 'outputs', skipped: bigint): Position {
  if (skipped < 0n || skipped >= trace.root.totals[measure]) {
    throw new RangeError(`The trace has no number ${skipped + 1n} among its ${measure}`);
  }
  const before = (frame: Frame): bigint =>
    measure === 'steps' ? frame.entered - 1n : frame.outputsBefore;
  const last = lastStacks.get(trace.root) ?? [];
  const holding = countWhile(
    last,
    (frame) => before(frame) <= skipped && skipped < before(frame) + frame.call.totals[measure],
  );
  const frames = last.slice(0, holding);
  let frame = frames.pop() ?? rootFrame(trace);
  for (;;) {
    const { call, entered, depth, outputsBefore } = frame;
    const offset = findOffset(call, measure, skipped - before(frame));
    frames.push({ call, entered, depth, outputsBefore, index: offset.index });
    const item = itemAt(call.body, offset.index);
    if (!isCall(item)) {
      const outputs = outputsBefore + offset.outputs + (item.output === undefined ? 0n : 1n);
      lastStacks.set(trace.root, frames);
      return { step: entered + offset.steps, frames, outputs };
    }
    frame = childFrame(frame, offset);
  }
}

export function seek(trace: Trace, step: bigint): Position {
  return step === 0n ? { step, frames: [], outputs: 0n } : descend(trace, 'steps', step - 1n);
}

/** The position that has just made output number `output`, counting from 1. */
export function seekOutput(trace: Trace, output: bigint): Position {
  return descend(trace, 'outputs', output - 1n);
}

/** The step a frame took last: the current one if it runs, the one that called if it waits. */
export function latestStep(frame: LiveFrame): Step {
  for (let index = frame.index; ; index--) {
    const item = itemAt(frame.call.body, index);
    if (!isCall(item)) return item;
  }
}

/** The innermost frame of a run that is not empty. */
export function runningFrame({ frames }: Position): LiveFrame {
  return itemAt(frames, frames.length - 1);
}

export function outputAt(position: Position): Output | undefined {
  const frame = position.frames.at(-1);
  return frame && latestStep(frame).output;
}
