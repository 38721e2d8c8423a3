import { isCall, type Call } from '../../trace/model';
import { recordsOf, walk } from '../../trace/walk';
import { signatureOf } from '../recursion';

/** The calls of one function under a call, and that call itself if it is one. */
export interface Counts {
  readonly signature: string;
  readonly name: string;
  /** A generator that goes on is not called again. */
  readonly calls: bigint;
  /** The most of them on the stack at once. */
  readonly depth: number;
  /** Whether a cache answered some, which count all the same. */
  readonly hasCached: boolean;
}

export const functionName = ({ name }: Counts): string => name.slice(name.lastIndexOf('.') + 1);

/** It decides once for each record, so 64 disks are no trouble. */
export function countsOf(root: Call, counted: Call): Counts {
  const signature = signatureOf(counted);
  const below = new Map<Call, { calls: bigint; depth: number }>();
  let hasCached = false;
  for (const call of recordsOf(root)) {
    const own = { calls: 0n, depth: 0 };
    for (const item of call.body) {
      const inner = isCall(item) && below.get(item);
      if (!inner) continue;
      own.calls += inner.calls;
      own.depth = Math.max(own.depth, inner.depth);
    }
    if (signatureOf(call) === signature) {
      if (call.trait !== 'resumed') own.calls++;
      own.depth++;
      hasCached ||= call.trait === 'remembered';
    }
    below.set(call, own);
  }
  const { calls = 0n, depth = 0 } = below.get(root) ?? {};
  return { signature, name: counted.name, calls, depth, hasCached };
}

/** The call of a program with which a count first reaches a number. */
export function callReaching(
  root: Call,
  { signature }: Counts,
  measure: 'calls' | 'depth',
  number: number,
): Call | undefined {
  const count = { calls: 0, depth: 0 };
  let found: Call | undefined;
  walk(root, {
    enter(call) {
      if (!found && signatureOf(call) === signature) {
        if (call.trait !== 'resumed') count.calls++;
        count.depth++;
        if (count[measure] === number) found = call;
      }
      return !found;
    },
    leave(call) {
      if (signatureOf(call) === signature) count.depth--;
    },
  });
  return found;
}
