import type { HeapObject } from './heap-object';
import { itemAt } from './lists';
import type { Trace } from './model';
import type { Position } from './position';
import { writtenArgs } from './text';
import { Literal, Text, type Plain, type Value } from './values';
import { globalsAt, localsOf, type Variable } from './variables';

export type StateValue = Plain | boolean | null | { ref: string } | { text: string };
export type StateVariables = Record<string, StateValue>;

export type StateObject =
  | {
      kind: 'list';
      type: string;
      items: StateValue[];
      capacity?: number;
      rest?: string;
      fields?: StateVariables;
    }
  | { kind: 'record'; type: string; fields: StateVariables }
  | { kind: 'map'; type: string; entries: [StateValue, StateValue][]; fields?: StateVariables };

/** All that a program holds after a step, as `at --json` prints it. */
export interface State {
  stack: { function: string; args: Readonly<Record<string, Plain>>; locals: StateVariables }[];
  globals: StateVariables;
  objects: Record<string, StateObject>;
}

function literalValue({ text, encoded }: Literal): StateValue {
  if (encoded === null || typeof encoded !== 'object') return encoded;
  return 'length' in encoded && encoded.length === 2 ? encoded[1] : { text };
}

export function stateAt(trace: Trace, position: Position): State {
  const step = Number(position.step);
  const reached = new Set<HeapObject>();

  function valueOf(value: Value): StateValue {
    if (typeof value !== 'object') return value;
    if (value instanceof Literal) return literalValue(value);
    if (value instanceof Text) return value.start();
    if (value.shape.kind === 'opaque') return { text: value.shape.open + value.shape.close };
    reached.add(value);
    return { ref: String(value.id) };
  }

  function entriesOf(object: HeapObject): [StateValue, StateValue][] {
    const slots = object.slotsAt(step).map(valueOf);
    return Array.from({ length: slots.length / 2 }, (_, at) => [
      itemAt(slots, 2 * at),
      itemAt(slots, 2 * at + 1),
    ]);
  }

  const fieldsOf = (record: HeapObject): StateVariables => Object.fromEntries(entriesOf(record));

  function objectOf(object: HeapObject): StateObject {
    const { kind, type, capacity, rest } = object.shape;
    if (kind === 'record') return { kind, type, fields: fieldsOf(object) };
    const annex = object.annexAt(step);
    const more = annex && { fields: fieldsOf(annex) };
    if (kind === 'map') return { kind, type, entries: entriesOf(object), ...more };
    const items = object.slotsAt(step).map(valueOf);
    return {
      kind: 'list',
      type,
      items,
      ...(capacity !== undefined && { capacity, rest }),
      ...more,
    };
  }

  const variablesOf = (variables: readonly Variable[]): StateVariables =>
    Object.fromEntries(variables.map(({ name, value }) => [name, valueOf(value)]));
  const stack = position.frames.map((frame) => ({
    function: frame.call.name,
    args: writtenArgs(frame.call),
    locals: variablesOf(localsOf(frame, step)),
  }));
  const globals = variablesOf(globalsAt(trace, step));
  const objects: State['objects'] = {};
  // The set grows while it is walked, so a chain of any length needs no recursion.
  for (const object of reached) objects[object.id] = objectOf(object);
  return { stack, globals, objects };
}
