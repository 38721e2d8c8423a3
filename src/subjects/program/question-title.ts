import { recursionOf, signatureOf, varies, type Recursive } from '../../analysis/recursion';
import { fittedCall } from '../../drawing/fitted-text';
import { memoised } from '../../trace/lists';
import type { Call, Trace } from '../../trace/model';
import { isObject } from '../../trace/values';
import { MAX_LABEL } from './labels';

/** Each parameter that is one and the same object in all of a function's calls, as its own name. */
const sharedIn = memoised((calls: readonly Recursive[]) => {
  const { args = {}, receiver } = calls[0]?.call ?? {};
  const names = Object.keys(args).filter(
    (name) => name !== receiver && isObject(args[name]) && !varies(calls, name),
  );
  return Object.fromEntries(names.map((name) => [name, name]));
});

/** A call as a teacher writes it, `place(board, 2)`, so that choices differ where it matters. */
export function questionTitle(trace: Trace, call: Call): string {
  const calls = recursionOf(trace).functions.find(
    ([first]) => first && signatureOf(first.call) === signatureOf(call),
  );
  return fittedCall({ ...call, args: { ...call.args, ...(calls && sharedIn(calls)) } }, MAX_LABEL);
}
