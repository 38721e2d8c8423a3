// A trace's values as plain data, read naively.
import { isObject, Literal, Text } from '../../src/trace/values';
import { bindingOf, globalsAt, isCell } from '../../src/trace/variables';

/** Gives arrays, and objects with a `$type`. Each object is made once, so sharing is kept. */
export function readerAt(step: number) {
  const made = new Map();
  function read(value) {
    if (value instanceof Text) return value.start();
    if (value instanceof Literal) {
      if (value.text === 'undefined' || value.text === '<empty>') return undefined;
      return Array.isArray(value.encoded) ? Number(value.text) : value.encoded;
    }
    if (!isObject(value)) return value;
    if (made.has(value)) return made.get(value);
    const slots = value.slotsAt(step);
    if (isCell(value)) return read(slots[0]);
    const plain = value.width === 1 ? [] : { $type: value.shape.type };
    made.set(value, plain);
    for (let at = 0; at < slots.length; at += value.width)
      plain[value.width === 1 ? at : read(slots[at])] = read(slots[at + value.width - 1]);
    // JavaScript lets an array have an item at -1.
    const annex = value.annexAt(step)?.slotsAt(step) ?? [];
    for (let at = 0; at < annex.length; at += 2) plain[read(annex[at])] = read(annex[at + 1]);
    return plain;
  }
  return { read, made };
}

export const globalsOf = (trace, step: number, read) =>
  Object.fromEntries(globalsAt(trace, step).map(({ name, value }) => [name, read(value)]));

export const lastStepOf = (call): number => call.entered + Number(call.totals.steps) - 1;

export const subCallsOf = (call) =>
  call.body.flatMap((item) => (item.name === 'main' ? subCallsOf(item) : item.body ? item : []));

export const outputOf = (item): string =>
  item.body ? item.body.map(outputOf).join('') : (item.output ?? '');

/** A number that is passed by reference is in an array of its own. */
export function argumentsOf(call, read) {
  return Object.entries(call.args).map(([name, value]) =>
    call.aliases?.[name] && !isObject(value)
      ? [read(bindingOf({ call, index: 0 }, name))]
      : read(value),
  );
}

/** A text that equal data share. Arrays are equal by their items, and objects also by what they share. */
export function textOf(data): string {
  const numbers = new Map();
  function write(value): string {
    if (Array.isArray(value)) return `[${Object.entries(value).map(writeEntry)}]`;
    if (typeof value !== 'object' || value === null) return `${typeof value} ${value}`;
    if (numbers.has(value)) return `#${numbers.get(value)}`;
    numbers.set(value, numbers.size);
    const fields = Object.entries(value).filter(([key]) => key !== '$type');
    return `{${fields.sort(([one], [other]) => one.localeCompare(other)).map(writeEntry)}}`;
  }
  const writeEntry = ([key, value]) => `${key}: ${write(value)}`;
  return write(data);
}

/** All that a run gives: what it prints and draws, and the data that its outermost calls leave. */
export function outcomeOf(trace): string {
  const afterCalls = subCallsOf(trace.root).map((call) => {
    const { read } = readerAt(lastStepOf(call));
    // A memo only saves work.
    const globals = { ...globalsOf(trace, lastStepOf(call), read), memo: 0 };
    return [read(call.result) ?? null, argumentsOf(call, read), globals];
  });
  const strokes = trace.usage.strokes
    .filter(({ row }) => row[0] === 'line')
    .map(({ row }) => row[4]);
  return textOf([
    outputOf(trace.root),
    strokes.flat().map((place) => Math.round(place * 100) + 0),
    afterCalls,
  ]);
}
