import { memoised } from '../trace/lists';
import type { Call, Trace } from '../trace/model';
import { recursionOf } from './recursion';
import { repeatsIn } from './repeats';

/** What a memo would save. */
export interface RepeatedWork {
  /** The call that is worked out most often, of those that make calls of their own. */
  readonly call: Call;
  readonly times: number;
  readonly calls: number;
  /** How many calls would be left, counting those that only look a result up. */
  readonly needed: number;
}

/** Twice is not worth a hint. */
const MIN_TIMES = 3;

/** For a trace without sharing. */
export const repeatedWorkIn = memoised((trace: Trace): RepeatedWork | undefined => {
  // What a run that was cut would have needed is not known.
  if (trace.ending.reason !== 'finished') return undefined;
  const [{ calls }, repeats] = [recursionOf(trace), repeatsIn(trace)];
  // A remembered result would not print again.
  const isSaved = (call: Call): boolean => call.totals.outputs === 0n && repeats.has(call);
  const groups = new Map<Call, Call[]>();
  let largest: Call[] = [];
  for (const { call, callees } of calls) {
    if (callees.length === 0) continue;
    const group = groups.get(repeats.lookalikeOf(call) ?? call) ?? [];
    groups.set(call, group);
    if (group.push(call) > largest.length) largest = group;
  }
  const [call, ...others] = largest;
  if (!call || largest.length < MIN_TIMES || !others.every(isSaved)) return undefined;
  const left = calls.filter(({ caller }) => !caller);
  for (const { call, callees } of left)
    if (!isSaved(call)) for (const callee of callees) left.push(callee);
  return { call, times: largest.length, calls: calls.length, needed: left.length };
});
