import { memoised } from '../trace/lists';
import { isCall, type Call, type Trace } from '../trace/model';
import { callText } from '../trace/text';

/** In a trace without sharing, the calls that ask for a result which an earlier call already gave. */
export const repeatsIn = memoised(({ root }: Trace): ReadonlySet<Call> => {
  const answered = new Map<string, Call['result']>();
  const repeats = new Set<Call>();
  function visit(call: Call): void {
    const question =
      call.end === 'returned' && call.result !== undefined ? callText(call) : undefined;
    // Another result means that the call is no pure function of its arguments.
    if (question && answered.get(question) === call.result) repeats.add(call);
    for (const item of call.body) if (isCall(item)) visit(item);
    if (question) answered.set(question, call.result);
  }
  visit(root);
  return repeats;
});
