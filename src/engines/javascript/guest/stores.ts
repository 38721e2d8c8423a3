import type { Store, StoreProbes } from '../protocol';
import { privateFields, proxyTargets, typedArrayBuffer, typedArrayName } from './contents';
import { namedEarly, shadows } from './heap';
import { RecordShadow } from './keyed-shadow';
import { views } from './list-shadow';
import { indexOfKey, type Shadow } from './shadow';
import { isObject } from './text';

const { isArray } = Array;
const { isView } = ArrayBuffer;
const { getPrototypeOf } = Object;

/** Data on functions is shown among the globals. It is looked at when this is set. */
export const definitions = { haveChanged: false };

/** The name that `memo[[i, j]]` stands for, if finding it runs nothing of the program's. */
function nameOfKey(key: object): string | undefined {
  const isPlain = !proxyTargets.of(key) && isArray(key) && getPrototypeOf(key) === Array.prototype;
  return isPlain && !key.some(isObject) ? key.join() : undefined;
}

/** Compares the typed arrays that share a buffer with one that was written to. */
export function wroteBuffer(buffer: object, except?: Shadow): void {
  const all = views.of(buffer) ?? [];
  for (let index = 0; index < all.length; index++) {
    if (all[index] !== except) all[index]?.compare();
  }
}

/** Tells of a store into one property. For a key that is an object, any may have changed. */
export function wrote<T>(object: unknown, key: unknown, result: T): T {
  if (typeof object === 'function') definitions.haveChanged = true;
  else if (typeof object !== 'object' || object === null) return result;
  const shadow = shadows.of(object);
  if (typeof key === 'number' || typeof key === 'string') {
    if (shadow) shadow.stored(key);
    else if (indexOfKey(key) < 0) namedEarly.add(object as object);
  } else if (shadow && typeof key !== 'symbol') {
    const name = isObject(key) ? nameOfKey(key) : `${key}`;
    if (name !== undefined) shadow.stored(name);
    else for (const each of [shadow, shadow.annex]) each?.compare();
  }
  const target = proxyTargets.of(object);
  if (target) return wrote(target, key, result);
  if (isView(object) && typedArrayName(object)) wroteBuffer(typedArrayBuffer(object), shadow);
  return result;
}

class Target {
  constructor(
    private readonly object: unknown,
    private readonly key: unknown,
    private readonly store: Store,
  ) {}

  set value(value: unknown) {
    this.store(this.object, this.key, value);
  }
}

export const storeProbes: StoreProbes = {
  object: undefined,
  key: undefined,
  hold(object, key) {
    this.key = key;
    return (this.object = object);
  },
  wrote,
  wrotePrivate(object, name, result, read) {
    const value = read(object);
    const fields = privateFields.of(object);
    if (fields) fields.set(name, value);
    else privateFields.put(object, new Map([[name, value]]));
    if (typeof object === 'function') definitions.haveChanged = true;
    const shadow = shadows.of(object);
    if (shadow instanceof RecordShadow) shadow.storedPrivate(name, value);
    return result;
  },
  target: (object, key, store) => new Target(object, key, store),
};
