import type { Call } from '../../trace/model';
import { brief, leavingStep, resultText } from '../../trace/text';
import { isObject, Literal, Text, type Value } from '../../trace/values';
import { resultOf } from '../exam/typeable';
import { selfCallees, selfCaller, signatureOf, type Recursive } from '../recursion';
import type { ReturnQuestion } from './model';
import { isOrdinary, lineOf, scalarsAt, type Stretch } from './stretch';

type ReturnChoice = ReturnQuestion['choices'][number];

/** In characters. */
const MAX_RESULT = 40;
/** Of the other calls, no more than this many are tried for a result. */
const MAX_TRIED = 30;

/** Whether texts that differ are sure to be of values that differ. */
function isTelling(value: Value, text: string): boolean {
  if (text.length > MAX_RESULT || text.includes('…')) return false;
  if (isObject(value)) return !value.shape.unordered && /list|record/.test(value.shape.kind);
  return !(value instanceof Literal && value.isDescription);
}

const isAlike = (value: Value, result: Value | undefined): boolean =>
  typeof value === 'number'
    ? typeof result === 'number'
    : value instanceof Text && result instanceof Text;

function textOf(call: Call): string | undefined {
  const [result, text] = [resultOf(call), resultText(call)];
  return result !== undefined && text !== undefined && isTelling(result, text) ? text : undefined;
}

function taken(why: ReturnChoice['why'], other: Recursive | undefined): ReturnChoice[] {
  const text = other && textOf(other.call);
  return other && text ? [{ why, text, source: other.call, tells: leavingStep(other.call) }] : [];
}

/** The first call under one that made no other. */
function baseUnder(call: Recursive): Recursive | undefined {
  let base = selfCallees(call)[0];
  for (let next = base; next; next = selfCallees(next)[0]) base = next;
  return base;
}

export function returnQuestion(about: Recursive, { made }: Stretch): ReturnQuestion | undefined {
  const { call, entered } = about;
  if (call.end !== 'returned' || !isOrdinary(about)) return undefined;
  const step = leavingStep(call);
  const passed = selfCallees(about)
    .slice(-2)
    .reverse()
    .flatMap((callee) => taken('passed-up', callee));
  const text = textOf(call);
  // To give nothing is worth a question only where a sub-call gave something.
  if (!text && (resultOf(call) !== undefined || passed.length === 0)) return undefined;
  const others = made
    .slice(0, MAX_TRIED)
    .filter(({ callee }) => signatureOf(callee.call) === signatureOf(call));
  const given = Object.values(call.args).find((value) => isAlike(value, call.result));
  const argument = given === undefined ? '' : brief(given, entered);
  const choices: ReturnChoice[] = [
    { why: 'right', text },
    ...passed,
    ...taken('base-result', baseUnder(about)),
    ...taken('callers-result', selfCaller(about)),
    ...(given !== undefined && isTelling(given, argument)
      ? [{ why: 'argument', text: argument } as const]
      : []),
    { why: 'nothing' },
    ...others.flatMap(({ callee }) => taken('other-result', callee)),
  ];
  const index = call.body.length - 1;
  const bindings = scalarsAt({ call, index }, step);
  return { kind: 'return', step, about, line: lineOf(call.body[index]), bindings, choices };
}
