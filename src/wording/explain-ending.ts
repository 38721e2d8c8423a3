import { calledNothing, endedBeforeCall, failedInCall, failingLine } from '../analysis/failure';
import { MAX_PROGRAM_DEPTH } from '../trace/limits';
import { isCall, type Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import type { Catalogue } from './catalogue';
import { withFullStop } from './quote';

type Recorded = Trace<ProgramSource>;

function explainDepth({ root, ending, source }: Recorded, { depths }: Catalogue['yours']): string {
  // The top level is no level of the recursion.
  const depth = root.totals.depth - 1;
  if (ending.outOfStack) return depths.outOfStack(depth);
  if (depth >= MAX_PROGRAM_DEPTH) return depths.deepest(depth);
  return source.language === 'python' ? depths.python(depth) : depths.reached(depth);
}

function explainIdleness({ root, source }: Recorded, yours: Catalogue['yours']): string {
  const entry = root.body.find(isCall);
  if (entry) return yours.onlyEntry(entry.name);
  return source.call ? yours.call.ranNothing : yours.noCalls;
}

/** How a user's program ended. */
export function explainEnding(trace: Recorded, { yours }: Catalogue): string {
  const { reason, detail = '', fault } = trace.ending;
  if (endedBeforeCall(trace)) return yours.call.notReached;
  if (calledNothing(trace)) return explainIdleness(trace, yours);
  if (reason === 'depth-limit') return explainDepth(trace, yours);
  if (reason !== 'exception') return yours.endings[reason](detail);
  if (fault) return yours.fault(failingLine(trace), yours.faults[fault.kind]({ ...fault, detail }));
  return failedInCall(trace)
    ? yours.call.failed(detail)
    : yours.exception(failingLine(trace), detail);
}

/** How it ended, and that it lacked its input, if it did. */
export function summarise(trace: Recorded, words: Catalogue): string {
  const told = explainEnding(trace, words);
  return trace.ending.lackedInput ? `${withFullStop(told)} ${words.yours.noInput}` : told;
}
