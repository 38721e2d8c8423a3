import type { Datum } from '../../../analysis/data/datum';
import {
  entriesOf,
  isKeyed,
  isSequence,
  itemsOf,
  valueIn,
  type Sequence,
} from '../../../analysis/data/items';
import { subscriptsByFunction, usageOf } from '../../../analysis/data/touches';
import { selfCaller, varies, wholeParameters } from '../../../analysis/recursion';
import type { GridFigure, Place, Tone } from '../../../drawing/data/grid-figure';
import { textWidth } from '../../../drawing/text';
import { byFrequency } from '../../../trace/groups';
import { writesAt, type HeapObject } from '../../../trace/heap-object';
import { countWhile, keepingLast, memoised } from '../../../trace/lists';
import type { LiveFrame } from '../../../trace/position';
import { isUnset } from '../../../trace/unset';
import { during, type Access } from '../../../trace/usage';
import { isObject, type Value } from '../../../trace/values';
import { selectedCall } from './array';
import { cellText, extentOf, itemsWritten, keysRead, pairsIn } from './cells';
import { shownName, type Sight } from './sight';
import { pointersInto } from './strips';

/** With more different values than this, colours would say nothing. */
const MAX_COLOURED = 7;
/** What a blank cell usually holds. It gets no colour. */
const BLANK = /^(0|-1|false|none|null|undefined|'?[.0_\s␣]?'?)$/i;
/** A grey first, which suits a wall; then the colours that are told apart best. */
const SWATCHES = [0, 1, 3, 2, 7, 6, 4];

/** A row's items are the same list until it is written again. */
const itemsByStep = memoised((row: Sequence) => {
  const writes = isObject(row) ? row.writes : [];
  const after = keepingLast((count: number) => itemsOf(row, writes[count - 1]?.step ?? 0));
  return (step: number) => after(countWhile(writes, (write) => write.step <= step));
});

/** The items of an array's unused row, as far as the picture goes. */
const unusedRowOf = memoised((grid: HeapObject): Value[] => {
  const rows = grid.slotsAt(Infinity).filter(isObject);
  // An array of pointers may hold rows of several kinds.
  const rest = rows.every(({ shape }) => shape === rows[0]?.shape) ? rows[0]?.rest : undefined;
  return rest === undefined ? [] : new Array<Value>(surveyOf(grid).columns).fill(rest);
});

/** The rows of an array are all there from the start, and all as long, however much is used. */
function rowsOf(grid: HeapObject, step: number): Value[][] {
  const rows = grid.slotsAt(step).map((row) => (isSequence(row) ? itemsByStep(row)(step) : []));
  const unused = unusedRowOf(grid);
  if (unused.length === 0) return rows;
  const length = grid.shape.capacity === undefined ? rows.length : extentOf(grid).capacity;
  return Array.from({ length }, (_, at) => {
    const row = rows[at] ?? unused;
    return row.length < unused.length ? row.concat(unused.slice(row.length)) : row;
  });
}

const tonesByRow = memoised<HeapObject, WeakMap<readonly Value[], Tone[]>>(() => new WeakMap());

/** What holds for a grid through the whole run. */
const surveyOf = memoised((grid: HeapObject) => {
  const given = [...grid.first, ...grid.writes.flatMap(({ slots }) => slots)].filter(isSequence);
  const firsts = given.flatMap((row) => (isObject(row) ? row.first : itemsOf(row, 0)));
  const later = new Set(
    given.filter(isObject).flatMap(({ writes }) => writes.flatMap(({ slots }) => slots)),
  );
  const rests = given.flatMap((row) => (isObject(row) ? (row.rest ?? []) : []));
  const values = [...new Set([...byFrequency(firsts), ...rests, ...later])];
  const texts = values.slice(0, 2000).map((value) => cellText(value, Infinity));
  const blank = Math.max(
    texts.findIndex((text, at) => BLANK.test(text) || isUnset(values[at])),
    0,
  );
  const coloured =
    values.length > MAX_COLOURED
      ? []
      : values.filter((value, at) => at !== blank && !isUnset(value));
  // What the program puts down is never grey.
  const shift = coloured[0] !== undefined && later.has(coloured[0]) ? 1 : 0;
  return {
    swatches: new Map(coloured.map((value, at) => [value, SWATCHES[at + shift]])),
    widest: Math.max(...texts.map((text) => textWidth(text, 1)), 0),
    columns: Math.max(
      ...given.map((row) => (isObject(row) ? extentOf(row).capacity : row.length)),
      1,
    ),
  };
});

/** A waiting frame's cell stays as it is, and a stack may have thousands. */
const cellsByFrame = memoised<HeapObject, WeakMap<LiveFrame, Place | null>>(() => new WeakMap());

/** The cell that a frame is at: by the parameters that index the grid, or else by other variables. */
function cellOf({ trace, step }: Sight, grid: HeapObject, frame: LiveFrame): Place | undefined {
  const pairs = (subscriptsByFunction(trace).get(frame.call.name) ?? [])
    .filter(
      ({ indexes, holder }) => indexes.length === 2 && valueIn(trace, frame, holder, step) === grid,
    )
    .map(({ indexes }) => indexes.flat())
    .filter((names) => names.length === 2);
  const given = (names: string[]): number =>
    names.filter((name) => Object.hasOwn(frame.call.args, name)).length;
  const [names = []] = pairs.sort((one, other) => given(other) - given(one));
  const [row, column] = names.map((name) => valueIn(trace, frame, name, step));
  return Number.isInteger(row) && Number.isInteger(column)
    ? [row as number, column as number]
    : undefined;
}

/** A table whose keys are pairs. */
function pairedFigure({ trace, name, step, isAhead, datum }: Sight, table: HeapObject): GridFigure {
  const [rows, columns] = pairsIn(table) ?? [0, 0];
  const entries = entriesOf(table, step);
  const values = new Map(entries);
  const placesOf = (keys: readonly (string | undefined)[]): Place[] =>
    keys.flatMap((key): Place[] => {
      const [row = 0, column = 0] = key?.split(',').map(Number) ?? [];
      return !isAhead && key && values.has(key) ? [[row, column]] : [];
    });
  const texts = entriesOf(table, Infinity).map(([, value]) => cellText(value, Infinity));
  return {
    ...{ kind: 'grid', name, rows, columns, pointers: [], trail: [], undone: [], isWalk: false },
    widest: texts.reduce((most, text) => Math.max(most, textWidth(text, 1)), 0),
    ownerOf: () => undefined,
    textAt: (row, column) => cellText(values.get(`${row},${column}`), step),
    tones: ['filled'],
    tonesOf: (row) =>
      Array.from({ length: columns }, (_, column) =>
        values.has(`${row},${column}`) ? 'filled' : undefined,
      ),
    read: placesOf(keysRead(trace, table, name, step)),
    written: placesOf(itemsWritten(table, step).map((entry) => entries[entry]?.[0])),
    hits: placesOf(keysRead(trace, table, name, step, datum?.hits ?? [])),
  };
}

/** Two parameters that change by one at most from call to call are a place that moves. */
const walks = memoised(({ calls }: Datum): boolean => {
  const creeps = (name: string): boolean =>
    calls.every(
      (call) =>
        Math.abs(
          Number(call.call.args[name]) - Number((selfCaller(call) ?? call).call.args[name]),
        ) <= 1,
    );
  return wholeParameters(calls).filter((name) => varies(calls, name) && creeps(name)).length >= 2;
});

const rowsAsBegun = memoised((grid: HeapObject) =>
  keepingLast((step: number) => rowsOf(grid, step)),
);

export function gridFigure(sight: Sight, grid: HeapObject): GridFigure {
  if (isKeyed(grid) && pairsIn(grid)) return pairedFigure(sight, grid);
  const { trace, name, step, datum, frames, outermost, isAhead } = sight;
  const { swatches, widest, columns } = surveyOf(grid);
  const [lists, rows] = [grid.slotsAt(step), rowsOf(grid, step)];
  const began = Math.min((datum?.hits ? datum.calls[0] : outermost)?.entered ?? step, step);
  const start = began === step ? rows : rowsAsBegun(grid)(began);

  /** `objects` are the ids of those that the step touched, which spares a look at every row. */
  const placesIn = (
    objects: readonly number[],
    columnsOf: (list: HeapObject) => (number | string)[],
  ): Place[] =>
    lists.flatMap((list, row) =>
      !isAhead && isObject(list) && objects.includes(list.id)
        ? columnsOf(list).flatMap((column): Place[] =>
            Number(column) in (rows[row] ?? []) ? [[row, Number(column)]] : [],
          )
        : [],
    );
  const readIn = (accesses: readonly Access[]): Place[] =>
    placesIn(
      during(accesses, step).map(({ object }) => object),
      (list) => keysRead(trace, list, name, step, accesses),
    );
  const written = placesIn(
    writesAt(trace.heap?.writes ?? [], step).map(({ object }) => object.id),
    (list) => itemsWritten(list, step),
  );
  const undone = written.flatMap((place) => {
    const [row, column] = place;
    const before = itemsOf(lists[row] as HeapObject, step - 1, column, column + 1)[0];
    const isPutBack =
      began < step && before !== undefined && start[row]?.[column] === rows[row]?.[column];
    return isPutBack ? { place, text: cellText(before, step - 1) } : [];
  });

  const known = cellsByFrame(grid);
  const own = datum?.calls[0]?.call.name;
  // A helper that is at no cell works for the call that is.
  const candidates = [frames.at(-1), frames.findLast(({ call }) => call.name === own)];
  const selected = datum?.region
    ? undefined
    : candidates.find((frame) => frame && cellOf(sight, grid, frame));
  const trail: Place[] = [];
  for (const frame of datum?.region ? [] : frames.slice(0, -1)) {
    if (frame.call.name !== own || frame === selected) continue;
    let cell = known.get(frame);
    if (cell === undefined) known.set(frame, (cell = cellOf(sight, grid, frame) ?? null));
    if (cell) trail.push(cell);
  }
  const call = selectedCall(sight);
  const [down, across] = datum?.region ?? [];

  function tonesOf(row: number): Tone[] {
    const items = rows[row] ?? [];
    const toneOf = (value: Value, column: number): Tone =>
      datum?.hits ? (start[row]?.[column] === value ? 'unfilled' : 'filled') : swatches.get(value);
    const tones = tonesByRow(grid).get(items) ?? items.map(toneOf);
    tonesByRow(grid).set(items, tones);
    return tones;
  }
  return {
    ...{ kind: 'grid', name: shownName(sight), columns, widest, tonesOf, trail, written, undone },
    tones: datum?.hits ? ['filled'] : [...swatches.values()],
    isWalk: datum !== undefined && walks(datum),
    rows: Math.max(extentOf(grid).capacity, 1),
    ownerOf: (row) => (isObject(lists[row]) ? lists[row].id : undefined),
    textAt: (row, column) =>
      rows[row]?.[column] === undefined ? undefined : cellText(rows[row][column], step),
    pointers: ([0, 1] as const).flatMap((axis) =>
      pointersInto(sight, grid, axis).map((pointer) => ({ ...pointer, axis })),
    ),
    current: selected && cellOf(sight, grid, selected),
    region: call && down && across && [down.rangeOf(call), across.rangeOf(call)],
    read: readIn(usageOf(trace).accesses),
    hits: readIn(datum?.hits ?? []),
  };
}
