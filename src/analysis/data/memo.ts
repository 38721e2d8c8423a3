import { byFrequency, most } from '../../trace/groups';
import type { HeapObject } from '../../trace/heap-object';
import type { Trace } from '../../trace/model';
import type { Access } from '../../trace/usage';
import { recursionOf, type Recursive } from '../recursion';
import { entriesOf, keyName } from './items';
import { accessesTo, subscriptOf } from './touches';

/** The keys that have a result from the start. What most of a list holds then means that there is none. */
function presetIn(table: HeapObject, step: number): string[] {
  const entries = table.born <= step ? entriesOf(table, step) : [];
  const [blank] = table.width === 1 ? byFrequency(entries.map(([, value]) => value)) : [];
  return entries.flatMap(([key, value]) => (value === blank ? [] : key));
}

/**
 * A memo is a table in which calls leave what they return. A hit is a call's first look at an entry
 * that was filled before that call began. Gives the hits, in order, if `tables` are a memo.
 */
export function hitsIn(trace: Trace, tables: readonly HeapObject[]): Access[] | undefined {
  const { ownerAt, calls } = recursionOf(trace);
  const start = calls[0]?.entered ?? 0;
  const writes = tables.flatMap((table) => table.writes).filter(({ step }) => ownerAt(step));
  const keepsResults = most(writes, ({ step, slots }) => {
    const result = ownerAt(step)?.call.result;
    return result !== undefined && slots.at(-1) === result;
  });
  if (!keepsResults) return undefined;
  const hits: Access[] = [];
  for (const table of tables) {
    const filled = new Map<string, { step: number; reader?: Recursive }>(
      presetIn(table, start).map((key) => [key, { step: 0 }]),
    );
    for (const access of accessesTo(trace, table, '')) {
      const [key, owner] = [keyName(access.key, access.step), ownerAt(access.step)];
      const entry = filled.get(key);
      if (subscriptOf(trace, access).use === 'store') filled.set(key, { step: access.step });
      else if (entry && owner && entry.step < owner.entered && entry.reader !== owner) {
        entry.reader = owner;
        hits.push(access);
      }
    }
  }
  return hits.sort((one, other) => one.step - other.step);
}
