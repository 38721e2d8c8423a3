import type { Heap } from './heap';
import { writesAt, type HeapObject } from './heap-object';
import { itemAt } from './lists';
import { memberText, namedBy, routesTo, routeText, withMember, type Route } from './reach';
import { brief } from './text';
import { isPointer } from './values';
import type { Variable } from './variables';

/** More changes to one object than this are told as its new value. */
const MAX_ITEMS_TOLD = 3;

/** The slots that a step filled anew. Some of those that a sort writes get what they had. */
export function changedSlots(object: HeapObject, step: number): Set<number> {
  const writes = object.writesAt(step);
  let changed: number[] = [];
  let hasShifted = object.born === step;
  for (const { start, removed, slots } of writes) {
    const shift = slots.length - removed;
    if (shift !== 0) {
      hasShifted = true;
      changed = changed.flatMap((at) => (at < start ? at : at < start + removed ? [] : at + shift));
    }
    slots.forEach((_, offset) => changed.push(start + offset));
  }
  if (object.shape.capacity !== undefined && object.born < step) {
    // An array's used beginning grows over items that were there all along.
    const before = object.sizeAt(step - 1);
    const added = object.slotsAt(step, before);
    changed = changed.filter((slot) => slot < before || added[slot - before] !== object.rest);
  }
  if (hasShifted || changed.length < 2) return new Set(changed);
  const [before, after] = [object.slotsAt(step - 1), object.slotsAt(step)];
  return new Set(changed.filter((slot) => before[slot] !== after[slot]));
}

/** The way from some variables to each object that a step wrote to. */
export function writtenFrom(variables: readonly Variable[], heap: Heap, step: number): Route[] {
  const objects = writesAt(heap.writes, step).map(({ object }) => object);
  return routesTo(
    objects.filter(({ shape }) => shape.kind !== 'cell'),
    variables,
    step,
  );
}

export type Change = readonly [name: string, value: string];

/** Each item that got a value, if that is all that happened to the object. */
function settingsOf(object: HeapObject, step: number): Change[] | undefined {
  const slots = [...changedSlots(object, step)].filter((slot) => object.width === 1 || slot % 2);
  const setsOnly = object
    .writesAt(step)
    .every(({ start, removed, slots }) =>
      object.width === 1
        ? removed === slots.length || object.shape.capacity !== undefined
        : removed === 0 || (start % 2 && removed === 1),
    );
  if (!setsOnly || slots.length > MAX_ITEMS_TOLD || object.shape.unordered) return undefined;
  return slots
    .sort((one, other) => one - other)
    .map((slot) => {
      const value = itemAt(object.slotsAt(step, slot, slot + 1), 0);
      return [memberText(object, slot, step) ?? '', brief(value, step)];
    });
}

/** What a step changed, as far as the variables show: `i` and `2`, `a[3]` and `27`. */
export function* changesIn(
  variables: readonly Variable[],
  heap: Heap | undefined,
  step: number,
): Generator<Change> {
  const fresh = variables.filter(({ fresh }) => fresh);
  for (const { name, value } of fresh) yield [name, brief(value, step)];
  for (const route of heap ? writtenFrom(variables, heap, step) : []) {
    const path = routeText(route, step);
    if (path === undefined || fresh.some(({ name }) => name === path)) continue;
    const { object } = route;
    if (isPointer(object)) {
      for (const value of object.slotsAt(step)) yield [`*${path}`, brief(value, step)];
      continue;
    }
    const settings = settingsOf(object, step) ?? [['', brief(namedBy(route), step)]];
    for (const [member, value] of settings) yield [withMember(path, member), value];
  }
}
