import type { Shape } from '../../../trace/encoded';
import {
  lineage,
  nativeGetter,
  plainText,
  plainValue,
  proxyTargets,
  typedArrayName,
} from './contents';
import { isObject, primitiveText } from './text';

/** How an object is read. The last three have no slots, but only a text. */
export type Family = 'array' | 'typed' | 'map' | 'set' | 'record' | 'date' | 'error' | 'opaque';

export interface Form {
  readonly family: Family;
  readonly shape: Shape;
}

const { getOwnPropertyDescriptor, getPrototypeOf } = Object;
const { isArray } = Array;
const { apply } = Reflect;
const { toString: sourceOf } = Function.prototype;
const { getTime, toISOString } = Date.prototype;
const mapSize = nativeGetter(Map.prototype, 'size');
const setSize = nativeGetter(Set.prototype, 'size');
const patternOf = nativeGetter<string>(RegExp.prototype, 'source');
const FLAGS = Object.entries({
  d: 'hasIndices',
  g: 'global',
  i: 'ignoreCase',
  m: 'multiline',
  s: 'dotAll',
  u: 'unicode',
  v: 'unicodeSets',
  y: 'sticky',
});

const elided = '[Circular]';

/** Objects that stand for modules. Like functions, they are not shown as variables. */
export const libraryObjects = new WeakSet<object>();

export function typeName(object: object): string {
  const prototype: object | null = getPrototypeOf(object);
  if (prototype === null) return 'Object';
  const constructor = plainValue(prototype, 'constructor');
  return (isObject(constructor) && plainText(constructor, 'name')) || 'Object';
}

function opaque(type: string, text = `[${type}]`): Form {
  return { family: 'opaque', shape: { kind: 'opaque', type, open: text, close: '' } };
}

/** What it holds, or how far it has got, cannot be read. */
function sealed(type: string): Form {
  const { family, shape } = opaque(type);
  return { family, shape: { ...shape, changesUnseen: true } };
}

function described(family: Family, value: object, type: string): Form {
  return { ...opaque(type, descriptionOf(value)), family };
}

function list(family: Family, type: string): Form {
  return { family, shape: { kind: 'list', type, open: '[', close: ']', elided } };
}

function braces(type: string, label: string): Omit<Shape, 'kind'> {
  return { type, open: `${label}{ `, close: ' }', empty: `${label}{}`, elided };
}

function functionForm(value: object): Form {
  const name = plainText(value, 'name');
  if (!/^class\b/.test(apply(sourceOf, value, []))) {
    return opaque('Function', name ? `[Function: ${name}]` : '[Function (anonymous)]');
  }
  const parent = plainText(getPrototypeOf(value), 'name');
  return opaque('Function', `[class ${name || '(anonymous)'}${parent && ` extends ${parent}`}]`);
}

function patternForm(value: object, type: string): Form {
  const flags = FLAGS.filter(([, name]) => nativeGetter(RegExp.prototype, name)(value));
  return opaque(type, `/${patternOf(value)}/${flags.map(([letter]) => letter).join('')}`);
}

/** Each throws for an object that only has the built-in's prototype. */
const BUILT_INS = new Map<object, (value: object, type: string) => Form>([
  [
    Map.prototype,
    (value, type) => {
      mapSize(value);
      return {
        family: 'map',
        shape: { kind: 'map', ...braces(type, 'Map({size}) '), pair: ' => ' },
      };
    },
  ],
  [
    Set.prototype,
    (value, type) => {
      setSize(value);
      return {
        family: 'set',
        shape: { kind: 'list', ...braces(type, 'Set({size}) '), unordered: true },
      };
    },
  ],
  [Date.prototype, (value, type) => described('date', value, type)],
  [Error.prototype, (value, type) => described('error', value, type)],
  [RegExp.prototype, patternForm],
  [getPrototypeOf(function* () {}).prototype, () => sealed('Generator')],
  [
    getPrototypeOf(getPrototypeOf([].values())),
    (value, type) => {
      const tag = plainText(value, Symbol.toStringTag);
      return tag ? sealed(tag) : recordForm(value, type);
    },
  ],
]);
for (const { prototype } of [WeakMap, WeakSet, WeakRef, ArrayBuffer, DataView]) {
  BUILT_INS.set(prototype, (_value, type) => sealed(type));
}
for (const { prototype } of [Number, String, Boolean, BigInt, Symbol]) {
  const { valueOf } = prototype;
  BUILT_INS.set(prototype, (value, type) =>
    opaque(type, `[${type}: ${primitiveText(apply(valueOf, value, []))}]`),
  );
}

function recordForm(value: object, type: string): Form {
  const isBare = getPrototypeOf(value) === null;
  const label = isBare ? '[Object: null prototype] ' : type === 'Object' ? '' : `${type} `;
  return { family: 'record', shape: { kind: 'record', ...braces(type, label), pair: ': ' } };
}

function findForm(value: object): Form {
  const type = typeName(value);
  if (isArray(value)) return list('array', type);
  if (typedArrayName(value)) return list('typed', type);
  const builtIn = lineage(value).find((owner) => BUILT_INS.has(owner));
  try {
    return (BUILT_INS.get(builtIn ?? value) ?? recordForm)(value, type);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return recordForm(value, type);
  }
}

export const ANNEX: Shape = { kind: 'record', ...braces('Object', ''), pair: ': ' };
const PROXY = sealed('Proxy');
const ARRAY = list('array', 'Array');
const ARGUMENTS = list('array', 'Arguments');
const records = new WeakMap<object, Form>();

export function formOf(value: object): Form {
  if (proxyTargets.of(value)) return PROXY;
  if (typeof value === 'function') return functionForm(value);
  const prototype = getPrototypeOf(value);
  if (isArray(value)) return prototype === Array.prototype ? ARRAY : findForm(value);
  if (libraryObjects.has(value) || value === globalThis) return opaque('Object', '[Object]');
  if (getOwnPropertyDescriptor(value, 'callee')?.enumerable === false) return ARGUMENTS;
  const known = records.get(prototype);
  if (known) return known;
  const form = findForm(value);
  if (form.family === 'record' && prototype !== null) records.set(prototype, form);
  return form;
}

/** The text of an error or a date. */
function descriptionOf(value: object): string {
  if (!lineage(value).includes(Error.prototype)) {
    return Number.isNaN(apply(getTime, value, [])) ? 'Invalid Date' : apply(toISOString, value, []);
  }
  // A class that extends Error seldom sets its own name.
  const given = plainText(value, 'name');
  const name = given === 'Error' || given === '' ? typeName(value) : given;
  const message = plainText(value, 'message');
  return message ? `${name}: ${message}` : name;
}
