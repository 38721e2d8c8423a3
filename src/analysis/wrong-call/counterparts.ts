// Where a reference makes the call that is asked about: in its own run, or in one made for that.
import { memoised } from '../../trace/lists';
import type { Call } from '../../trace/model';
import { isObject } from '../../trace/values';
import { globalsAt } from '../../trace/variables';
import { namesIn } from '../mistakes/code';
import { givenTo, isChanged, portray } from './account';
import { firstLike, parametersOf, plainName } from './conventions';
import { differenceOf, isSameTask, type Made } from './difference';
import { portraitOf } from './portrait';
import type { Reference } from './request';
import {
  globalsInUse,
  globalsNamed,
  isData,
  linesRunBy,
  memosIn,
  wordsIn,
  wordsRunBy,
  type Recorded,
} from './surroundings';
import { calleesOf, hasAnswer, suspectsIn } from './suspects';

/** Why a reference has no answer. */
export type Silence = 'no-function' | 'not-run' | 'fails' | 'other-state';

/** How many calls that look the same are compared in full. */
const MAX_CANDIDATES = 400;
/** A line that only declares a global, or counts in one. */
const COUNTS = /^\s*(global\s.*|\+\+\S+|\S+\+\+;?|\S+\s*\+=\s*1;?)\s*$/;
const READS_INPUT =
  /\b(input|stdin|cin|scanf|getchar|fgets|read_?[Ll]ine|prompt|next(Int|Long|Line))\b/;

/** A call's name and those of its arguments that are no objects. */
export function keyOf(call: Call): string {
  const values = parametersOf(call).flatMap((name) => call.args[name] ?? []);
  const scalars = values.flatMap((value) => (isObject(value) ? [] : portraitOf(value, 0)));
  return [plainName(call), ...scalars].join();
}

const callsByKey = memoised((trace: Recorded) => {
  const calls = new Map<string, Call[]>();
  for (const { call, caller } of suspectsIn(trace)) {
    if (!caller || !hasAnswer(call)) continue;
    const key = keyOf(call);
    const same = calls.get(key) ?? [];
    if (same.length < MAX_CANDIDATES) calls.set(key, same).get(key)?.push(call);
  }
  return calls;
});

export function mayHave({ trace }: Reference, call: Call): boolean {
  return wordsIn(trace).has(plainName(call));
}

const dataNamesIn = memoised((trace: Recorded) =>
  globalsAt(trace, Number(trace.root.totals.steps)).flatMap(({ name, value }) =>
    isData(value) ? name : [],
  ),
);

/** The globals that the run's functions use, and that the reference has too. */
export function sharedGlobals(trace: Recorded, { trace: other }: Reference): string[] {
  const [ours, theirs] = [dataNamesIn(trace), dataNamesIn(other)];
  const memos = [...memosIn(trace).names, ...memosIn(other).names];
  return [...new Set([...globalsInUse(trace), ...globalsInUse(other)])].filter(
    (name) => ours.includes(name) && theirs.includes(name) && !memos.includes(name),
  );
}

/** Whether a counterpart works on something that the call itself may not have had. */
function hasOtherState(own: Made, other: Made, shared: readonly string[]): boolean {
  const { trace, call } = other;
  const words = wordsRunBy(trace, call);
  if (trace.source.input.trim() && [...words].some((word) => READS_INPUT.test(word))) return true;
  const [ours = [], theirs = []] = [own, other].map((made) =>
    givenTo(made.trace, made.call).filter(
      ({ role, name }) => role === 'global' && !shared.includes(name),
    ),
  );
  const portraits = ours.map(({ before }) => portray(before));
  return theirs.some(
    (given) =>
      words.has(given.name) &&
      (isChanged(trace, given) || (ours.length > 0 && !portraits.includes(portray(given.before)))),
  );
}

/** Whether a call reads a global of its own program that earlier calls have changed, such as a running total. */
export function carriesState({ trace, call }: Made, shared: readonly string[]): boolean {
  const start = firstLike(call, trace)?.call ?? call;
  const atStart = new Map(givenTo(trace, start).map(({ name, before }) => [name, portray(before)]));
  const reads = linesRunBy(trace, call).filter((line) => !COUNTS.test(line));
  const words = new Set(reads.flatMap(namesIn));
  return givenTo(trace, call).some(
    ({ role, name, before }) =>
      role === 'global' &&
      !shared.includes(name) &&
      words.has(name) &&
      portray(before) !== atStart.get(name),
  );
}

export function inOwnRun(own: Made, reference: Reference): Made | undefined {
  const { trace } = reference;
  const shared = sharedGlobals(own.trace, reference);
  const arity = (call: Call): number => parametersOf(call).length;
  const [first, ...others] = (callsByKey(trace).get(keyOf(own.call)) ?? [])
    .map((call) => ({ trace, call }))
    .filter((other) => arity(other.call) === arity(own.call) && isSameTask(own, other, shared));
  // Equal calls that end differently depend on something that is not seen.
  const isSteady = first && others.every((other) => differenceOf(first, other, shared) === 'none');
  return isSteady && !hasOtherState(own, first, shared) ? first : undefined;
}

/** The outermost of the calls of that name with which a run ends. */
function lastCallIn(trace: Recorded, name: string): Call | undefined {
  let [suspect] = suspectsIn(trace);
  do suspect = suspect && [...calleesOf(trace, suspect)].at(-1);
  while (suspect && plainName(suspect.call) !== name);
  return suspect?.call;
}

export async function inNewRun(own: Made, reference: Reference): Promise<Made | Silence> {
  if (!mayHave(reference, own.call)) return 'no-function';
  const shared = sharedGlobals(own.trace, reference);
  const globals = globalsNamed(own.trace, shared, own.call.entered ?? 0);
  const trace = await reference.run({ call: own.call, globals });
  const call = trace && lastCallIn(trace, plainName(own.call));
  if (!trace || !call || !isSameTask(own, { trace, call }, shared)) return 'not-run';
  if (!hasAnswer(call)) return 'fails';
  return hasOtherState(own, { trace, call }, shared) ? 'other-state' : { trace, call };
}
