// A collection that was meant to hold several objects, and holds one several times.
import type { HeapObject } from '../../trace/heap-object';
import { countWhile, memoised } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import { during } from '../../trace/usage';
import { isObject, type Value } from '../../trace/values';
import { isList } from '../data/items';
import { usageOf } from '../data/touches';
import { spotAt, type Spot } from './spot';

export interface SharedObject extends Spot {
  readonly kind: 'shared-object';
  readonly holder: HeapObject;
  readonly object: HeapObject;
  /** It was added again after each change, where a copy was meant; or else many times at once. */
  readonly way: 'uncopied' | 'repeated';
  /** A step after the change, and how many times the holder then has it. */
  readonly seenAt: number;
  readonly times: number;
  /** The line of the first change. */
  readonly changedOn: number;
}

/** One object that a holder was given several times in a row. */
interface Streak {
  readonly object: HeapObject;
  readonly first: number;
  last: number;
  count: number;
  isChangedBetween: boolean;
  isAppended: boolean;
}

function itemsIn(holder: HeapObject, step: number): Value[] {
  return holder.slotsAt(step).filter((_, slot) => holder.width === 1 || slot % 2 === 1);
}

/** An object and, if it is a grid, its rows. */
const partsOf = memoised((object: HeapObject): HeapObject[] => {
  const rows = object.slotsAt(Infinity);
  return isList(object) && rows.every(isList) ? [object, ...rows] : [object];
});

/** The first step after another that changes an object. */
function writeAfter(object: HeapObject, step: number): number | undefined {
  const first = partsOf(object).reduce((least, { writes }) => {
    const next = writes[countWhile(writes, (write) => write.step <= step)];
    return Math.min(least, next?.step ?? Infinity);
  }, Infinity);
  return first === Infinity ? undefined : first;
}

/** `wrapped` says when each object first stood alone in a list, as in `return [path]`. */
function streaksIn(holder: HeapObject, wrapped: ReadonlyMap<Value, number>): Streak[] {
  const streaks: Streak[] = [];
  let streak: Streak | undefined;
  function add(slots: readonly Value[], start: number, step: number, isAppended: boolean): void {
    for (let at = 0; at < slots.length; at++) {
      const object = slots[at];
      if (!isObject(object)) continue;
      if (holder.width === 2 && (start + at) % 2 === 0) continue;
      if (streak?.object !== object) {
        // Lists that are joined hand their items on.
        const since = slots === holder.first ? wrapped.get(object) : undefined;
        const first = since && (writeAfter(object, since) ?? Infinity) <= step ? since : step;
        streak = { object, first, last: first, count: 1, isChangedBetween: false, isAppended };
        continue;
      }
      if (++streak.count === 2) streaks.push(streak);
      streak.isChangedBetween ||=
        streak.last < step && (writeAfter(object, streak.last) ?? Infinity) <= step;
      streak.isAppended &&= isAppended;
      streak.last = step;
    }
  }
  add(holder.first, 0, holder.born, true);
  for (const { slots, start, step, removed } of holder.writes)
    add(slots, start, step, removed === 0 && holder.width === 1);
  return streaks;
}

/** `result.append(path)`: each item was to keep what the object held at the time. */
function isUncopied(holder: HeapObject, { object, first, last, isAppended }: Streak): boolean {
  // A queue or a stack holds work, and may well hold it twice.
  if (holder.writes.some(({ removed, slots }) => removed > slots.length)) return false;
  if (object.shape.kind !== 'list') {
    // A node has links, or stands among other nodes.
    const items = itemsIn(holder, Infinity);
    const isAlone = items.length > 2 && items.every((item) => item === object);
    return isAppended && isAlone && !object.slotsAt(last).some(isObject);
  }
  // A group that only grows is filed under each of its members on purpose.
  const loses = during(object.writes, first + 1, last).some(({ removed }) => removed > 0);
  const isRefiled = holder.width === 2 && holder.writes.some(({ removed }) => removed > 0);
  return isAppended || (loses && !isRefiled);
}

/** `[[0] * 3] * 3`: one row stands for all, and is then written to as if it were one of many. */
function isRepeated(trace: Trace, holder: HeapObject, streak: Streak, changed: number): boolean {
  const { object, first } = streak;
  if (object.shape.kind === 'record' && object.born < first) return false;
  const items = itemsIn(holder, changed);
  if (items.length < 2 || items.some((item) => item !== object)) return false;
  if (object.born === first) return true;
  const picks = during(usageOf(trace).accesses, changed);
  return holder.width === 1 && picks.some((access) => access.object === holder.id);
}

/** In a language's own terms a list, an array or a dictionary; not a tuple or a set. */
function isCollection({ shape: { kind, single, unordered } }: HeapObject): boolean {
  return kind === 'map' || (kind === 'list' && !single && !unordered);
}

/** How many streaks of one holder are judged, each of which may read all of it. */
const MAX_STREAKS = 4;

export function sharedObjectIn(trace: Trace): SharedObject | undefined {
  let found: Omit<SharedObject, 'call' | 'line' | 'changedOn' | 'kind'> | undefined;
  const wrapped = new Map<Value, number>();
  for (const holder of trace.heap?.entries ?? []) {
    if (!isObject(holder) || !isCollection(holder)) continue;
    const [only] = holder.first;
    if (holder.first.length === 1 && isList(only) && only.born < holder.born && !wrapped.has(only))
      wrapped.set(only, holder.born);
    for (const streak of streaksIn(holder, wrapped).slice(0, MAX_STREAKS)) {
      const { object, first: step, last, isChangedBetween } = streak;
      if (object === holder || (found && found.step < step)) continue;
      const seenAt = isChangedBetween ? Number(trace.root.totals.steps) : writeAfter(object, last);
      if (seenAt === undefined) continue;
      if (
        isChangedBetween ? !isUncopied(holder, streak) : !isRepeated(trace, holder, streak, seenAt)
      )
        continue;
      const times = itemsIn(holder, seenAt).filter((item) => item === object).length;
      const way = isChangedBetween ? 'uncopied' : 'repeated';
      if (times > 1) found = { holder, object, way, step, seenAt, times };
    }
  }
  if (!found) return undefined;
  const changedOn = spotAt(trace, writeAfter(found.object, found.step) ?? found.step).line;
  return { kind: 'shared-object', ...found, ...spotAt(trace, found.step), changedOn };
}
