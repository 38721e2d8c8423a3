// A trace shows `a + 2` or `&a[2]` as an object of its own. Built apart, it would no longer be a part of `a`.
import type { HeapObject } from '../../../trace/heap-object';
import { isObject, isPointer } from '../../../trace/values';
import { unwritable, type Stage } from '../../stage';
import { lengthOf } from './builder';

const itemTypeOf = ({ shape }: HeapObject): string => shape.type.replace(/\[\d+\]/, '');

function mayBeRestOf(stage: Stage, part: HeapObject, whole: HeapObject): boolean {
  const offset = (lengthOf(whole) ?? 0) - (lengthOf(part) ?? Infinity);
  if (offset <= 0 || itemTypeOf(part) !== itemTypeOf(whole)) return false;
  const [own, other] = [stage.slotsOf(part), stage.slotsOf(whole).slice(offset)];
  // What a run reaches through `part` is in the used part of `whole`.
  return other.length > 0 && own.slice(0, other.length).every((slot, at) => slot === other[at]);
}

function mayPointInto(stage: Stage, pointer: HeapObject): boolean {
  const [target] = stage.slotsOf(pointer);
  const holders = stage.objects.filter((object) => !isPointer(object));
  const values = holders.flatMap((object) => stage.slotsOf(object));
  return [...values, ...Object.values(stage.globals)].some((value) => value === target);
}

/** Whether an argument may lie inside something else that has been built. */
export function mayOverlap(stage: Stage, argument: HeapObject): boolean {
  return isPointer(argument)
    ? mayPointInto(stage, argument)
    : stage.objects.some((whole) => mayBeRestOf(stage, argument, whole));
}

/** The global that a reference parameter stands for. No other second name of a variable can be written. */
export function globalBehind({ call, globals }: Stage, parameter: string): string | undefined {
  const aliases = new Map(Object.entries(call.aliases ?? {}));
  const [name = '', depth] = aliases.get(parameter) ?? [];
  if (depth === 0 && Object.hasOwn(globals, name)) return name;
  const namesakes = [...aliases.values()].filter((other) => String(other) === `${name},${depth}`);
  const others = [...Object.values(globals), ...Object.values({ ...call.args, [parameter]: 0 })];
  const isPart = /[[.>*]/.test(name) && (call.receiver !== undefined || others.some(isObject));
  return namesakes.length > 1 || isPart ? unwritable() : undefined;
}
