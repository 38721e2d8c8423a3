import { makeCall, type Call, type Trace } from './model';
import { lastStepOf, seek } from './position';

const originals = new WeakMap<Call, Call>();

/** The record that `traceUpTo` cut a call from. Any other is itself. */
export const originalOf = (call: Call): Call => originals.get(call) ?? call;

/** A run as if it had been stopped after a step. Only the calls that were open then are new records. */
export function traceUpTo<Source>(trace: Trace<Source>, step: bigint): Trace<Source> {
  let root: Call | undefined;
  for (const frame of seek(trace, step).frames.toReversed()) {
    const { call, index } = frame;
    const body = root ? [...call.body.slice(0, index), root] : call.body.slice(0, index + 1);
    root = lastStepOf(frame) === step ? call : makeCall(call, body, { end: 'cut' });
    originals.set(root, call);
  }
  return { ...trace, root: root ?? trace.root };
}
