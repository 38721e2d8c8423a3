import { isCall, type Trace } from '../trace/model';
import { lastStepOf, rootFrame, subFrame } from '../trace/position';

/** The step at which a run went wrong: where its exception was raised, or else its last. */
export function failingStep(trace: Trace): bigint {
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
