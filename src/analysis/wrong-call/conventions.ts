// What two programs' functions of one name show about having the same parameters and purpose.
import { memoised } from '../../trace/lists';
import type { Call } from '../../trace/model';
import { lineAt } from '../mistakes/spot';
import { givenTo, givesNothing, isChanged, isPrivate, type Given } from './account';
import type { Made } from './difference';
import { portraitOf } from './portrait';
import { linesOf, memosIn, type Recorded } from './surroundings';
import { suspectsIn, type Suspect } from './suspects';

const CONSTRUCTOR = /\.(__init__|constructor)$/;

export const isConstructor = ({ name }: Call): boolean =>
  CONSTRUCTOR.test(name) || /(^|\.)([^.]+)\.\2$/.test(name);

/** A method may be a plain function elsewhere. A constructor goes by its class. */
export const plainName = ({ name }: Call): string =>
  name.replace(CONSTRUCTOR, '').split(/\.|::/).at(-1) ?? name;

export const parametersOf = ({ args, receiver }: Call): string[] =>
  Object.keys(args).filter((name) => name !== receiver);

const firstCallsIn = memoised(
  (trace: Recorded) =>
    new Map(
      suspectsIn(trace)
        .toReversed()
        .map((each) => [plainName(each.call), each]),
    ),
);

/** A run's first call of the function that has this call's name. */
export const firstLike = (call: Call, trace: Recorded): Suspect | undefined =>
  firstCallsIn(trace).get(plainName(call));

const argumentOf = ({ args, entered = 0 }: Call, name: string): string | undefined =>
  args[name] === undefined ? undefined : portraitOf(args[name], entered);

/** Whether a run's function does its work by printing or changing, and never gives a value. */
function isProcedureIn(trace: Recorded, first: Call): boolean {
  if (!givesNothing(first) || !acts({ trace, call: first })) return false;
  return suspectsIn(trace).every(({ call }) => call.name !== first.name || givesNothing(call));
}

/** A call without what the other program's function has no place for. */
export function trimmed(own: Made, other: Recorded): Made {
  const theirs = firstLike(own.call, other)?.call;
  const call = withoutIdleParameters(own, other);
  const hasSpareResult = !givesNothing(call) && theirs && isProcedureIn(other, theirs);
  return { ...own, call: hasSpareResult ? { ...call, result: undefined } : call };
}

/** Those that the other program lacks go, if they are memos or are as the top level left them. */
function withoutIdleParameters({ trace, call }: Made, other: Recorded): Call {
  const [first, theirs] = [firstLike(call, trace), firstLike(call, other)];
  const extras = theirs ? parametersOf(call).slice(parametersOf(theirs.call).length) : [];
  const isIdle = (name: string): boolean =>
    memosIn(trace).names.includes(name) ||
    (!!first &&
      !first.caller?.caller &&
      hasDefault({ trace, call }, name) &&
      argumentOf(call, name) === argumentOf(first.call, name));
  if (extras.length === 0 || !extras.every(isIdle)) return call;
  const args = Object.entries(call.args).filter(([name]) => !extras.includes(name));
  return { ...call, args: Object.fromEntries(args) };
}

function hasDefault({ trace, call }: Made, parameter: string): boolean {
  const head = linesOf(trace)[lineAt({ call, index: 0 }) - 1] ?? '';
  const defaults = head.matchAll(/([\p{ID_Continue}$]+)\s*(?::[^=,)]*)?=(?![=>])/gu);
  return [...defaults].some(([, name]) => name === parameter);
}

/** No caller need know what an optional parameter means, so `acc=0` may stand where the other has `i=0`. */
export function differInOptions(own: Made, other: Made): boolean {
  const theirs = parametersOf(other.call);
  return parametersOf(own.call).some(
    (name, at) => name !== theirs[at] && hasDefault(other, theirs[at] ?? ''),
  );
}

/** Whether it prints, or changes any of the things that count. */
export function acts(
  { trace, call }: Made,
  counts: (given: Given) => boolean = () => true,
): boolean {
  const changes = givenTo(trace, call).some((given) => isChanged(trace, given) && counts(given));
  return changes || call.totals.outputs > 0n;
}

const hasEffects = (made: Made): boolean => acts(made, (given) => !isPrivate(given));

/** Whether one call prints or stores its answer, and the other only returns one. */
export function answerOtherwise(own: Made, other: Made): boolean {
  const actsInstead = (one: Made, two: Made): boolean =>
    givesNothing(one.call) && hasEffects(one) && !givesNothing(two.call) && !hasEffects(two);
  return actsInstead(own, other) || actsInstead(other, own);
}
