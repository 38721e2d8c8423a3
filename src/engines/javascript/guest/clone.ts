import { isObject } from './text';

const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];

function refuse(what: string): never {
  throw Object.assign(new Error(`${what} could not be cloned.`), { name: 'DataCloneError' });
}

/** A copy of an object that holds no others, or nothing if it may. */
function copyLeaf(value: object, copy: <T>(part: T) => T): object | undefined {
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value.source, value.flags);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (ArrayBuffer.isView(value)) {
    const type: unknown = Reflect.get(globalThis, Reflect.get(value, Symbol.toStringTag));
    const length: unknown = Reflect.get(value, 'length') ?? value.byteLength;
    return Reflect.construct(type as typeof DataView, [
      copy(value.buffer),
      value.byteOffset,
      length,
    ]);
  }
  if (value instanceof Error) {
    const type = ERRORS.find(({ name }) => name === value.name) ?? Error;
    return new type(value.message, 'cause' in value ? { cause: copy(value.cause) } : {});
  }
  if ([WeakMap, WeakSet, Promise].some((type) => value instanceof type)) {
    refuse(`#<${value.constructor.name}>`);
  }
  const isBoxed = [Number, String, Boolean, BigInt].some((type) => value instanceof type);
  return isBoxed ? Object(value.valueOf()) : undefined;
}

function emptyLike(value: object): object {
  if (Array.isArray(value)) return new Array(value.length);
  return value instanceof Map ? new Map() : value instanceof Set ? new Set() : {};
}

/** Unlike the usual polyfills, it keeps an array's holes and named properties. */
export function structuredClone(root: unknown): unknown {
  const copies = new Map<object, object>();
  function copy<T>(value: T): T {
    if (typeof value === 'symbol') refuse(String(value));
    if (typeof value === 'function') refuse(value.name || 'A function');
    if (!isObject(value)) return value;
    const whole = copies.get(value) ?? copyLeaf(value, copy);
    const made = whole ?? emptyLike(value);
    copies.set(value, made);
    if (!whole) fill(made, value);
    return made as T;
  }
  function fill(made: object, value: object): void {
    if (made instanceof Map) {
      for (const [key, item] of value as typeof made) made.set(copy(key), copy(item));
    } else if (made instanceof Set) {
      for (const item of value as typeof made) made.add(copy(item));
    } else {
      for (const [key, item] of Object.entries(value)) {
        const open = { writable: true, enumerable: true, configurable: true };
        if (key === '__proto__') Object.defineProperty(made, key, { ...open, value: copy(item) });
        else (made as Record<string, unknown>)[key] = copy(item);
      }
    }
  }
  return copy(root);
}
