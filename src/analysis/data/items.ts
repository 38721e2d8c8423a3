// Lists, strings and tables as rows of items, and the names that lead to them.
import type { HeapObject } from '../../trace/heap-object';
import { itemAt, memoised } from '../../trace/lists';
import type { Call, Trace } from '../../trace/model';
import { seek } from '../../trace/position';
import { entryVariables } from '../../trace/text';
import type { Key } from '../../trace/usage';
import { isObject, Literal, Text, type Value } from '../../trace/values';
import { bindingOf, globalOf, isCell, localsOf, type Place } from '../../trace/variables';
import { recursionOf } from '../recursion';

export type Sequence = HeapObject | Text;

export function isList(value: Value | undefined): value is HeapObject {
  return isObject(value) && value.shape.kind === 'list';
}

export function isKeyed(value: Value | undefined): value is HeapObject {
  return isObject(value) && value.width === 2;
}

export function isSequence(value: Value | undefined): value is Sequence {
  return value instanceof Text || (isList(value) && !value.shape.unordered);
}

/** Languages count the characters beyond 16 bits differently, so such a string has no indices. */
export function hasIndices(value: Value | undefined): value is Sequence {
  return isSequence(value) && !(value instanceof Text && /[\ud800-\udfff]/.test(value.start()));
}

/** The most items that an object ever holds. */
export const mostItemsOf = memoised((object: HeapObject): number => {
  let size = object.first.length;
  let most = size;
  for (const { removed, slots } of object.writes)
    most = Math.max(most, (size += slots.length - removed));
  return most / object.width;
});

/** Of an array that the trace holds only the used beginning of, it counts all that the run ever uses. */
export function lengthOf(sequence: Sequence, step: number): number {
  if (sequence instanceof Text) return sequence.length;
  return sequence.rest === undefined ? sequence.sizeAt(step) : mostItemsOf(sequence);
}

/** A string's items are its characters, bare. */
export function itemsOf(sequence: Sequence, step: number, from = 0, to = Infinity): Value[] {
  if (sequence instanceof Text) return [...sequence.start().slice(from, to)];
  const [items, { rest }] = [sequence.slotsAt(step, from, to), sequence];
  if (rest === undefined) return items;
  return Array.from(
    { length: Math.min(to, lengthOf(sequence, step)) - from },
    (_, at) => items[at] ?? rest,
  );
}

export function numberIn(value: Value | undefined): number | undefined {
  if (typeof value === 'number') return value;
  const encoded: unknown = value instanceof Literal && value.encoded;
  return Array.isArray(encoded) && typeof encoded[1] === 'number' ? encoded[1] : undefined;
}

/** Equal for a key that was picked and the one that a table holds. */
export function keyName(key: Key | Value, step: number): string {
  if (key instanceof Text) return key.start();
  if (key instanceof Literal) return key.text;
  if (typeof key !== 'object' || key === null || !('shape' in key)) return String(key);
  if (key.shape.kind !== 'list') return `#${key.id}`;
  return String(
    key.slotsAt(step).map((part) => (isObject(part) ? `#${part.id}` : keyName(part, step))),
  );
}

/** A list's items by their indices, or the values of a map or record by their keys' names. */
export function entriesOf(object: HeapObject, step: number): [name: string, value: Value][] {
  if (object.width === 1) return itemsOf(object, step).map((item, index) => [String(index), item]);
  const slots = object.slotsAt(step);
  return Array.from({ length: slots.length / 2 }, (_, entry) => [
    keyName(itemAt(slots, 2 * entry), step),
    itemAt(slots, 2 * entry + 1),
  ]);
}

/** What a variable or its field, such as `self.items`, holds. */
function follow(
  path: string,
  step: number,
  variable: (name: string) => Value | undefined,
): Value | undefined {
  const through = (name: string): Value | undefined => {
    const value = variable(name);
    return isObject(value) && isCell(value) ? value.slotsAt(step)[0] : value;
  };
  const [name = '', field] = path.split('.');
  const owner = through(name);
  if (field === undefined) return owner;
  // The data of a class is a global with a dotted name.
  return isKeyed(owner)
    ? entriesOf(owner, step).find(([key]) => key === field)?.[1]
    : through(path);
}

export function valueIn(trace: Trace, frame: Place, path: string, step: number): Value | undefined {
  return follow(path, step, (name) => bindingOf(frame, name) ?? globalOf(trace, name, step));
}

const aroundByStep = memoised<Trace, Map<number, Map<string, Value>>>(() => new Map());

/** Those of the frame that started a call's recursion. Its helpers may share them. */
export function variablesAround(trace: Trace, call: Call): ReadonlyMap<string, Value> {
  const [known, began] = [aroundByStep(trace), recursionOf(trace).of(call)?.began ?? 0];
  let variables = known.get(began);
  if (!variables) {
    const frame = seek(trace, BigInt(began)).frames.at(-2);
    variables = new Map(frame && localsOf(frame, began).map(({ name, value }) => [name, value]));
    known.set(began, variables);
  }
  return variables;
}

/** As a call finds it. */
export function valueOnEntry(trace: Trace, call: Call, path: string): Value | undefined {
  const step = call.entered ?? 0;
  if (Object.hasOwn(call.args, path)) return call.args[path];
  const variables = entryVariables(call);
  return follow(path, step, (name) =>
    Object.hasOwn(variables, name)
      ? variables[name]
      : (globalOf(trace, name, step) ?? variablesAround(trace, call).get(name)),
  );
}
