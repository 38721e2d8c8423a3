import { areEqual, fingerprint, mix, mixText, type Snapshot } from '../trace/equality';
import { itemAt, memoised } from '../trace/lists';
import type { Call, Changes, Step, Trace } from '../trace/model';
import { entryVariables, leavingStep } from '../trace/text';
import { walk } from '../trace/walk';

/** How many earlier calls that look alike are compared with a call in full. */
const MAX_CANDIDATES = 8;
/** How many calls are tried before a run is taken to have no repeat. Comparing can be slow. */
const MAX_TRIES = 500;

/** What an open call has done so far. */
interface Work {
  hash: number;
  /** When the oldest object that it wrote to was born; 0 once it has set a global. */
  oldestWritten: number;
}

function mixVariables(hash: number, changes: Changes | undefined, step: number): number {
  for (const name in changes) hash = mix(hash, fingerprint(changes[name] ?? 0, step));
  return hash;
}

function mixStep(hash: number, { site, output, stderr, locals }: Step, step: number): number {
  hash = mix(hash, Number(site));
  if (typeof output === 'string') hash = mixText(hash, output);
  return mixVariables(stderr ? mixText(hash, stderr) : hash, locals, step);
}

/**
 * For each call that gave a result and changed nothing outside itself, the last one before it that
 * looks the same: its lines, values, output and sub-calls have the same hash.
 */
function lookalikesIn({ root, heap }: Trace): Map<Call, Call> {
  const writes = heap?.writes ?? [];
  const latest = new Map<number, Call>();
  const lookalikes = new Map<Call, Call>();
  const open: Work[] = [{ hash: 0, oldestWritten: 0 }];
  let [number, written] = [0, 0];
  walk(root, {
    enter({ name, args }) {
      open.push({
        hash: mixVariables(mixText(0, name), args, number + 1),
        oldestWritten: Infinity,
      });
    },
    step(step) {
      const work = itemAt(open, open.length - 1);
      work.hash = mixStep(work.hash, step, ++number);
      if (step.globals) work.oldestWritten = 0;
      // What comes with a call's first step was written before it began.
      const writer = step.kind === 'call' ? itemAt(open, open.length - 2) : work;
      for (; writes[written]?.step === number; written++) {
        const { object, slots } = itemAt(writes, written);
        writer.oldestWritten = Math.min(writer.oldestWritten, object.born);
        for (const slot of slots) writer.hash = mix(writer.hash, fingerprint(slot, number, 0));
      }
    },
    leave(call) {
      const { end, result, trait, yielded, entered = 0 } = call;
      const work = open.pop() as Work;
      const hash = result === undefined ? work.hash : mix(work.hash, fingerprint(result, number));
      const caller = itemAt(open, open.length - 1);
      caller.hash = mix(caller.hash, hash);
      caller.oldestWritten = Math.min(caller.oldestWritten, work.oldestWritten);
      const answers = end === 'returned' && result !== undefined && !trait && !yielded;
      if (!answers || work.oldestWritten <= entered) return;
      const earlier = latest.get(hash);
      if (earlier) lookalikes.set(call, earlier);
      latest.set(hash, call);
    },
  });
  return lookalikes;
}

/** A call's arguments, receiver and closure as they were on entry. */
export function entryOf(call: Call): Snapshot {
  return { variables: entryVariables(call), step: call.entered ?? 0 };
}

function resultOf(call: Call): Snapshot {
  return { variables: { result: call.result ?? 0 }, step: leavingStep(call) };
}

/** The calls that did again the very work of an earlier one. A doubt counts as a difference. */
export interface Repeats {
  has(call: Call): boolean;
  any(): boolean;
  /** The last earlier call that looks the same, which is cheap to ask and proves nothing. */
  lookalikeOf(call: Call): Call | undefined;
}

/** For a trace without sharing. */
export const repeatsIn = memoised((trace: Trace): Repeats => {
  const lookalikes = lookalikesIn(trace);
  const repeats = memoised((call: Call): boolean => {
    // A call that is given nothing works on what lies outside it, such as the input.
    if (Object.keys(entryVariables(call)).length === 0) return false;
    let earlier = lookalikes.get(call);
    for (let tried = 0; earlier && tried < MAX_CANDIDATES; tried++) {
      const isSame = areEqual(entryOf(call), entryOf(earlier));
      if (isSame && areEqual(resultOf(call), resultOf(earlier))) return true;
      earlier = lookalikes.get(earlier);
    }
    return false;
  });
  const tried = [...lookalikes.keys()].slice(0, MAX_TRIES);
  return {
    has: (call) => lookalikes.has(call) && repeats(call),
    any: () => tried.some(repeats),
    lookalikeOf: (call) => lookalikes.get(call),
  };
});
