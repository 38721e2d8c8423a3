import type { HeapObject } from './heap-object';
import { itemAt } from './lists';
import type { Variables } from './model';
import { isObject, Literal, Text, type Value } from './values';

/** In slots and characters. Past this, two values are not known to be equal. */
const MAX_COMPARED = 200_000;
/** How many slots of an object, and objects deep, its fingerprint looks. */
const [SAMPLED_SLOTS, SAMPLED_DEPTH, SAMPLED_CHARACTERS] = [6, 2, 64];

/** Some variables as they are after a step. */
export interface Snapshot {
  readonly variables: Variables;
  readonly step: number;
}

/** Whether they are known to be equal by value, to any depth. A description equals nothing. */
export function areEqual(one: Snapshot, other: Snapshot): boolean {
  const paired = new Map<HeapObject, Set<HeapObject>>();
  const waiting: [HeapObject, HeapObject][] = [];
  let left = MAX_COMPARED;

  /** Two objects are taken to be equal while they wait to be compared, which ends any cycle. */
  function mayBeEqual(first: Value, second: Value | undefined): boolean {
    if (first instanceof Literal) return first === second && !first.isDescription;
    if (first instanceof Text && second instanceof Text && first !== second) {
      // A `char` is not the string that holds only it.
      if (first.quote !== second.quote) return false;
      if (first.length !== second.length || (left -= first.length) < 0) return false;
      return first.start() === second.start();
    }
    if (!isObject(first)) return first === second;
    if (first.shape.kind === 'opaque') return first === second && !first.shape.changesUnseen;
    if (!isObject(second) || first.shape.type !== second.shape.type) return false;
    const partners = paired.get(first) ?? new Set();
    if (!partners.has(second)) waiting.push([first, second]);
    paired.set(first, partners.add(second));
    return first.shape.kind === second.shape.kind;
  }

  const variables = Object.entries(one.variables);
  if (variables.length !== Object.keys(other.variables).length) return false;
  if (!variables.every(([name, value]) => mayBeEqual(value, other.variables[name]))) return false;
  for (const [first, second] of waiting) {
    const size = first.sizeAt(one.step);
    if (size !== second.sizeAt(other.step) || (left -= 1 + size * first.width) < 0) return false;
    const isAsLong = first.shape.capacity === second.shape.capacity;
    if (!isAsLong || first.endsUnsetAt(one.step) || second.endsUnsetAt(other.step)) return false;
    const others = second.slotsAt(other.step);
    if (!first.slotsAt(one.step).every((slot, at) => mayBeEqual(slot, itemAt(others, at))))
      return false;
    if (!mayBeEqual(first.annexAt(one.step) ?? 0, second.annexAt(other.step) ?? 0)) return false;
  }
  return true;
}

/** Folds a number into a hash of 53 bits. */
export function mix(hash: number, number: number): number {
  const [low, high] = [number | 0, (number / 2 ** 32) | 0];
  const lower = Math.imul((hash | 0) ^ low, 0x9e3779b1) + high;
  const upper = Math.imul(((hash / 2 ** 32) | 0) + (lower >>> 11), 0x85ebca6b) ^ low;
  return ((upper ^ (upper >>> 21)) & 0x1fffff) * 2 ** 32 + ((lower ^ (lower >>> 15) ^ upper) >>> 0);
}

export function mixText(hash: number, text: string): number {
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return mix(hash, text.length);
}

/** A hash that equal values share. It samples, so that it is cheap for a value of any size. */
export function fingerprint(value: Value, step: number, depth = SAMPLED_DEPTH): number {
  if (typeof value !== 'object') {
    return Number.isSafeInteger(value) ? mix(1, value as number) : mixText(2, String(value));
  }
  if (value instanceof Literal) return mixText(3, value.text);
  if (value instanceof Text) return mixText(value.length, value.start(SAMPLED_CHARACTERS));
  if (value.shape.kind === 'opaque') return mix(4, value.id);
  if (depth === 0) return 5;
  return value
    .slotsAt(step, 0, SAMPLED_SLOTS * value.width)
    .reduce<number>(
      (hash, slot) => mix(hash, fingerprint(slot, step, depth - 1)),
      value.sizeAt(step),
    );
}
