import { dataOf } from '../../../analysis/data/choice';
import type { Datum } from '../../../analysis/data/datum';
import {
  entriesOf,
  hasIndices,
  isKeyed,
  isList,
  itemsOf,
  numberIn,
  valueIn,
} from '../../../analysis/data/items';
import { subscriptsByFunction } from '../../../analysis/data/touches';
import { recursionOf } from '../../../analysis/recursion';
import type { Pointer, Strip } from '../../../drawing/data/strip';
import { textWidth } from '../../../drawing/text';
import { memoised } from '../../../trace/lists';
import type { Trace } from '../../../trace/model';
import { isObject, isPointer, Text, type Value } from '../../../trace/values';
import { localsOf } from '../../../trace/variables';
import { cellText, extentOf, itemRemoved, itemsWritten, keysRead } from './cells';
import { isOutOfScope, isSliced, type Sight } from './sight';
import { goesOn } from './unused';

const MAX_COMPANIONS = 3;

/** The selected frame's variables that index a value along an axis, and any `others` that are known to. */
export function pointersInto(
  { trace, frames, step }: Sight,
  value: Value,
  axis: number,
  others: readonly string[] = [],
): Pointer[] {
  const frame = frames.at(-1);
  if (!frame) return [];
  const indexing = (subscriptsByFunction(trace).get(frame.call.name) ?? [])
    .filter(({ holder }) => valueIn(trace, frame, holder, step) === value)
    .flatMap(({ indexes }) => indexes[axis] ?? []);
  return [...new Set([...others, ...indexing])].flatMap((name) => {
    const at = valueIn(trace, frame, name, step);
    return Number.isInteger(at) ? { name, at: at as number } : [];
  });
}

/** The name by which the running frame's subscripts know a string. */
function stringName({ trace, frames, step }: Sight, value: Value): string {
  const frame = frames.at(-1);
  const subscripts = (frame && subscriptsByFunction(trace).get(frame.call.name)) ?? [];
  return (
    subscripts.find(({ holder }) => frame && valueIn(trace, frame, holder, step) === value)
      ?.holder ?? '?'
  );
}

/** Any value as a row of cells. One that has no items is a single cell. */
export function stripOf(sight: Sight, name: string, value: Value, datum?: Datum): Strip {
  const { trace, step, isAhead } = sight;
  const isIndexed = hasIndices(value);
  const entries = isKeyed(value) ? entriesOf(value, step) : undefined;
  const items =
    entries?.map(([, item]) => item) ??
    (isIndexed || isList(value) ? itemsOf(value, step) : [value]);
  const { capacity, widest } =
    isKeyed(value) || isList(value)
      ? extentOf(value)
      : {
          capacity: items.length,
          widest: Math.max(...items.slice(0, 99).map((item) => textWidth(cellText(item, step), 1))),
        };
  const indexesOf = (keys: readonly string[]): Set<number> =>
    new Set(
      keys
        .map((key) => (entries ? entries.findIndex(([other]) => other === key) : Number(key)))
        .filter((at) => at in items),
    );
  const holder = value instanceof Text ? stringName(sight, value) : name;
  const keys = isKeyed(value) ? value.slotsAt(step) : [];
  const keyText = (index: number): string =>
    isKeyed(value) && value.shape.kind === 'record'
      ? (entries?.[index]?.[0] ?? '')
      : cellText(keys[2 * index], step);
  const start =
    datum?.hits && isList(value) ? itemsOf(value, datum.calls[0]?.entered ?? 0) : undefined;
  const isOwn = datum?.calls[0]?.call.name === sight.frames.at(-1)?.call.name;
  return {
    name: isPointer(value) ? `*${name}` : name,
    owner: isObject(value) ? value.id : undefined,
    length: items.length,
    goesOn: goesOn(value),
    capacity: sight.foresees ? capacity : items.length,
    widest: Math.max(widest, isIndexed ? textWidth(String(capacity - 1), 0.75) : 0),
    textAt: (index) => cellText(items[index], step),
    numberAt: (index) => numberIn(items[index]),
    captionAt: (index) => (entries ? keyText(index) : isIndexed ? String(index) : ''),
    isUnfilled: datum?.hits && ((index) => start?.[index] === items[index]),
    pointers: isIndexed ? pointersInto(sight, value, 0, isOwn ? datum?.parts?.pointers : []) : [],
    read: indexesOf(isAhead ? [] : keysRead(trace, value, holder, step)),
    written: new Set(isAhead ? [] : itemsWritten(value, step)),
    hits: indexesOf(
      datum?.hits && !isAhead ? keysRead(trace, value, holder, step, datum.hits) : [],
    ),
    removed: isAhead ? undefined : itemRemoved(value, step),
  };
}

const isStrip = ({ kind, uses }: Datum): boolean =>
  uses > 0 && (kind === 'array' || kind === 'table');

const makesLists = memoised((trace: Trace): boolean => {
  const { ownerAt } = recursionOf(trace);
  return (
    trace.heap?.entries.some(
      (entry) => isList(entry) && entry.born > (ownerAt(entry.born)?.began ?? Infinity),
    ) ?? false
  );
});

/** The other rows that the selected frame works with, such as a buffer or a path. None, if the run never has any. */
export function companionsOf(sight: Sight): Strip[] | undefined {
  const { trace, datum, value, frames, step } = sight;
  const others = dataOf(trace).all.filter(
    (other) => other.name !== datum?.name && other.name !== datum?.vertex && isStrip(other),
  );
  const takesLocals =
    datum?.kind === 'array' && (makesLists(trace) || (datum.parts && !datum.parts.bounds));
  if (!datum || (others.length === 0 && !takesLocals)) return undefined;
  const frame = frames.at(-1);
  if (!frame) return [];
  const isRow = (held: Value): boolean =>
    isList(held) || (held instanceof Text && stringName(sight, held) !== '?');
  const locals = takesLocals ? localsOf(frame, step).filter((local) => isRow(local.value)) : [];
  const shown = new Map<Value, Strip>();
  for (const name of [...locals, ...others].map((each) => each.name)) {
    const held = valueIn(trace, frame, name, step);
    const isMain = held === value && (!isSliced(datum) || !isObject(held) || isOutOfScope(sight));
    if (held === undefined || isMain || shown.has(held) || shown.size === MAX_COMPANIONS) continue;
    shown.set(
      held,
      stripOf(
        sight,
        name,
        held,
        others.find((other) => other.name === name),
      ),
    );
  }
  return [...shown.values()];
}
