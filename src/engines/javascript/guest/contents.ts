/** Reads the program's objects without running any of its code. */

import { createTag } from './tag';

const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const { apply } = Reflect;
const { forEach: eachEntry } = Map.prototype;
const { forEach: eachMember } = Set.prototype;

/** The target of each proxy. Nothing else may be asked of a proxy, as that would run its traps. */
export const proxyTargets = createTag<object>();
/** The private fields of objects, as their last stores left them. */
export const privateFields = createTag<Map<string, unknown>>();
/** Arrays with an item that was defined rather than stored, and so may have a getter. */
export const redefinedArrays = new WeakSet<object>();

/** Stands in a slot for what can only be described. */
export class Description {
  constructor(readonly text: string) {}
}

export const GETTER = new Description('[Getter]');
export const SETTER = new Description('[Setter]');
/** Stands for a property, entry or variable that is not there. */
export const ABSENT = Symbol();
/** Stands for an array's item that is not there, which `map` and the like pass over. */
export const HOLE = Symbol();

export function nativeGetter<T>(prototype: object, key: PropertyKey): (object: object) => T {
  const getter = getOwnPropertyDescriptor(prototype, key)?.get as () => T;
  return (object) => apply(getter, object, []);
}

export const TYPED_ARRAY: object = getPrototypeOf(Int8Array.prototype);
export const typedArrayName = nativeGetter<string | undefined>(TYPED_ARRAY, Symbol.toStringTag);
export const typedArrayLength = nativeGetter<number>(TYPED_ARRAY, 'length');
export const typedArrayBuffer = nativeGetter<object>(TYPED_ARRAY, 'buffer');

export function ownValue(object: object, key: PropertyKey): unknown {
  const property = getOwnPropertyDescriptor(object, key);
  if (!property?.enumerable) return ABSENT;
  return property.get ? GETTER : property.set ? SETTER : property.value;
}

/** An object and its prototypes, as far as they can be known. */
export function lineage(object: object): object[] {
  const line: object[] = [];
  for (let at = object; at !== null && !proxyTargets.of(at); at = getPrototypeOf(at)) {
    line[line.length] = at;
  }
  return line;
}

/** The value of a property, own or inherited, unless it has a getter. */
export function plainValue(object: object, key: PropertyKey): unknown {
  for (const owner of lineage(object)) {
    const property = getOwnPropertyDescriptor(owner, key);
    if (property) return property.value;
  }
  return undefined;
}

export function plainText(object: object, key: PropertyKey): string {
  const value = plainValue(object, key);
  return typeof value === 'string' ? value : '';
}

/** Name, value, name, value, … Private fields come last. */
export function fieldSlots(object: object): unknown[] {
  const slots: unknown[] = [];
  const names = keys(object);
  for (let index = 0; index < names.length; index++) {
    slots[2 * index] = names[index];
    slots[2 * index + 1] = ownValue(object, names[index] as string);
  }
  const hidden = privateFields.of(object);
  return hidden ? [...slots, ...entrySlots(hidden)] : slots;
}

export function entrySlots(map: object): unknown[] {
  const slots: unknown[] = [];
  const add = (value: unknown, key: unknown): void => {
    slots[slots.length] = key;
    slots[slots.length] = value;
  };
  apply(eachEntry, map, [add]);
  return slots;
}

export function memberSlots(set: object): unknown[] {
  const slots: unknown[] = [];
  apply(eachMember, set, [(member: unknown) => (slots[slots.length] = member)]);
  return slots;
}
