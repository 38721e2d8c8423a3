import { fingerprint, mix, mixText } from '../../trace/equality';
import { countWhile, memoised } from '../../trace/lists';
import type { Call } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import { entryPointOf } from '../../trace/top-level';
import { isObject } from '../../trace/values';
import { walk } from '../../trace/walk';
import { recursionOf } from '../recursion';
import { repeatsIn } from '../repeats';
import { givesNothing, questionOf } from './account';
import { drawAlike } from './drawing';
import { memosIn, type Recorded } from './surroundings';

/** A call that could hold the mistake. Suspects are in the order of their entry, so a subtree is a range. */
export interface Suspect {
  readonly call: Call;
  readonly index: number;
  /** The index after that of its last sub-call. */
  end: number;
  readonly caller?: Suspect;
}

/** The top level comes first, and stands for `main` too. A callback counts as lines of its caller. */
export const suspectsIn = memoised((trace: Recorded): readonly Suspect[] => {
  const suspects: Suspect[] = [];
  let open: Suspect | undefined;
  const isPartOfCaller = (call: Call): boolean =>
    call === entryPointOf(trace.root) ||
    (call.name.startsWith('<') && call !== trace.root && !recursionOf(trace).of(call));
  walk(trace.root, {
    enter(call) {
      if (isPartOfCaller(call)) return;
      open = { call, index: suspects.length, end: 0, caller: open };
      suspects.push(open);
    },
    leave(call) {
      if (open?.call !== call) return;
      open.end = suspects.length;
      open = open.caller;
    },
  });
  return suspects;
});

/** The last suspect that was entered by a step. */
export function suspectBy(trace: Recorded, step: number): Suspect | undefined {
  const suspects = suspectsIn(trace);
  return suspects[countWhile(suspects, ({ call }) => (call.entered ?? 1) <= step) - 1];
}

export function* calleesOf(trace: Recorded, { index, end }: Suspect): Generator<Suspect> {
  const suspects = suspectsIn(trace);
  for (let next = suspects[index + 1]; next && next.index < end; next = suspects[next.end])
    yield next;
}

/** A piece of a generator's work, or a call that threw, has no answer that could be right or wrong. */
export function hasAnswer({ end, yielded, trait }: Call): boolean {
  return end === 'returned' && !yielded && trait !== 'resumed';
}

const hashesIn = memoised((trace: Recorded): number[] => {
  const { objects: memos } = memosIn(trace);
  return suspectsIn(trace).map(({ call }) => {
    let hash = mixText(0, call.name);
    for (const value of Object.values(call.args)) {
      // The order of a set or a map would tell equal ones apart.
      const isBlind =
        isObject(value) && (memos.has(value) || value.width > 1 || value.shape.unordered);
      hash = mix(hash, isBlind ? 0 : fingerprint(value, call.entered ?? 0, 1));
    }
    const { result } = call;
    const isPlain = result !== undefined && !isObject(result) && !givesNothing(call);
    return isPlain ? mix(hash, fingerprint(result, leavingStep(call))) : hash;
  });
});

/** The suspects that were given the same as this one and did the same, in order. It is among them. */
export function equalsOf(trace: Recorded, suspect: Suspect): Suspect[] {
  const hashes = hashesIn(trace);
  const question = questionOf(trace, suspect.call);
  return suspectsIn(trace).filter(
    (other) =>
      other === suspect ||
      (hashes[other.index] === hashes[suspect.index] &&
        question !== undefined &&
        hasAnswer(other.call) &&
        questionOf(trace, other.call) === question &&
        drawAlike(trace, suspect.call, trace, other.call)),
  );
}

/** Of some suspects in order, those that are not known to repeat the work of an earlier one, or a part of that. */
export function withoutRepeats(trace: Recorded, suspects: Iterable<Suspect>): Set<Suspect> {
  const [hashes, repeats] = [hashesIn(trace), repeatsIn(trace)];
  const [seen, kept] = [new Set<number | undefined>(), new Set<Suspect>()];
  let end = 0;
  for (const suspect of suspects) {
    if (suspect.index < end) continue;
    const hash = hashes[suspect.index];
    if (seen.has(hash) && repeats.has(suspect.call)) end = suspect.end;
    else kept.add(suspect);
    seen.add(hash);
  }
  return kept;
}
