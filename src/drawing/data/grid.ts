// A grid as cells. One that is too large for their text is drawn small, beside a part of it enlarged.
import type { Range } from '../../analysis/data/bounds';
import { clamp } from '../../trace/lists';
import { box, label, path, present, type Mark, type Size } from '../marks';
import type { Role } from '../roles';
import { textWidth } from '../text';
import type { GridFigure, Place } from './grid-figure';
import { each, fillMarks, holds, outlineOf, spotIn, trailsOf, type Pane } from './grid-pane';
import { boxAt, fitted, FONT, placeName, SMALL_FONT, takenAway } from './sketch';
import type { Sketch, Spot } from './sketch';

const [LEAST_CELL, MOST_CELL] = [17, 30];
const [LEFT, TOP, POINTER] = [24, 16, 15];
const GAP = 14;

function axisMarks({ pointers, rows, columns }: GridFigure, pane: Pane): Mark[] {
  const { x, y, cell } = pane;
  const isPointedAt = (axis: number, at: number): boolean =>
    pointers.some((each) => each.axis === axis && each.at === at);
  const number = (axis: number, at: number): Role[] =>
    isPointedAt(axis, at) ? ['accent', 'bold'] : ['muted'];
  const namesAt = (axis: number, at: number): string =>
    String(pointers.filter((each) => each.axis === axis && each.at === at).map(({ name }) => name));
  const [right, bottom] = [
    x + each(pane.columns).length * cell.width,
    y + each(pane.rows).length * cell.height,
  ];
  const isCrowded = textWidth(String(columns - 1), SMALL_FONT) + 3 > cell.width;
  const beyond = ([first, last]: Range, length: number): Range => [
    first || -1,
    last === length - 1 ? length : last,
  ];
  return [
    ...each(pane.rows).map((row) =>
      label(x - 5, spotIn(pane, [row, 0]).y, String(row), SMALL_FONT, 'end', ...number(0, row)),
    ),
    ...each(pane.columns)
      .filter((column) => !isCrowded || column % 2 === 0)
      .map((column) =>
        label(spotIn(pane, [0, column]).x, y - 8, String(column), SMALL_FONT, ...number(1, column)),
      ),
    ...each(beyond(pane.rows, rows))
      .filter((row) => isPointedAt(0, row))
      .map((row) =>
        label(
          right + 4,
          clamp(spotIn(pane, [row, 0]).y, y - 8, bottom + 8),
          `◂${namesAt(0, row)}`,
          SMALL_FONT,
          'start',
          'accent',
          'bold',
        ),
      ),
    ...each(beyond(pane.columns, columns))
      .filter((column) => isPointedAt(1, column))
      .map((column) =>
        label(
          spotIn(pane, [0, column]).x - 4,
          bottom + 9,
          `▴${namesAt(1, column)}`,
          SMALL_FONT,
          'start',
          'accent',
          'bold',
        ),
      ),
  ];
}

function paneMarks(grid: GridFigure, pane: Pane): Mark[] {
  const { cell, rows, columns } = pane;
  const { current, region } = grid;
  const isLegible = cell.height >= LEAST_CELL;
  const places = isLegible
    ? each(rows).flatMap((row) => each(columns).map((column): Place => [row, column]))
    : [];
  const cells = places.filter((place) => grid.textAt(...place) !== undefined);
  const boxes = (some: readonly Place[]): string =>
    some.map(([row, column]) => outlineOf(pane, [row, row], [column, column])).join('');
  const inside = (some: readonly Place[]): Place[] => some.filter((place) => holds(pane, place));
  const inset = (place: Place, by: number): Spot => ({
    ...spotIn(pane, place),
    width: cell.width - by,
    height: cell.height - by,
  });
  const written = new Set(grid.written.map(String));
  const textOf = (place: Place): Mark => {
    const tone = grid.tonesOf(place[0])[place[1]];
    const ink =
      typeof tone === 'number' ? (`ink-${tone}` as const) : tone === 'unfilled' && 'muted';
    return fitted(
      { ...spotIn(pane, place), width: cell.width + 2 },
      grid.textAt(...place) ?? '',
      ink,
      tone === 'unfilled' && 'pale',
      written.has(String(place)) && 'bold',
    );
  };
  const outside =
    current &&
    !holds(pane, current) &&
    holds(
      { ...pane, rows: [rows[0] - 1, rows[1] + 1], columns: [columns[0] - 1, columns[1] + 1] },
      current,
    );
  return present([
    ...fillMarks(grid, pane),
    path(
      boxes(
        inside(grid.written).filter(
          ([row, column]) => typeof grid.tonesOf(row)[column] !== 'number',
        ),
      ),
      'written',
    ),
    path(isLegible ? boxes(cells) : outlineOf(pane, rows, columns), 'outlined', 'fine'),
    ...(grid.isWalk ? trailsOf(grid, pane).map((d) => path(d, 'trail', !isLegible && 'fine')) : []),
    ...cells.map(textOf),
    isLegible && !grid.isWalk && path(boxes(inside(grid.trail)), 'waiting'),
    path(boxes(inside(grid.written)), 'changed'),
    ...(isLegible
      ? inside(grid.read).map((place) => boxAt(inset(place, 4), 8, 'hollow', 'read'))
      : []),
    ...inside(grid.hits).map((place) =>
      boxAt(inset(place, isLegible ? 4 : -2), 8, 'hollow', 'hit'),
    ),
    ...grid.undone.flatMap(({ place, text }) =>
      holds(pane, place) ? takenAway(spotIn(pane, place), text) : [],
    ),
    region && path(outlineOf(pane, ...region), 'lit'),
    current &&
      holds(pane, current) &&
      boxAt(inset(current, isLegible ? -1 : -4), 2, 'hollow', 'lit', 'heavy'),
    outside && isLegible && boxAt(inset(current, 6), 2, 'hollow', 'waiting', 'unmade'),
    ...(isLegible ? axisMarks(grid, pane) : []),
  ]);
}

/** As many as fit, around a place. It turns by half a page, so that most steps leave it still. */
function around(at: number, length: number, fit: number): Range {
  const count = clamp(Math.floor(fit), 3, Math.max(length, 3));
  const half = count >> 1;
  const first = clamp(Math.floor((at - half / 2) / half) * half, 0, Math.max(length - count, 0));
  return [first, Math.min(first + count, length) - 1];
}

export function gridSketch(grid: GridFigure, room: Size): Sketch {
  const { rows, columns, widest } = grid;
  const [across, down] = [room.width - 2 * LEFT - POINTER, room.height - TOP - POINTER - 3];
  const narrowest = Math.min(widest * SMALL_FONT + 5, 70);
  const side = Math.min(across / columns, down / rows, MOST_CELL);
  const isWhole =
    Math.max(rows, columns) <= 8 || (side >= LEAST_CELL && across / columns >= narrowest);
  const height = isWhole ? Math.max(side, LEAST_CELL + 3) : LEAST_CELL + 3;
  const cell = {
    width: Math.max(
      height,
      narrowest,
      Math.min(widest * FONT + 8, isWhole ? across / columns : 0, 80),
    ),
    height,
  };
  const all = { rows: [0, rows - 1], columns: [0, columns - 1] } as const;
  const dot = isWhole ? 0 : Math.min((room.height - 4) / rows, room.width / 2 / columns);
  const left = isWhole ? LEFT : dot * columns + GAP + LEFT;
  const [row = 0, column = 0] =
    grid.current ?? grid.written[0] ?? grid.region?.map(([first]) => first) ?? [];
  const part = {
    rows: around(row, rows, down / height),
    columns: around(
      column,
      columns,
      Math.min((room.width - left - LEFT - POINTER) / cell.width, 12),
    ),
  };
  const pane: Pane = { x: left, y: TOP + 2, cell, ...(isWhole ? all : part) };
  const overview: Pane = { x: 0, y: 2, cell: { width: dot, height: dot }, ...all };
  const size = {
    width: each(pane.columns).length * cell.width,
    height: each(pane.rows).length * cell.height,
  };
  const spots = each(pane.rows).flatMap((row) =>
    each(pane.columns).map(
      (column) => [placeName(grid.ownerOf(row), column), spotIn(pane, [row, column])] as const,
    ),
  );
  return {
    width: left + size.width + LEFT + POINTER,
    height: Math.max(TOP + size.height + POINTER + 3, dot * rows + 4),
    marks: [
      ...(isWhole
        ? []
        : [
            ...paneMarks(grid, overview),
            path(outlineOf(overview, pane.rows, pane.columns), 'changed'),
          ]),
      box(left + size.width / 2, pane.y + size.height / 2, size, 0),
      ...paneMarks(grid, pane),
    ],
    spots: new Map(spots),
  };
}
