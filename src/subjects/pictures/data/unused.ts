// A picture of a large array has only the part that the run uses, and must say so.
import { isList, mostItemsOf } from '../../../analysis/data/items';
import type { HeapObject } from '../../../trace/heap-object';
import type { Value } from '../../../trace/values';
import type { Catalogue } from '../../../wording';

/** Whether an array has items beyond all that the run uses. */
export function goesOn(value: Value | undefined): value is HeapObject {
  return isList(value) && (value.shape.capacity ?? 0) > mostItemsOf(value);
}

const sizeOf = (list: HeapObject): number => list.shape.capacity ?? mostItemsOf(list);

/** Only rows that never grow or shrink tell how long the unused ones are. */
const isFixed = (row: HeapObject): boolean =>
  row.shape.capacity !== undefined ||
  (row.first.length > 0 && row.writes.every(({ removed, slots }) => removed === slots.length));

export function unusedNote(
  value: Value | undefined,
  words: Catalogue['views']['data'],
): string | undefined {
  if (!isList(value)) return undefined;
  const rows = value.slotsAt(Infinity).filter(isList);
  const [row] = rows;
  const cut = [...rows, value].find(goesOn);
  if (!cut) return undefined;
  if (row && rows.every((each) => isFixed(each) && sizeOf(each) === sizeOf(row)))
    return words.unusedCells(sizeOf(value), sizeOf(row), cut.shape.rest);
  return goesOn(value)
    ? words.unusedItems(sizeOf(value), mostItemsOf(value), value.shape.rest)
    : undefined;
}
