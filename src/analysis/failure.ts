import { isCall, type Trace } from '../trace/model';
import { lastStepOf, latestStep, rootFrame, runningFrame, seek, subFrame } from '../trace/position';
import { callLineOf, type Program } from '../trace/program';
import { entryPointOf } from '../trace/top-level';

/** The step at which a run went wrong: where its exception was raised, or else its last. */
export function failingStep(trace: Trace): bigint {
  const { raisedAt } = trace.ending;
  if (raisedAt && raisedAt <= trace.root.totals.steps) return BigInt(raisedAt);
  // An older trace does not say.
  let frame = rootFrame(trace);
  for (;;) {
    // A frame that only passed an exception on did nothing between its last call and its end.
    const index = frame.call.body.length - 2;
    const last = frame.call.body[index];
    if (frame.call.end !== 'threw' || !last || !isCall(last) || last.end !== 'threw')
      return lastStepOf(frame);
    frame = subFrame(frame, index);
  }
}

export function failingLine(trace: Trace): number {
  return Number(latestStep(runningFrame(seek(trace, failingStep(trace)))).site);
}

/** Whether the user's call raised the exception itself, as with a misspelt name. */
export function failedInCall(trace: Trace<Program>): boolean {
  return trace.ending.reason === 'exception' && failingLine(trace) === callLineOf(trace.source);
}

/** Whether a program ran to its end without entering any function of its own, other than `main`. */
export function calledNothing({ ending, root }: Trace): boolean {
  return ending.reason === 'finished' && root.totals.calls === (entryPointOf(root) ? 2n : 1n);
}

/** Whether a program exited before the user's call had its turn. */
export function endedBeforeCall({ ending, root, source }: Trace<Program>): boolean {
  const line = callLineOf(source);
  if (ending.reason !== 'finished' || line === undefined) return false;
  return root.body.every((item) => isCall(item) || item.site !== line);
}
