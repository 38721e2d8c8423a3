/*
 * A list, string, set or table as a row of cells.
 *
 *      0    1    2    3    4
 *    ┌────┬────┬────┬────┬────┐
 *    │ 38 │ 27 │ 43 │  3 │  9 │
 *    └────┴────┴────┴────┴────┘
 *      ▲         ▲
 *     low      i, high
 */
import type { Range } from '../../analysis/data/bounds';
import { groupsOf } from '../../trace/groups';
import { clamp, itemAt } from '../../trace/lists';
import { label, path, present, type Mark } from '../marks';
import { textWidth } from '../text';
import { boxAt, fitted, FONT, placeName, SMALL_FONT, takenAway } from './sketch';
import type { Sketch, Spot } from './sketch';

export interface Pointer {
  readonly name: string;
  readonly at: number;
}

export interface Strip {
  readonly name: string;
  /** The object's id. */
  readonly owner?: number;
  readonly length: number;
  /** Whether unused items follow these. */
  readonly goesOn?: boolean;
  /** It is laid out for so many items of so many ems, so that it keeps still as it changes. */
  readonly capacity: number;
  readonly widest: number;
  textAt(index: number): string;
  numberAt(index: number): number | undefined;
  /** An index or a key. A set's items have none. */
  captionAt(index: number): string;
  /** In a memo: whether an entry is still as it began. */
  isUnfilled?(index: number): boolean;
  /** What the selected frame works on. */
  readonly lit?: Range;
  readonly pointers: readonly Pointer[];
  readonly read: ReadonlySet<number>;
  readonly written: ReadonlySet<number>;
  readonly hits: ReadonlySet<number>;
  /** The text of an item that this step took off the end. */
  readonly removed?: string;
}

export const [CAPTION_HEIGHT, CELL_HEIGHT, POINTER_HEIGHT] = [15, 28, 25];
export const STRIP_HEIGHT = CAPTION_HEIGHT + CELL_HEIGHT + POINTER_HEIGHT;
const [LEAST_CELL, MOST_CELL] = [26, 110];
/** At either end, for a pointer that has left the array, or the sign that more is folded there. */
export const END_ROOM = 14;

/** A strip that is a little too long is shrunk, rather than folded. */
const MOST_SHRUNK = 0.78;

export function cellWidthOf({ widest }: Strip): number {
  return clamp(widest * FONT + 10, LEAST_CELL, MOST_CELL);
}

/** The cells that are drawn: all, or as many as fit around the place where the work is. */
export interface Window {
  readonly first: number;
  readonly count: number;
  readonly cell: number;
}

export function windowOf(strip: Strip, width: number, cell: number): Window {
  const { length, pointers, written, read, lit, removed } = strip;
  const fitting = (room: number): number => Math.floor((room - 2 * END_ROOM) / cell + 0.01);
  const count =
    fitting(width / MOST_SHRUNK) >= strip.capacity
      ? Math.max(strip.capacity, 1)
      : Math.max(fitting(width), 1);
  const end = length + Number(removed !== undefined);
  const [focus = end - 1] = [...written, ...read, ...pointers.map(({ at }) => at), ...(lit ?? [])];
  // It turns by half a page, so that most steps leave it where it is.
  const half = Math.max(count >> 1, 1);
  const first = clamp(Math.floor((focus - half / 2) / half) * half, 0, Math.max(end - count, 0));
  return { first, count, cell };
}

function cellMarks(strip: Strip, index: number, spot: Spot): Mark[] {
  const { lit, written, read, hits } = strip;
  const isLit = lit && lit[0] <= index && index <= lit[1];
  const isMarked = written.has(index) || read.has(index);
  const isDim = ((lit && !isLit) || strip.isUnfilled?.(index)) && !isMarked;
  const caption = {
    ...spot,
    y: spot.y - (CELL_HEIGHT + CAPTION_HEIGHT) / 2 - 1,
    width: spot.width + 4,
  };
  const isFilled = strip.isUnfilled?.(index) === false;
  return [
    boxAt(
      spot,
      2,
      'outlined',
      isLit && 'current',
      isFilled && 'success-soft',
      isDim && 'dim',
      written.has(index) && 'written',
    ),
    fitted(spot, strip.textAt(index), isDim && 'muted', isMarked && 'bold'),
    {
      ...fitted(caption, strip.captionAt(index), 'muted', hits.has(index) && 'success'),
      size: SMALL_FONT,
    } as Mark,
  ];
}

/** Names that would run into one another share a label. */
function pointerMarks(
  pointers: readonly Pointer[],
  xOf: (at: number) => number,
  y: number,
  edges: [number, number],
): Mark[] {
  const groups = groupsOf(pointers, ({ at }) => at)
    .map((same) => ({ x: xOf(itemAt(same, 0).at), text: same.map(({ name }) => name).join(',') }))
    .sort((one, other) => one.x - other.x);
  const widths = groups.map(({ text }) => textWidth(text, SMALL_FONT) + 5);
  const centres: number[] = [];
  groups.forEach(({ x }, at) => {
    const left = at > 0 ? itemAt(centres, at - 1) + itemAt(widths, at - 1) / 2 : edges[0];
    centres.push(Math.max(x, left + itemAt(widths, at) / 2));
  });
  for (let at = groups.length - 1, right = edges[1]; at >= 0; at--) {
    centres[at] = Math.min(itemAt(centres, at), right - itemAt(widths, at) / 2);
    right = itemAt(centres, at) - itemAt(widths, at) / 2;
  }
  return groups.flatMap(({ x, text }, at) => [
    path(`M${x},${y + 2}l5,8h-10z`, 'accent'),
    label(itemAt(centres, at), y + 17, text, SMALL_FONT, 'accent', 'bold'),
  ]);
}

/** Draws a window of a strip, with its top left corner at `x` and `y`. */
export function stripSketch(
  strip: Strip,
  { first, count, cell }: Window,
  x: number,
  y: number,
): Sketch {
  const { length, lit, removed, owner } = strip;
  const end = Math.min(first + count, length);
  const middle = y + CAPTION_HEIGHT + CELL_HEIGHT / 2;
  const width = Math.min(count, strip.capacity) * cell + 2 * END_ROOM;
  const spotOf = (index: number): Spot => ({
    x: x + END_ROOM + (index - first + 0.5) * cell,
    y: middle,
    width: cell,
    height: CELL_HEIGHT,
  });
  const indexes = Array.from({ length: Math.max(end - first, 0) }, (_, at) => first + at);
  const [from, to] = lit ? [Math.max(lit[0], first), Math.min(lit[1], end - 1)] : [0, -1];
  const litSpot = { ...spotOf((from + to) / 2), width: (to - from + 1) * cell };
  const inSight = strip.pointers.filter(
    ({ at }) =>
      (at >= first || (at === first - 1 && first === 0)) &&
      (at < end || (at === end && end === length)),
  );
  const xOf = (at: number): number => clamp(spotOf(at).x, x + 6, x + width - 6);
  // A memo keeps room for the entries to come.
  const vacant = strip.isUnfilled ? Math.max(Math.min(first + count, strip.capacity) - end, 0) : 0;
  const marks = present([
    ...Array.from({ length: vacant }, (_, at) => boxAt(spotOf(end + at), 2, 'outlined', 'future')),
    ...indexes.flatMap((index) => cellMarks(strip, index, spotOf(index))),
    length + vacant === 0 &&
      removed === undefined &&
      boxAt({ ...spotOf(-0.35), width: cell * 0.3 }, 2, 'outlined', 'future'),
    to >= from && boxAt(litSpot, 3, 'hollow', 'waiting'),
    ...indexes.flatMap((index) => {
      const ring = { ...spotOf(index), width: cell - 5, height: CELL_HEIGHT - 5 };
      const role = strip.hits.has(index) ? 'hit' : strip.read.has(index) && 'read';
      return role ? boxAt(ring, 9, 'hollow', role) : [];
    }),
    ...(removed !== undefined && length < first + count ? takenAway(spotOf(length), removed) : []),
    first > 0 && label(x + END_ROOM / 2, middle, '…', FONT, 'muted'),
    (end < length || strip.goesOn) && label(x + width - END_ROOM / 2, middle, '…', FONT, 'muted'),
    ...pointerMarks(inSight, xOf, middle + CELL_HEIGHT / 2, [x - END_ROOM, x + width + END_ROOM]),
  ]);
  const spots = new Map([...indexes, end].map((index) => [placeName(owner, index), spotOf(index)]));
  return { width, height: STRIP_HEIGHT, marks, spots };
}
