// Sets a call beside its counterpart in another run.
import type { Call } from '../../trace/model';
import { isObject } from '../../trace/values';
import { lineAt } from '../mistakes/spot';
import {
  givenTo,
  givesNothing,
  isChanged,
  isPrivate,
  outputOf,
  portray,
  resultOf,
} from './account';
import type { Given, Seen } from './account';
import { drawAlike } from './drawing';
import { linesOf, memosIn, type Recorded } from './surroundings';

/** A call in its run. */
export interface Made {
  readonly trace: Recorded;
  readonly call: Call;
}

interface Change {
  readonly name: string;
  readonly own: Seen;
  readonly expected: Seen;
  /** It is an argument that the other call changes, as a board that it fills in. */
  readonly isPurpose: boolean;
  /** It is a global of a call that prints or returns its answer, and so may be no more than scratch paper. */
  readonly isAside: boolean;
}

/** What the other call did instead. */
export type Difference =
  | { readonly in: 'drawing' }
  | { readonly in: 'result'; readonly own?: Seen; readonly expected?: Seen }
  | ({ readonly in: 'change' } & Change)
  | { readonly in: 'output'; readonly own: string; readonly expected: string };

type Pair = readonly [own: Given, other: Given];

const holdsNothing = ({ before: { value, step } }: Given): boolean =>
  isObject(value) && value.sizeAt(step) === 0;

/** Arguments go by their places, and the rest by their names. There are no pairs if some have no partner. */
function pairsOf(own: Made, other: Made, globals: readonly string[]): Pair[] | undefined {
  const [ours = [], theirs = []] = [own, other].map(({ trace, call }) =>
    givenTo(trace, call, globals)
      // An object with no fields, such as `Solution()`, is only a place for the function.
      .filter((given) => given.role !== 'receiver' || !holdsNothing(given)),
  );
  const keyed = (all: Given[]): Map<string, Given> => {
    const places = all.filter(({ role }) => role === 'argument');
    const keyOf = (given: Given): string =>
      `${given.role} ${given.role === 'argument' ? places.indexOf(given) : given.role === 'receiver' || given.name}`;
    return new Map(all.map((given) => [keyOf(given), given]));
  };
  const partners = keyed(theirs);
  const pairs: Pair[] = [];
  for (const [key, given] of keyed(ours)) {
    const partner = partners.get(key);
    if (partner) pairs.push([given, partner]);
    else if (!memosIn(own.trace).names.includes(given.name)) return undefined;
    partners.delete(key);
  }
  // What is left of its parameters took default values. A closure's variables are not so harmless.
  const isUnmatched = ({ role, name }: Given): boolean =>
    role !== 'argument' && !memosIn(other.trace).names.includes(name);
  return [...partners.values()].some(isUnmatched) ? undefined : pairs;
}

function isMemo(
  [own, other]: Pair,
  ownMemos: readonly string[],
  otherMemos: readonly string[],
): boolean {
  return ownMemos.includes(own.name) || otherMemos.includes(other.name);
}

/** Whether two calls are known to have been given the same. */
export function isSameTask(own: Made, other: Made, globals: readonly string[]): boolean {
  const [ownMemos, otherMemos] = [memosIn(own.trace).names, memosIn(other.trace).names];
  const isSame = (pair: Pair): boolean =>
    isMemo(pair, ownMemos, otherMemos) ||
    differ(own.trace, pair[0].before, pair[1].before) === false;
  return pairsOf(own, other, globals)?.every(isSame) ?? false;
}

/** `undefined` stands for a value that could not be compared. In C and C++, `true` is 1. */
function differ({ source }: Recorded, own: Seen, other: Seen): boolean | undefined {
  const [ours, theirs] = [portray(own), portray(other)].map((portrait) =>
    /^c(pp)?$/.test(source.language)
      ? portrait?.replaceAll('true ', '1 ').replaceAll('false ', '0 ')
      : portrait,
  );
  return ours === undefined || theirs === undefined ? undefined : ours !== theirs;
}

export function resultsDiffer({ trace, call: own }: Made, other: Call): boolean | undefined {
  const [ours, theirs] = [resultOf(own), resultOf(other)];
  // An engine leaves out a nothing that is not used.
  return ours && theirs ? differ(trace, ours, theirs) : givesNothing(own) !== givesNothing(other);
}

/** Whether the top level makes a call and does nothing with its result, as in `place([…], 0)`. */
function isStatement({ trace, call }: Made): boolean {
  const index = trace.source.call ? -1 : trace.root.body.indexOf(call);
  const text = index < 0 ? '' : linesOf(trace)[lineAt({ call: trace.root, index }) - 1];
  return text?.startsWith(`${call.name}(`) ?? false;
}

/** The changes that a caller could see. */
function* changesOf(own: Made, other: Made, globals: readonly string[]): Generator<Change> {
  const pairs = pairsOf(own, other, globals) ?? [];
  const holders = ({ trace }: Made): string[] =>
    memosIn(trace).names.map((name) => name.split('.')[0] ?? name);
  const hasAnswered =
    (!givesNothing(other.call) && !isStatement(other)) || other.call.totals.outputs > 0n;
  // What a call does to a value of its own counts only if that is all that it is for.
  const hasOtherUse =
    hasAnswered ||
    pairs.some(([, given]) => given.role === 'global' && isChanged(other.trace, given));
  for (const pair of pairs) {
    const [ours, theirs] = pair;
    if (isMemo(pair, holders(own), holders(other))) continue;
    // One changes a tree and returns it, where the other returns a changed copy.
    const isReturned = isObject(other.call.result) && other.call.result === theirs.after.value;
    if (isReturned && !isChanged(own.trace, ours)) continue;
    const isCopy = other.call.aliases?.[theirs.name] && !own.call.aliases?.[ours.name];
    const isPurpose = theirs.role === 'argument' && isChanged(other.trace, theirs);
    const isAside = theirs.role === 'global' && hasAnswered;
    const change = { name: ours.name, expected: theirs.after, isPurpose, isAside };
    if (isCopy && isPrivate(ours)) yield { ...change, own: ours.before };
    else if (!hasOtherUse || !pair.some(isPrivate)) yield { ...change, own: ours.after };
  }
}

/** How two calls with the same task ended differently, if they did, or that this cannot be told. */
export function differenceOf(
  own: Made,
  other: Made,
  globals: readonly string[],
): Difference | 'none' | 'unknown' {
  const isResultWrong = resultsDiffer(own, other.call);
  if (isResultWrong)
    return { in: 'result', own: resultOf(own.call), expected: resultOf(other.call) };
  const [printed, expected] = [outputOf(own.trace, own.call), outputOf(other.trace, other.call)];
  if (printed !== expected) return { in: 'output', own: printed, expected };
  if (!drawAlike(own.trace, own.call, other.trace, other.call)) return { in: 'drawing' };
  let isKnown = isResultWrong !== undefined;
  for (const change of changesOf(own, other, globals)) {
    const differs = differ(own.trace, change.own, change.expected);
    if (differs) return { in: 'change', ...change };
    isKnown &&= differs !== undefined;
  }
  return isKnown ? 'none' : 'unknown';
}
