import type { HeapObject } from '../../trace/heap-object';
import { itemAt } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import type { Recursive } from '../recursion';
import { boundsFrom, type Bounds } from './bounds';
import { isList, lengthOf, valueOnEntry } from './items';
import { extentsOf, touchesOf } from './touches';

export type Region = readonly [rows: Bounds, columns: Bounds];

/** The rectangle of a grid that each call works on, if its parameters give both of its sides. */
export function regionOf(
  trace: Trace,
  calls: readonly Recursive[],
  name: string,
): Region | undefined {
  const { call, entered } = itemAt(calls, 0);
  const grid = valueOnEntry(trace, call, name);
  if (!isList(grid) || calls.some((each) => valueOnEntry(trace, each.call, name) !== grid))
    return undefined;
  const rows = grid.slotsAt(entered).filter(isList);
  const along = (lists: readonly HeapObject[]): Bounds | undefined => {
    const touches = lists.flatMap((list) => touchesOf(trace, list, name));
    const length = lists[0] ? lengthOf(lists[0], entered) : 0;
    const extents = extentsOf(trace, call.name, touches);
    const bounds = boundsFrom({ calls, extents, lengthFor: () => length });
    return bounds?.parameters.length === 2 ? bounds : undefined;
  };
  const down = along([grid]);
  const across = down && along(rows);
  return down && across && [down, across];
}
