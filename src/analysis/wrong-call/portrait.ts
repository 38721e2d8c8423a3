import type { HeapObject } from '../../trace/heap-object';
import { itemAt } from '../../trace/lists';
import { isUnset } from '../../trace/unset';
import { isObject, Literal, Text, type Value } from '../../trace/values';

/** In values and characters. Of anything larger, no portrait is made. */
const MAX_PORTRAYED = 400_000;
/** A loop and a recursion add in different orders, and so round differently. */
const SIGNIFICANT_DIGITS = 10;
/** How many objects deep the keys that put a set or a map in order are read. */
const KEY_DEPTH = 3;

const numberText = (number: number): string =>
  String(Number.isInteger(number) ? number : Number(number.toPrecision(SIGNIFICANT_DIGITS)));

function scalarText(value: Exclude<Value, HeapObject>): string | undefined {
  if (typeof value === 'number') return numberText(value);
  if (typeof value === 'string' || value instanceof Text)
    return JSON.stringify(typeof value === 'string' ? value : value.start());
  const { encoded, text } = value satisfies Literal;
  if (Array.isArray(encoded) && encoded.length === 2) return numberText(Number(encoded[1]));
  return value.isDescription && !isUnset(value) ? undefined : text;
}

function sortKey(value: Value, step: number, depth = KEY_DEPTH): string {
  if (!isObject(value)) return scalarText(value) ?? '';
  return depth > 0 ? `[${value.slotsAt(step).map((slot) => sortKey(slot, step, depth - 1))}]` : '';
}

/** Its slots, in an order that does not depend on how it was filled, and without an array's blank end. */
function contentsOf(object: HeapObject, step: number): Value[] {
  const { width, shape, rest } = object;
  const slots = object.slotsAt(step);
  while (shape.capacity !== undefined && slots.length > 0 && slots.at(-1) === rest) slots.pop();
  if (width === 1 && !shape.unordered) return slots;
  return Array.from({ length: slots.length / width }, (_, item) => item * width)
    .map((at) => ({ at, key: sortKey(itemAt(slots, at), step) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .flatMap(({ at }) => slots.slice(at, at + width));
}

/**
 * A value after a step, as a text that equal values share, in one run or in two. There is none if a
 * part of it is not known. `nameOf` may name an object, which then stands for its contents.
 */
export function portraitOf(
  value: Value,
  step: number,
  nameOf?: (object: HeapObject) => string | undefined,
): string | undefined {
  // A record is known again wherever it is met. A list is so only inside itself, as sharing one is no difference.
  const numbers = new Map<HeapObject, number>();
  const waiting: (Value | { closes: HeapObject })[] = [value];
  let text = '';
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (typeof next === 'object' && 'closes' in next) {
      if (next.closes.shape.kind !== 'record') numbers.delete(next.closes);
      text += ')';
      continue;
    }
    const short = isObject(next) ? (nameOf?.(next) ?? numbers.get(next)) : scalarText(next);
    if (short !== undefined) text += `${isObject(next) ? '^' : ''}${short} `;
    else if (!isObject(next) || next.shape.kind === 'opaque') return undefined;
    else {
      numbers.set(next, numbers.size);
      // The length of an array is no part of what it holds.
      text += `${next.shape.type.replace(/\[\d*\]/g, '')}(`;
      waiting.push({ closes: next }, ...[next.annexAt(step) ?? []].flat());
      for (const slot of contentsOf(next, step).reverse()) waiting.push(slot);
    }
    if (text.length + waiting.length > MAX_PORTRAYED) return undefined;
  }
  return text;
}
