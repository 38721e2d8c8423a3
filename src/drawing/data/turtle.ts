// What turtles have drawn by a step, over a faint copy of what they will draw.
import { color, gray } from 'd3-color';
import { countWhile, itemAt, memoised } from '../../trace/lists';
import type { Stroke, StrokeRow } from '../../trace/usage';
import { box, label, path, present, type Mark, type Paint, type Size } from '../marks';
import type { Sketch } from './sketch';

export interface TurtleFigure {
  readonly kind: 'turtle';
  readonly strokes: readonly Stroke[];
  readonly step: number;
  /** The first and last step of the selected call. */
  readonly lit?: readonly [first: number, last: number];
}

const MARGIN = 14;
const MAX_ZOOM = 4;

/** Tk has shades such as `red3` and `gray50`. The first is drawn as its base colour. */
function cssColour(name: string): string {
  const [, base = name, shade] = /^([a-z]+)(\d+)$/.exec(name) ?? [];
  const grey = /^gr[ae]y$/.test(base) && shade ? gray(Number(shade)) : undefined;
  return (grey ?? color(base.replace('navyblue', 'navy')) ?? gray(50)).formatHex();
}

const surveyOf = memoised((strokes: readonly Stroke[]) => {
  let [left, right, top, bottom] = [Infinity, -Infinity, -Infinity, Infinity];
  const isInked = ([kind]: StrokeRow): boolean => kind !== 'pose';
  const inked = strokes.filter(({ row }) => isInked(row) && row[4].length > 0);
  for (const { row } of inked.length > 0 ? inked : strokes) {
    const [kind, , , size, points, text = ''] = row;
    const reach = kind === 'dot' || kind === 'line' ? size / 2 : 0;
    for (let at = 0; at + 1 < points.length; at += 2) {
      const [x, y] = [itemAt(points, at), itemAt(points, at + 1)];
      [left, right] = [
        Math.min(left, x - reach),
        Math.max(right, x + reach + text.length * size * 0.6),
      ];
      [bottom, top] = [Math.min(bottom, y - reach), Math.max(top, y + reach + (text ? size : 0))];
    }
  }
  // Black on white follows the theme. Any other colour needs the paper that it was chosen for.
  const isColoured = strokes.some(
    ({ row }) =>
      isInked(row) &&
      row[2] !== '' &&
      cssColour(row[2]) !== (row[0] === 'paper' ? '#ffffff' : '#000000'),
  );
  const bounds =
    left <= right ? { left, right, top, bottom } : { left: 0, right: 0, top: 0, bottom: 0 };
  return { ...bounds, isColoured, shapes: { zoom: 0, all: [] as string[] } };
});

/** The strokes that are still on the paper, lowest first. A fill lies under its own outline. */
function standing(strokes: readonly Stroke[], count: number): number[] {
  let order: number[] = [];
  for (let at = 0; at < count; at++) {
    const [kind, pen, , size] = itemAt(strokes, at).row;
    if (kind === 'clear')
      order = order.filter((other) => pen >= 0 && itemAt(strokes, other).row[1] !== pen);
    else if (kind === 'fill')
      order.splice(order.findLastIndex((other) => other < at - size) + 1, 0, at);
    else if (kind !== 'pose' && kind !== 'paper') order.push(at);
  }
  return order;
}

export function turtleSketch({ strokes, step, lit }: TurtleFigure, room: Size): Sketch {
  const { left, right, top, bottom, isColoured, shapes } = surveyOf(strokes);
  const zoom = Math.max(
    Math.min(
      (room.width - 2 * MARGIN) / (right - left),
      (room.height - 2 * MARGIN) / (top - bottom),
      MAX_ZOOM,
    ),
    1e-9,
  );
  const size = {
    width: (right - left) * zoom + 2 * MARGIN,
    height: (top - bottom) * zoom + 2 * MARGIN,
  };
  const [xOf, yOf] = [(x = 0) => MARGIN + (x - left) * zoom, (y = 0) => MARGIN + (top - y) * zoom];
  if (shapes.zoom !== zoom) {
    shapes.zoom = zoom;
    shapes.all = strokes.map(({ row: [kind, , , , points] }) =>
      kind === 'line' || kind === 'fill'
        ? points
            .map((value, at) =>
              at % 2 ? yOf(value).toFixed(1) : `${at ? 'L' : 'M'}${xOf(value).toFixed(1)},`,
            )
            .join('')
        : '',
    );
  }
  const upTo = (last: number): number => countWhile(strokes, (stroke) => stroke.step <= last);
  const between = (from: number, to?: number): string => shapes.all.slice(from, to).join('');
  const done = upTo(step);
  const paint = (part: keyof Paint, name: string): Paint =>
    isColoured ? { [part]: cssColour(name) } : {};

  const marks: Mark[] = [];
  /** Lines of one look are one path, until something else is drawn over them. */
  let lines = new Map<string, { row: StrokeRow; d: string }>();
  function flush(): void {
    for (const { row, d } of lines.values())
      marks.push({
        ...path(d, 'penned'),
        paint: { ...paint('stroke', row[2]), 'stroke-width': Math.max(row[3] * zoom, 1) },
      });
    lines = new Map();
  }
  for (const at of standing(strokes, done)) {
    const { row } = itemAt(strokes, at);
    const [kind, , colour, width, [x, y], text = ''] = row;
    const d = itemAt(shapes.all, at);
    if (kind === 'line') {
      const look = `${colour} ${width}`;
      lines.set(look, { row, d: (lines.get(look)?.d ?? '') + d });
      continue;
    }
    flush();
    const across = width * zoom;
    const mark =
      kind === 'fill'
        ? path(`${d}z`, 'inked', 'even-odd')
        : kind === 'dot'
          ? box(xOf(x), yOf(y), { width: across, height: across }, across / 2, 'inked')
          : label(xOf(x), yOf(y) - across / 2, text, across, 'start');
    marks.push({ ...mark, paint: paint('fill', colour) });
  }
  flush();

  const poses = new Map<number, StrokeRow>();
  let paper = 'white';
  for (let at = 0; at < done; at++) {
    const { row } = itemAt(strokes, at);
    if (row[0] === 'pose') poses.set(row[1], row);
    else if (row[0] === 'paper') paper = row[2];
    else if (row[0] === 'clear' && row[1] < 0) poses.clear();
  }
  const turtles = [...poses.values()].flatMap(([, , , isShown, [x, y, heading = 0]]) => {
    const corner = (turn: number, reach: number): string => {
      const angle = ((heading + turn) * Math.PI) / 180;
      return `${xOf(x) + reach * Math.cos(angle)},${yOf(y) - reach * Math.sin(angle)}`;
    };
    return isShown
      ? path(
          `M${corner(0, 9)}L${corner(135, 8)}L${corner(180, 2)}L${corner(-135, 8)}z`,
          'accent',
          'parted',
        )
      : [];
  });
  return {
    ...size,
    marks: present([
      isColoured && {
        ...box(size.width / 2, size.height / 2, size, 6),
        paint: paint('fill', paper),
      },
      path(between(done), 'outlined', 'pale'),
      lit && path(between(upTo(lit[0] - 1), upTo(lit[1])), 'glow'),
      ...marks,
      lit && !isColoured && path(between(upTo(lit[0] - 1), Math.min(upTo(lit[1]), done)), 'arrow'),
      ...turtles,
    ]),
  };
}
