// The questions that an exam asks about a call as a whole.
import type { Call, Output, Trace } from '../../trace/model';
import { lastStepOf, type Frame } from '../../trace/position';
import { recursionOf } from '../recursion';
import { countsOf, type Counts } from './counts';
import { printoutOf, type Printout } from './printout';
import { typeableResult } from './typeable';

export type Fact = { readonly answer: string } & (
  | { readonly kind: 'prints'; readonly printout: Printout }
  | { readonly kind: 'returns' }
  | { readonly kind: 'calls' | 'depth'; readonly counts: Counts }
);

/** A call of the function to count: the frame's own if that recurses, or else the one called most. */
function countedIn(trace: Trace, frame: Frame): Call | undefined {
  // Only a program has more than one function.
  if (frame.call.entered === undefined) return frame.call;
  const recursion = recursionOf(trace);
  if (recursion.of(frame.call)) return frame.call;
  const [first, last] = [Number(frame.entered), Number(lastStepOf(frame))];
  return recursion.functions
    .map((calls) => calls.filter(({ entered }) => first <= entered && entered <= last))
    .sort((one, other) => other.length - one.length)[0]?.[0]?.call;
}

/** Only those that apply. Of a call that never returned, no more is known than how its output begins. */
export function factsOf(trace: Trace, frame: Frame, write: (output: Output) => string): Fact[] {
  const { call } = frame;
  const facts: Fact[] = [];
  const printout = printoutOf(trace, frame, write);
  if (printout) facts.push({ kind: 'prints', answer: printout.text, printout });
  if (call.end !== 'returned' || call.body.length === 0) return facts;
  const result = frame.depth > 1 ? typeableResult(call) : undefined;
  if (result !== undefined) facts.push({ kind: 'returns', answer: result });
  const counted = countedIn(trace, frame);
  if (!counted) return facts;
  const counts = countsOf(call, counted);
  for (const kind of ['calls', 'depth'] as const)
    facts.push({ kind, answer: String(counts[kind]), counts });
  return facts;
}
