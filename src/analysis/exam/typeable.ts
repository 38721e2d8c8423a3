import type { Call } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import { isObject, Literal, type Value } from '../../trace/values';
import { Writer } from '../../trace/writer';

/** In characters. */
const MAX_RESULT = 80;
/** Lists of lists are written whole in every language. */
const MAX_NESTING = 2;

/** Whether a keyboard has its characters, and a person could work out its decimals. */
export function canBeTyped(text: string): boolean {
  return /^[\p{L}\p{M}\p{N}\s!-~→]*$/u.test(text) && !/\.\d{7}/.test(text);
}

/** Whether there is one way to write it: a set has no order, and a record no agreed form. */
function isPlainData(value: Value, step: number, nesting = MAX_NESTING): boolean {
  if (!isObject(value)) return !(value instanceof Literal && value.isDescription);
  const { kind, open, unordered, pointer } = value.shape;
  if (kind !== 'list' || unordered || pointer || nesting === 0 || !/^[[({] ?$/.test(open))
    return false;
  if (value.unusedAt(step) > 0 || value.annexAt(step)) return false;
  return value.slotsAt(step, 0, MAX_RESULT).every((item) => isPlainData(item, step, nesting - 1));
}

/** What a call gave to its caller. A procedure gives nothing, even where its language calls that `None`. */
export function resultOf({ end, yielded, result }: Call): Value | undefined {
  const isNothing = result instanceof Literal && result.isNothing;
  return end !== 'returned' || yielded || isNothing ? undefined : result;
}

/** A call's result in full, if a person could type it. */
export function typeableResult(call: Call): string | undefined {
  const [result, step] = [resultOf(call), leavingStep(call)];
  if (result === undefined || !isPlainData(result, step)) return undefined;
  const text = new Writer(step, 2 * MAX_RESULT).write(result);
  return text.length <= MAX_RESULT && canBeTyped(text) ? text : undefined;
}
