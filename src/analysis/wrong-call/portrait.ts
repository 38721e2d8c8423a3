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
const BLANK = /^(0|false|nullptr|NULL|"(\\u0000)?")$/;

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

/** What equal objects share of their types: an `ArrayList` may equal a `LinkedList`, but no tuple a list. */
function sortOf({ shape: { kind, type, single, unordered } }: HeapObject): string {
  if (kind !== 'list') return kind === 'record' ? type : kind;
  return unordered || /[sS]et\b/.test(type.split('<')[0] ?? '') ? 'set' : single ? 'tuple' : 'list';
}

/** Java's way to make a string is to build one. */
function builtText(object: HeapObject, step: number): string | undefined {
  if (!/^StringBu(ilder|ffer)$/.test(object.shape.type)) return undefined;
  const letters = object.slotsAt(step).map((slot) => (slot instanceof Text ? slot.start() : '?'));
  return JSON.stringify(letters.join(''));
}

/** As C declares them, mostly with room to spare. */
const isFixedArray = ({ shape }: HeapObject): boolean =>
  shape.capacity !== undefined || /\[\d+\]$/.test(shape.type);

function isBlank(value: Value, step: number): boolean {
  if (!isObject(value)) return isUnset(value) || BLANK.test(scalarText(value) ?? '');
  return isFixedArray(value)
    ? value.slotsAt(step).every((slot) => isBlank(slot, step))
    : value.sizeAt(step) === 0;
}

/** Its slots, in an order that does not depend on how it was filled, and without an array's blank end. */
function contentsOf(object: HeapObject, step: number): Value[] {
  const { width } = object;
  const slots = object.slotsAt(step);
  if (isFixedArray(object)) slots.length = slots.findLastIndex((slot) => !isBlank(slot, step)) + 1;
  if (width === 1 && sortOf(object) !== 'set') return slots;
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
    const name = isObject(next) ? (nameOf?.(next) ?? numbers.get(next)) : undefined;
    const plain = isObject(next) ? builtText(next, step) : scalarText(next);
    if (name !== undefined) text += `^${name} `;
    else if (plain !== undefined) text += `${plain} `;
    else if (!isObject(next) || next.shape.kind === 'opaque') return undefined;
    else {
      numbers.set(next, numbers.size);
      text += `${sortOf(next)}(`;
      waiting.push({ closes: next }, ...[next.annexAt(step) ?? []].flat());
      for (const slot of contentsOf(next, step).reverse()) waiting.push(slot);
    }
    if (text.length + waiting.length > MAX_PORTRAYED) return undefined;
  }
  return text;
}
