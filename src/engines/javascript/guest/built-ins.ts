/**
 * The built-ins that write to objects are few and known. Each is replaced with one that tells what
 * it wrote, so a write is seen however the program reaches it: by `apply`, bound, or as a callback.
 */

import {
  nativeGetter,
  proxyTargets,
  redefinedArrays,
  TYPED_ARRAY,
  typedArrayBuffer,
  typedArrayName,
} from './contents';
import { shadows } from './heap';
import { CollectionShadow } from './keyed-shadow';
import { ListShadow } from './list-shadow';
import { installSort } from './sort';
import { wrote, wroteBuffer } from './stores';
import { isObject } from './text';

/** Runs after the built-in, also if that threw. Then there is no result. */
type Tell = (receiver: object, values: unknown[], result: unknown) => void;
/** How many items at each end of a list a method has left alone. */
type Untouched = (values: unknown[], oldLength: number, result: unknown) => [number, number];

const { apply, construct, ownKeys } = Reflect;
const { assign: nativeAssign, defineProperty, getOwnPropertyNames } = Object;
const { propertyIsEnumerable } = Object.prototype;
const { isArray } = Array;
const dataViewBuffer = nativeGetter<object>(DataView.prototype, 'buffer');

/** As a key, it stands for every property. */
const ALL = {};
const ANYWHERE: [number, number] = [0, 0];
const AT_END: [number, number] = [Infinity, 0];
const AT_START: [number, number] = [0, Infinity];

function follow(owner: object, names: readonly string[], tell: Tell): void {
  for (const name of names) {
    const native: unknown = Reflect.get(owner, name);
    if (typeof native !== 'function') continue;
    const { method } = {
      method(this: unknown, ...values: unknown[]): unknown {
        let result: unknown;
        try {
          return (result = apply(native, this, values));
        } finally {
          const isObject =
            (typeof this === 'object' && this !== null) || typeof this === 'function';
          tell(isObject ? this : ALL, values, result);
        }
      },
    };
    defineProperty(method, 'name', { value: name });
    defineProperty(method, 'length', { value: native.length });
    defineProperty(owner, name, { value: method });
  }
}

function followList(owner: object, names: readonly string[], untouched: Untouched): void {
  follow(owner, names, (list, values, result) => {
    const shadow = shadows.of(list);
    if (shadow instanceof ListShadow) {
      const ends = untouched(values, shadow.slots.length, result);
      shadow.changed(ends[0], ends[1]);
    } else if (shadow || proxyTargets.of(list)) wrote(list, ALL, undefined);
    if (owner === TYPED_ARRAY && typedArrayName(list)) wroteBuffer(typedArrayBuffer(list), shadow);
  });
}

/** A place as `splice` and `fill` take it, if it is a plain whole number. */
function placeIn(length: number, given: unknown): number | undefined {
  if (typeof given !== 'number' || !Number.isInteger(given)) return undefined;
  return given < 0 ? Math.max(0, length + given) : Math.min(given, length);
}

function followLists(): void {
  followList(Array.prototype, ['push', 'pop'], () => AT_END);
  followList(Array.prototype, ['shift', 'unshift'], () => AT_START);
  followList(Array.prototype, ['splice'], (values, length, removed) => {
    const start = placeIn(length, values[0]);
    if (start === undefined || !isArray(removed)) return ANYWHERE;
    return [start, length - start - removed.length];
  });
  for (const owner of [Array.prototype, TYPED_ARRAY]) {
    followList(owner, ['sort', 'reverse', 'copyWithin', 'set'], () => ANYWHERE);
    followList(owner, ['fill'], (values, length) => [
      placeIn(length, values[1]) ?? 0,
      length - (placeIn(length, values[2]) ?? length),
    ]);
  }
}

/** These fill an object that the constructor of an array's subclass has already shown. */
function followSubclasses(): void {
  const tell: Tell = (_receiver, _values, result) => wrote(result, ALL, undefined);
  const makers = ['concat', 'filter', 'flat', 'flatMap', 'map', 'slice', 'splice', 'from', 'of'];
  for (const owner of [Array, Array.prototype, TYPED_ARRAY, TYPED_ARRAY.constructor]) {
    follow(owner, makers, tell);
  }
}

function followCollections(): void {
  for (const { prototype } of [Map, Set]) {
    const names = ['set', 'add', 'delete', 'getOrInsert', 'getOrInsertComputed'];
    follow(prototype, names, (collection, values) => {
      const shadow = shadows.of(collection);
      if (shadow instanceof CollectionShadow) shadow.keyed(values[0]);
    });
    follow(prototype, ['clear'], (collection) => shadows.of(collection)?.compare());
  }
}

function redefined(object: unknown): void {
  if (!isObject(object)) return;
  const target = proxyTargets.of(object);
  if (target) return redefined(target);
  if (isArray(object)) redefinedArrays.add(object);
  wrote(object, ALL, undefined);
}

/** `Object.assign`, store by store, since a getter or setter may run between two. */
function assign(target: unknown, ...sources: unknown[]): object {
  const object: Record<PropertyKey, unknown> = nativeAssign(target as never);
  for (const given of sources) {
    const source: Record<PropertyKey, unknown> = Object(given);
    for (const key of ownKeys(source)) {
      if (apply(propertyIsEnumerable, source, [key]))
        wrote(object, key, (object[key] = source[key]));
    }
  }
  return object;
}

function followProperties(): void {
  defineProperty(Object, 'assign', { value: assign });
  follow(Reflect, ['set', 'deleteProperty'], (_owner, values) => {
    wrote(values.length > 3 ? values[3] : values[0], values[1], undefined);
  });
  for (const owner of [Object, Reflect]) {
    follow(owner, ['defineProperty', 'defineProperties'], (_owner, [object]) => redefined(object));
  }
  follow(Object.prototype, ['__defineGetter__', '__defineSetter__'], redefined);
}

function followBuffers(): void {
  const setters = getOwnPropertyNames(DataView.prototype).filter((name) => name.startsWith('set'));
  follow(DataView.prototype, setters, (view) => {
    if (ArrayBuffer.isView(view) && !typedArrayName(view)) wroteBuffer(dataViewBuffer(view));
  });
  const resizers = ['resize', 'transfer', 'transferToFixedLength'];
  follow(ArrayBuffer.prototype, resizers, (buffer) => wroteBuffer(buffer));
}

function followProxies(): void {
  follow(Proxy, ['revocable'], (_owner, [target], result) => {
    if (result) proxyTargets.put((result as { proxy: object }).proxy, target as object);
  });
  globalThis.Proxy = new Proxy(Proxy, {
    construct(native, values: [object, object]) {
      const proxy = construct(native, values);
      proxyTargets.put(proxy, values[0]);
      return proxy;
    },
  });
}

export function followBuiltIns(extendsArray: boolean): void {
  installSort();
  followLists();
  if (extendsArray) followSubclasses();
  followCollections();
  followProperties();
  followBuffers();
  followProxies();
}
