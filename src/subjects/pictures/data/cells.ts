// What cells hold, and what a step did to them.
import { entriesOf, keyName, mostItemsOf } from '../../../analysis/data/items';
import { subscriptOf, usageOf } from '../../../analysis/data/touches';
import { textWidth } from '../../../drawing/text';
import { changedSlots } from '../../../trace/changes';
import type { HeapObject } from '../../../trace/heap-object';
import { memoised } from '../../../trace/lists';
import type { Trace } from '../../../trace/model';
import { brief } from '../../../trace/text';
import { A_STRING, during, type Access } from '../../../trace/usage';
import { isObject, Text, type Value } from '../../../trace/values';

/** How many of an object's values, and of its writes, are measured for the width of its cells. */
const MEASURED = 200;

/** A lone character goes without its quotes, unless it would then pass for a number or for no value. */
export function cellText(value: Value | undefined, step: number): string {
  if (value instanceof Text && /^[^\d\s?\p{Cc}]$/u.test(value.start(3))) return value.start();
  return value === ' ' ? '␣' : value === undefined ? '' : brief(value, step);
}

/** The most items that an object ever has, and its widest text in ems. */
export const extentOf = memoised((object: HeapObject): { capacity: number; widest: number } => {
  const stride = Math.ceil(object.writes.length / MEASURED);
  const values = [
    ...object.first.slice(0, MEASURED),
    ...object.slotsAt(Infinity).slice(-MEASURED),
    ...object.writes.flatMap(({ slots }, at) => (at % stride === 0 ? slots.slice(0, 2) : [])),
  ];
  const widest = values.reduce<number>(
    (wide, value) => Math.max(wide, textWidth(cellText(value, Infinity), 1)),
    0,
  );
  return { capacity: mostItemsOf(object), widest };
});

/** Whether a step made an object's later items shift, so that an index it read means another now. */
function shifts(object: HeapObject, step: number): boolean {
  const size = object.sizeAt(step - 1) * object.width;
  return object
    .writesAt(step)
    .some(({ start, removed, slots }) => removed !== slots.length && start + removed < size);
}

/** The names of the keys, among some accesses, that a step read of a value. */
export function keysRead(
  trace: Trace,
  value: Value,
  name: string,
  step: number,
  accesses: readonly Access[] = usageOf(trace).accesses,
): string[] {
  const picked = during(accesses, step).filter((access) => {
    const { use, holder } = subscriptOf(trace, access);
    const isOfValue = isObject(value)
      ? access.object === value.id
      : access.object === A_STRING && holder === name;
    return isOfValue && (use === 'read' || use === 'take');
  });
  return picked.length > 0 && isObject(value) && shifts(value, step)
    ? []
    : picked.map(({ key }) => keyName(key, step));
}

/** The items, or entries, that a step wrote. */
export function itemsWritten(value: Value, step: number): number[] {
  return isObject(value)
    ? [...changedSlots(value, step)].map((slot) => Math.floor(slot / value.width))
    : [];
}

/** In cells. A larger table of pairs is too sparse to be a grid. */
const MAX_PAIRED = 40_000;

/** The rows and columns of a table whose keys are all pairs of indices, as `(i, j)` or `"i,j"`. */
export const pairsIn = memoised(
  (table: HeapObject): [rows: number, columns: number] | undefined => {
    const pairs = entriesOf(table, Infinity).map(([key]) => /^(\d+),(\d+)$/.exec(key));
    const [rows = 0, columns = 0] = [1, 2].map((side) =>
      pairs.reduce((most, pair) => Math.max(most, Number(pair?.[side]) + 1), 0),
    );
    return rows * columns > 0 && rows * columns <= MAX_PAIRED ? [rows, columns] : undefined;
  },
);

/** The text of the last item, if this step took it off. */
export function itemRemoved(value: Value, step: number): string | undefined {
  if (
    !isObject(value) ||
    value.width > 1 ||
    value.writesAt(step).length === 0 ||
    shifts(value, step)
  )
    return undefined;
  const [gone, ...others] = value.slotsAt(step - 1, value.sizeAt(step));
  return gone === undefined || others.length > 0 ? undefined : cellText(gone, step - 1);
}
