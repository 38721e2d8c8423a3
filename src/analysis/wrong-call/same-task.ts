// Two functions of one name may have different tasks, as the two well-known `partition`s have.
import { itemAt } from '../../trace/lists';
import type { Call } from '../../trace/model';
import { recursionOf } from '../recursion';
import { answerOtherwise, differInOptions, firstLike, parametersOf, trimmed } from './conventions';
import { inOwnRun, keyOf } from './counterparts';
import type { Made } from './difference';
import type { Reference } from './request';
import type { Answer } from './search';
import { linesOf, linesRunBy, type Recorded } from './surroundings';
import { hasAnswer, suspectsIn, type Suspect } from './suspects';

/** How many of a function's calls are compared to tell whether it is meant to do the same. */
const CALLS_SAMPLED = 6;
/** A function with this share of its lines in the reference is a copy with a change. */
const SHARE_OF_A_COPY = 0.6;

const squeezed = (line: string): string => line.replace(/\s/g, '');

const callsLike = ({ name }: Call, trace: Recorded): Suspect[] =>
  suspectsIn(trace).filter(({ call }) => call.name === name && hasAnswer(call));

function isCopy({ trace, call: like }: Made, reference: Reference): boolean {
  const theirs = new Set(linesOf(reference.trace).map(squeezed));
  const { call } = itemAt(callsLike(like, trace), 0);
  const lines = linesRunBy(trace, call, (other) => other.name === call.name)
    .map(squeezed)
    .filter((line) => /\w/.test(line));
  return lines.filter((line) => theirs.has(line)).length >= SHARE_OF_A_COPY * lines.length;
}

/** Whether the user's call, or both top levels, make the same call of it. */
function isAskedOfBoth({ trace, call: like }: Made, reference: Reference): boolean {
  return callsLike(like, trace).some(
    ({ call, caller }) =>
      !caller?.caller &&
      (trace.source.call || inOwnRun(trimmed({ trace, call }, reference.trace), reference)),
  );
}

/** Whether one input leads one top level to `back(0)` and the other to `back(1)`. Then they count differently. */
function startsOtherwise(trace: Recorded, reference: Reference): boolean {
  const first = recursionOf(trace).calls[0]?.call;
  if (!first || trace.source.call || !trace.source.input.trim()) return false;
  const [ours, theirs] = [firstLike(first, trace), firstLike(first, reference.trace)];
  if (!theirs || ours?.caller?.caller) return false;
  const isAsLong = parametersOf(theirs.call).length === parametersOf(first).length;
  return isAsLong && keyOf(first) !== keyOf(theirs.call);
}

/** It does not if a caller is right though the call differs, or if nothing but its name agrees. */
async function servesAlike(
  own: Made,
  other: Made,
  compare: (call: Call) => Promise<Answer>,
): Promise<boolean> {
  const calls = callsLike(own.call, own.trace);
  const sampled = Array.from({ length: CALLS_SAMPLED }, (_, at) =>
    itemAt(calls, Math.floor(((calls.length - 1) * at) / (CALLS_SAMPLED - 1))),
  );
  const itself = calls.filter(({ call }) => call === own.call);
  let isAlike = String(parametersOf(other.call)) === String(parametersOf(own.call));
  for (const { call, caller } of new Set([...itself, ...sampled])) {
    const answer = await compare(call);
    isAlike ||= answer === 'right';
    if (answer === 'wrong' && caller?.caller && (await compare(caller.call)) === 'right')
      return false;
  }
  return isAlike;
}

/** Whether a call that differs from its counterpart is wrong for that. */
export async function hasSameTask(
  own: Made,
  other: Made,
  reference: Reference,
  compare: (call: Call) => Promise<Answer>,
): Promise<boolean> {
  if (startsOtherwise(own.trace, reference)) return false;
  const isCopied = isCopy(own, reference);
  if (!isCopied && !own.trace.source.call && answerOtherwise(own, other)) return false;
  const isVouchedFor = isCopied || isAskedOfBoth(own, reference);
  return (isVouchedFor && !differInOptions(own, other)) || servesAlike(own, other, compare);
}
