// A memo is a table that starts blank, and in which calls leave what they return.
import { byFrequency, groupsOf, most } from '../../trace/groups';
import type { HeapObject } from '../../trace/heap-object';
import { countWhile, itemAt } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import type { Access } from '../../trace/usage';
import { recursionOf, type Recursive } from '../recursion';
import { entriesOf, keyName } from './items';
import { accessesTo, subscriptOf } from './touches';

/** The keys that have a value from the start. What most of a list holds then means that there is none. */
function presetIn(table: HeapObject, step: number): Set<string> {
  const entries = table.born <= step ? entriesOf(table, step) : [];
  const [blank] = table.width === 1 ? byFrequency(entries.map(([, value]) => value)) : [];
  return new Set(entries.flatMap(([key, value]) => (value === blank ? [] : key)));
}

/** The steps at which each of a list's items was replaced, whether or not a subscript tells of it. */
function replacementsIn(table: HeapObject, since: number): Map<string, number[]> {
  const steps = new Map<string, number[]>();
  for (const { step, start, removed, slots } of table.width === 1 ? table.writes : []) {
    if (step < since || removed !== 1 || slots.length !== 1) continue;
    const earlier = steps.get(String(start));
    if (earlier) earlier.push(step);
    else steps.set(String(start), [step]);
  }
  return steps;
}

/**
 * A hit is a call's first look at an entry that was filled before that call began, and that is not
 * worked out again before it ends. Gives the hits, in order, if `tables` are a memo.
 */
export function hitsIn(trace: Trace, tables: readonly HeapObject[]): Access[] | undefined {
  const { ownerAt, calls } = recursionOf(trace);
  const writes = tables.flatMap((table) => table.writes).filter(({ step }) => ownerAt(step));
  const keepsResults = most(writes, ({ step, slots }) => {
    const result = ownerAt(step)?.call.result;
    return result !== undefined && slots.at(-1) === result;
  });
  if (!keepsResults) return undefined;
  const isStore = (access: Access): boolean => subscriptOf(trace, access).use === 'store';
  const keyOf = ({ key, step }: Access): string => keyName(key, step);
  const hits: Access[] = [];
  for (const table of tables) {
    const began = calls[0]?.entered ?? 0;
    const [preset, replacements] = [presetIn(table, began), replacementsIn(table, began)];
    for (const accesses of groupsOf(accessesTo(trace, table, ''), keyOf)) {
      const told = accesses.filter(isStore).map(({ step }) => step);
      const stores = told.length > 0 ? told : (replacements.get(keyOf(itemAt(accesses, 0))) ?? []);
      const isPreset = accesses.some((access) => preset.has(keyOf(access)));
      // What replaces the values that it was given works on them, as a running sum does.
      if (isPreset && stores.length > 0) return undefined;
      const storesBy = (last: number): number => countWhile(stores, (step) => step <= last);
      const readers = new Set<Recursive>();
      for (const access of accesses) {
        const owner = ownerAt(access.step);
        if (!owner || isStore(access) || readers.has(owner)) continue;
        readers.add(owner);
        const before = storesBy(owner.entered);
        if ((isPreset || before > 0) && storesBy(leavingStep(owner.call)) === before)
          hits.push(access);
      }
    }
  }
  return hits.sort((one, other) => one.step - other.step);
}
