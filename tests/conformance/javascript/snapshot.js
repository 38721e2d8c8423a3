import { types } from 'node:util';

/** Readers of private fields, which only their class can write: a name, and a function each. */
export const privateFields = [];

const isObject = (value) => Object(value) === value;
const isNative = (maker) => /^[A-Z]/.test(maker.name) && globalThis[maker.name] === maker;

/** Whether the program made it, with a literal, a class of its own or a collection's. */
export function isData(value) {
  if (typeof value !== 'object' || value === null || libraries.has(value)) return false;
  if (types.isNativeError(value) || types.isProxy(value)) return false;
  if (Array.isArray(value) || types.isTypedArray(value)) return !Buffer.isBuffer(value);
  if (types.isMap(value) || types.isSet(value) || types.isArgumentsObject(value)) return true;
  if (Object.prototype.toString.call(value) !== '[object Object]') return false;
  const maker = Object.getPrototypeOf(value)?.constructor ?? Object;
  return maker === Object || (!isNative(maker) && isOwn(maker));
}

/** Every function and class of the program's has a probe in its text. */
export const isOwn = (value) => typeof value === 'function' && /\$w\b/.test(value.toString());

export const libraries = new WeakSet();

/** Own properties as they are stored. An accessor stands for itself, and is not called. */
export function propertiesOf(object) {
  const stored = Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([, { enumerable }]) => enumerable)
    .map(([name, property]) => [name, property.get ?? property.set ?? property.value]);
  const hidden = privateFields.flatMap(([name, read]) => read(object).map((item) => [name, item]));
  return [...stored, ...hidden];
}

/** Copies variables, and all that they reach, with no regard to cost. */
export class Snapshot {
  #indices = new Map();

  variables(entries) {
    return Object.fromEntries(entries.map(([name, value]) => [name, this.value(value)]));
  }

  value = (value) => {
    if (isObject(value) || typeof value === 'symbol') {
      if (!this.#indices.has(value)) this.#indices.set(value, this.#indices.size);
      return { ref: this.#indices.get(value) };
    }
    if (typeof value === 'bigint') return { text: `${value}n` };
    if (Object.is(value, -0)) return 0;
    const isJson = typeof value === 'number' ? Number.isFinite(value) : value !== undefined;
    return isJson ? value : { text: String(value) };
  };

  objects() {
    // The map grows while it is read.
    return Array.from(this.#indices.keys(), (value) => this.#contents(value));
  }

  #contents(value) {
    if (!isData(value)) return { kind: 'opaque' };
    const isArguments = types.isArgumentsObject(value);
    const maker = Object.getPrototypeOf(value)?.constructor.name ?? 'Object';
    const type = isArguments ? 'Arguments' : maker;
    const fields = this.variables(propertiesOf(value));
    if (types.isMap(value)) {
      return {
        kind: 'map',
        type,
        entries: [...value].map((entry) => entry.map(this.value)),
        fields,
      };
    }
    if (types.isSet(value))
      return { kind: 'list', type, items: [...value].map(this.value), fields };
    if (!Array.isArray(value) && !types.isTypedArray(value) && !isArguments)
      return { kind: 'record', type, fields };
    const items = Array.from(value, (item, index) => {
      Reflect.deleteProperty(fields, index);
      return index in value ? this.value(item) : { text: '<empty>' };
    });
    return { kind: 'list', type, items, fields };
  }
}
