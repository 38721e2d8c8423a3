// Text is made only for showing. Nothing is concluded from it, since it may be shortened.
import { itemAt } from './lists';
import { isCall, TOP_LEVEL, type Call, type Variables } from './model';
import { isObject, type Plain, type Value } from './values';
import { BriefWriter, fieldName, TerseWriter, Writer } from './writer';

/** In characters. */
export const MAX_VALUE_TEXT = 120;

/** A value in the data formats: a number, or the text that its language writes for anything else. */
export function written(value: Value, step: number): Plain {
  return typeof value === 'object' ? new Writer(step, MAX_VALUE_TEXT).write(value) : value;
}

/** A value in a label or a sentence. */
export function brief(value: Value, step: number): string {
  return typeof value === 'object'
    ? new BriefWriter(step, MAX_VALUE_TEXT).write(value)
    : String(value);
}

/** A value at a node of the tree. */
export function terse(value: Value, step: number): string {
  return isObject(value) ? new TerseWriter(step, MAX_VALUE_TEXT).write(value) : brief(value, step);
}

type Called = Pick<Call, 'name' | 'args'> & Partial<Call>;

/** What a frame starts with: its arguments, and then `this` and its closure's variables. */
export function entryVariables({ args, body }: Called): Variables {
  const [first] = body ?? [];
  if (!first || isCall(first) || !first.locals) return args;
  const others = Object.entries(first.locals).filter(
    (entry): entry is [string, Value] => entry[1] !== null && !Object.hasOwn(args, entry[0]),
  );
  return { ...args, ...Object.fromEntries(others) };
}

/** The step that leaves a call, after which its result is read. */
export function leavingStep({ entered = 0, totals }: Call): number {
  return entered + Number(totals.steps) - 1;
}

/** The arguments as they were on entry, for the data formats. */
export function writtenArgs({ args, entered }: Call): Readonly<Record<string, Plain>> {
  if (entered === undefined) return args as Record<string, Plain>;
  const entries = Object.entries(args).map(
    ([name, value]) => [name, written(value, entered)] as const,
  );
  return Object.fromEntries(entries);
}

export function writtenResult(call: Call): Plain | undefined {
  return call.result === undefined ? undefined : written(call.result, leavingStep(call));
}

/** What a call returned, yielded or threw, as it then was. */
export function resultText(call: Call, write = brief): string | undefined {
  return call.result === undefined ? undefined : write(call.result, leavingStep(call));
}

/** In items: a label has no room for more. */
const MAX_SPREAD = 40;

/** What a parameter was given, as it stands in the call: `5`, `key=5`, or several of those. */
function argumentTexts(
  name: string,
  value: Value,
  { passing, entered = 0 }: Called,
  write: typeof brief,
): string[] {
  const way = passing && Object.hasOwn(passing, name) ? passing[name] : undefined;
  if (!way) return [write(value, entered)];
  if (way === 'named' || !isObject(value)) return [`${name}=${brief(value, entered)}`];
  const slots = value.slotsAt(entered, 0, MAX_SPREAD * value.width);
  const texts = slots.flatMap((slot, at) => {
    if (value.width === 1) return brief(slot, entered);
    return at % 2 ? `${fieldName(itemAt(slots, at - 1))}=${brief(slot, entered)}` : [];
  });
  return value.sizeAt(entered) > MAX_SPREAD ? [...texts, '…'] : texts;
}

/** The pieces of a call's text. A method has its `object`, which is then none of its `args`. */
export function callParts(
  call: Called,
  write = brief,
): { object?: string; name: string; args: string[] } {
  const { name, args, receiver, entered = 0 } = call;
  const object = receiver === undefined ? undefined : entryVariables(call)[receiver];
  const texts = Object.keys(args)
    .filter((key) => key !== receiver)
    .flatMap((key) => argumentTexts(key, args[key] as Value, call, write));
  if (object === undefined) return { name, args: texts };
  return {
    object: write(object, entered),
    name: name.slice(name.lastIndexOf('.') + 1),
    args: texts,
  };
}

/** A call as a programmer writes it: `hanoi(3, A, C, B)`, `Node(50).insert(30)`. */
export function callText(
  call: Called,
  cut: (value: string) => string = String,
  write = brief,
): string {
  if (call.name === TOP_LEVEL) return call.name;
  const { object, name, args } = callParts(call, write);
  return `${object === undefined ? '' : `${cut(object)}.`}${name}(${args.map((arg) => cut(arg)).join(', ')})`;
}
