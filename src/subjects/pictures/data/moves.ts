import { isList } from '../../../analysis/data/items';
import { subscriptOf, usageOf } from '../../../analysis/data/touches';
import { placeName } from '../../../drawing/data/sketch';
import { writesAt } from '../../../trace/heap-object';
import type { Trace } from '../../../trace/model';
import { during } from '../../../trace/usage';
import { cellText } from './cells';

/** An item that a step copied from one cell to another. */
export interface Move {
  readonly from: string;
  readonly to: string;
  readonly text: string;
}

/** A step that writes more does so in bulk, and nothing travels. */
const MAX_MOVES = 4;

/** An item has moved if the step took it from a cell, or out of a list, and wrote that very value. */
export function movesAt(trace: Trace, step: number): Move[] {
  const writes = writesAt(trace.heap?.writes ?? [], step).filter(({ object }) => isList(object));
  const taken = during(usageOf(trace).accesses, step).flatMap((access) => {
    const [list, { key }] = [trace.heap?.entries[access.object], access];
    return isList(list) && typeof key === 'number' && subscriptOf(trace, access).use === 'take'
      ? { list, key }
      : [];
  });
  const popped = writes.flatMap(({ object, start, removed, slots }) =>
    removed === 1 && slots.length === 0 ? { list: object, key: start } : [],
  );
  const items = writes.flatMap(({ object, start, slots }) =>
    slots
      .slice(0, MAX_MOVES + 1)
      .map((value, at) => ({ to: placeName(object.id, start + at), value })),
  );
  return (items.length > MAX_MOVES ? [] : items).flatMap(({ to, value }) => {
    const source = [...popped, ...taken].findLast(
      ({ list, key }) => key >= 0 && list.slotsAt(step - 1, key, key + 1)[0] === value,
    );
    const from = source && placeName(source.list.id, source.key);
    return from && from !== to ? { from, to, text: cellText(value, step) } : [];
  });
}
