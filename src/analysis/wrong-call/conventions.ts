// What two programs' functions of one name show about having the same parameters and purpose.
import { itemAt, memoised } from '../../trace/lists';
import type { Call, Step } from '../../trace/model';
import { givenTo, givesNothing, isChanged, isPrivate } from './account';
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

/** A call without the parameters that the other program lacks, if those are memos or are as the top level left them. */
export function trimmed({ trace, call }: Made, other: Recorded): Made {
  const [first, theirs] = [firstLike(call, trace), firstLike(call, other)];
  const extras = theirs ? parametersOf(call).slice(parametersOf(theirs.call).length) : [];
  const isIdle = (name: string): boolean =>
    memosIn(trace).names.includes(name) ||
    (!!first &&
      !first.caller?.caller &&
      hasDefault({ trace, call }, name) &&
      argumentOf(call, name) === argumentOf(first.call, name));
  if (extras.length === 0 || !extras.every(isIdle)) return { trace, call };
  const args = Object.entries(call.args).filter(([name]) => !extras.includes(name));
  return { trace, call: { ...call, args: Object.fromEntries(args) } };
}

function hasDefault({ trace, call }: Made, parameter: string): boolean {
  const head = linesOf(trace)[Number((itemAt(call.body, 0) as Step).site) - 1] ?? '';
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

function hasEffects({ trace, call }: Made): boolean {
  const isSeen = givenTo(trace, call).some((given) => isChanged(trace, given) && !isPrivate(given));
  return isSeen || call.totals.outputs > 0n;
}

/** Whether one call prints or stores its answer, and the other only returns one. */
export function answerOtherwise(own: Made, other: Made): boolean {
  const actsInstead = (one: Made, two: Made): boolean =>
    givesNothing(one.call) && hasEffects(one) && !givesNothing(two.call) && !hasEffects(two);
  return actsInstead(own, other) || actsInstead(other, own);
}
