// A part of a grid in its place. A step changes little of a large one, so the rest is not drawn again.
import type { Range } from '../../analysis/data/bounds';
import { path, type Mark, type Size } from '../marks';
import type { Role } from '../roles';
import type { GridFigure, Place, Tone } from './grid-figure';
import { rectangle, rounded, type Point, type Spot } from './sketch';

/** The rows and columns that are drawn, and where. */
export interface Pane extends Point {
  readonly cell: Size;
  readonly rows: Range;
  readonly columns: Range;
}

export function spotIn({ x, y, cell, rows, columns }: Pane, [row, column]: Place): Spot {
  return {
    x: x + (column - columns[0] + 0.5) * cell.width,
    y: y + (row - rows[0] + 0.5) * cell.height,
    width: cell.width,
    height: cell.height,
  };
}

const spans = ([first, last]: Range, at: number): boolean => first <= at && at <= last;
export const holds = (pane: Pane, [row, column]: Place): boolean =>
  spans(pane.rows, row) && spans(pane.columns, column);
export const each = ([first, last]: Range): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

export function outlineOf(pane: Pane, rows: Range, columns: Range): string {
  const within = ([first, last]: Range, [low, high]: Range): Range => [
    Math.max(first, low),
    Math.min(last, high),
  ];
  const [[top, bottom], [left, right]] = [within(rows, pane.rows), within(columns, pane.columns)];
  if (top > bottom || left > right) return '';
  const { x, y, width, height } = spotIn(pane, [top, left]);
  return rectangle(
    x - width / 2,
    y - height / 2,
    (right - left + 1) * width,
    (bottom - top + 1) * height,
  );
}

/** A browser paints only the paths that changed, so long ones are cut: into bands of rows, and so many parts. */
const [BAND_ROWS, TRAIL_PARTS] = [10, 32];

/** Keeps what was drawn of something in a pane. A row is drawn both in the whole grid and enlarged. */
function keeper<Key extends object, Drawn>(): (
  key: Key,
  pane: Pane,
  at: number,
  draw: () => Drawn,
) => Drawn {
  const kept = new WeakMap<Key, { pane: string; drawn: Drawn }[]>();
  return (key, { x, y, cell, rows, columns }, at, draw) => {
    const pane = `${x} ${y} ${cell.width} ${cell.height} ${rows} ${columns} ${at}`;
    const last = kept.get(key) ?? [];
    const entry = last.find((other) => other.pane === pane) ?? { pane, drawn: draw() };
    kept.set(key, [entry, ...last.filter((other) => other !== entry).slice(0, 1)]);
    return entry.drawn;
  };
}

const keptRuns = keeper<readonly Tone[], ReadonlyMap<Tone, string>>();
const keptTrail = keeper<Place, string>();

/** For each tone, the rectangles of a row that have it. */
function runsIn(tones: readonly Tone[], pane: Pane, row: number): ReadonlyMap<Tone, string> {
  const { x, y, width, height } = spotIn(pane, [row, 0]);
  const [first, last] = pane.columns;
  const runs = new Map<Tone, string>();
  for (let start = first, end = first + 1; start <= last; start = end++) {
    while (end <= last && tones[end] === tones[start]) end++;
    const run = rectangle(x + (start - 0.5) * width, y - height / 2, (end - start) * width, height);
    runs.set(tones[start], (runs.get(tones[start]) ?? '') + run);
  }
  return runs;
}

export function fillMarks(grid: GridFigure, pane: Pane): Mark[] {
  const rows = each(pane.rows).map((row) => {
    const tones = grid.tonesOf(row);
    return keptRuns(tones, pane, row, () => runsIn(tones, pane, row));
  });
  const bands = each([0, Math.ceil(rows.length / BAND_ROWS) - 1]);
  return bands.flatMap((band) =>
    grid.tones.map((tone) => {
      const runs = rows.slice(band * BAND_ROWS, (band + 1) * BAND_ROWS).map((row) => row.get(tone));
      const role: Role = typeof tone === 'number' ? `swatch-${tone}` : 'success-soft';
      return path(runs.join(''), role);
    }),
  );
}

function lineAlong(places: readonly Place[], pane: Pane): string {
  const pieces = places.map((place, at) => {
    if (!holds(pane, place)) return '';
    const [{ x, y }, before] = [spotIn(pane, place), places[at - 1]];
    return `${before && holds(pane, before) ? 'L' : 'M'}${rounded(x)},${rounded(y)}`;
  });
  return pieces.join('');
}

/** A line along the frames' cells, as several paths. */
export function trailsOf({ trail, current, rows, columns }: GridFigure, pane: Pane): string[] {
  const length = Math.max(Math.ceil((rows * columns) / TRAIL_PARTS), 100);
  return each([0, TRAIL_PARTS - 1]).map((part) => {
    const [from, to] = [part * length, part === TRAIL_PARTS - 1 ? Infinity : (part + 1) * length];
    // A waiting frame's cell is one object while it waits, and so stands for those under it too.
    const last = trail[to];
    if (last) return keptTrail(last, pane, part, () => lineAlong(trail.slice(from, to + 1), pane));
    return from < trail.length
      ? lineAlong([...trail.slice(from), ...(current ? [current] : [])], pane)
      : '';
  });
}
