// What a call was given, and what came of it.
import type { HeapObject } from '../../trace/heap-object';
import type { Call } from '../../trace/model';
import { printedBy } from '../../trace/printed';
import { entryVariables, leavingStep } from '../../trace/text';
import { isObject, Literal, type Value } from '../../trace/values';
import { bindingOf, isCell } from '../../trace/variables';
import { portraitOf } from './portrait';
import {
  globalsInUse,
  globalsNamed,
  isData,
  memosIn,
  through,
  type Recorded,
} from './surroundings';

/** A value, and the step after which it is read. */
export interface Seen {
  readonly value: Value;
  readonly step: number;
}

/** Something that a call can read and may change. */
export interface Given {
  readonly name: string;
  readonly role: 'argument' | 'receiver' | 'closure' | 'global';
  readonly before: Seen;
  /** What the caller has once the call is over. */
  readonly after: Seen;
}

export const portray = ({ value, step }: Seen): string | undefined => portraitOf(value, step);

export function givenTo(
  trace: Recorded,
  call: Call,
  globals: readonly string[] = globalsInUse(trace),
): Given[] {
  const [first, last] = [call.entered ?? 0, leavingStep(call)];
  const given = (name: string, role: Given['role'], before: Value, after = before): Given => ({
    name,
    role,
    before: { value: before, step: first },
    after: { value: after, step: last },
  });
  const own = Object.entries(entryVariables(call)).flatMap(([name, bound]) => {
    const isArgument = Object.hasOwn(call.args, name);
    const role = name === call.receiver ? 'receiver' : isArgument ? 'argument' : 'closure';
    const value = through(bound, first);
    if (value === undefined || (role === 'closure' && !isData(value))) return [];
    // To assign to a parameter changes nothing for the caller, unless it is a reference.
    const isReference = call.aliases?.[name] !== undefined;
    const binding = bindingOf({ call, index: isReference ? call.body.length - 1 : 0 }, name);
    const isShared = isReference || (isCell(binding) && !isArgument);
    return given(name, role, value, isShared ? through(binding, last) : value);
  });
  const afterwards = globalsNamed(trace, globals, last);
  const outer = Object.entries(globalsNamed(trace, globals, first)).map(([name, value]) =>
    given(name, 'global', value, afterwards[name]),
  );
  return [...own, ...outer];
}

/** Within one run, a function is known by its identity. */
export function portrayWithin(trace: Recorded, { value, step }: Seen): string | undefined {
  const nameOf = (object: HeapObject): string | undefined => {
    const { kind, changesUnseen } = object.shape;
    if (memosIn(trace).objects.has(object)) return 'memo';
    return kind === 'opaque' && !changesUnseen ? `#${object.id}` : undefined;
  };
  return portraitOf(value, step, nameOf);
}

export function isChanged(trace: Recorded, { before, after }: Given): boolean {
  return portrayWithin(trace, before) !== portrayWithin(trace, after);
}

/** Whether nothing held an argument but the call. A pointer is made for the call, but leads elsewhere. */
export function isPrivate({ role, before: { value, step } }: Given): boolean {
  return (
    role === 'argument' && isObject(value) && value.born === step && !value.shape.type.endsWith('*')
  );
}

export function resultOf(call: Call): Seen | undefined {
  return call.result === undefined ? undefined : { value: call.result, step: leavingStep(call) };
}

export function givesNothing({ result }: Call): boolean {
  return result === undefined || (result instanceof Literal && result.isNothing);
}

/** What a run printed from one step to another. */
export function printedFrom(trace: Recorded, first: number, last: number): string {
  const printed = printedBy(trace);
  const [from, to] = [first - 1, last].map((step) => printed.lengthAt(step));
  return printed.text.slice(from, to);
}

export function outputOf(trace: Recorded, call: Call): string {
  return printedFrom(trace, call.entered ?? 1, leavingStep(call));
}

/** A text that two calls of a run share if to ask about one is to ask about the other. */
export function questionOf(trace: Recorded, call: Call): string | undefined {
  const result = resultOf(call);
  const parts = [
    ...givenTo(trace, call).flatMap(({ before, after }) => [before, after]),
    ...(result && !givesNothing(call) ? [result] : []),
  ].map((seen) => portrayWithin(trace, seen));
  return parts.includes(undefined)
    ? undefined
    : [call.name, ...parts, outputOf(trace, call)].join('\n');
}
