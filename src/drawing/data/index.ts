import { clamp } from '../../trace/lists';
import { label, type Mark, type Size } from '../marks';
import { textWidth } from '../text';
import { arraySketch, type ArrayFigure } from './array';
import { gridSketch } from './grid';
import type { GridFigure } from './grid-figure';
import { networkSketch } from './network';
import type { NetworkFigure } from './network-figure';
import { FONT, SMALL_FONT, type Point, type Sketch, type Spot } from './sketch';
import { CAPTION_HEIGHT, CELL_HEIGHT, cellWidthOf, END_ROOM, STRIP_HEIGHT } from './strip';
import { stripSketch, windowOf, type Strip } from './strip';
import { turtleSketch, type TurtleFigure } from './turtle';

/** All that a picture of data says, before it has a size. */
export type Figure = ArrayFigure | GridFigure | NetworkFigure | TurtleFigure;

/** A sketch in its place: it is scaled, and then moved by `x` and `y`. */
export interface Layer extends Point {
  readonly scale: number;
  readonly marks: readonly Mark[];
}

export interface Composition {
  readonly layers: readonly Layer[];
  readonly spots: ReadonlyMap<string, Spot>;
}

const [PADDING, GAP] = [4, 6];
/** Beside a grid or graph, the share of the width that goes to the strips. */
const SIDE_SHARE = 0.42;
/** With less room for the main figure, the strips give way. */
const LEAST_MAIN = { width: 215, height: 84 };
const [NOTE_HEIGHT, LEAST_NOTED] = [14, 120];

function sketchOf(figure: Figure, room: Size): Sketch {
  if (figure.kind === 'array') return arraySketch(figure, room);
  if (figure.kind === 'grid') return gridSketch(figure, room);
  return figure.kind === 'turtle' ? turtleSketch(figure, room) : networkSketch(figure, room);
}

const nameWidth = ({ name }: Strip): number => textWidth(name, FONT) + 7;

/** Strips with their names, in a row or one under another. Each gets its share of a row. */
function stripsSketch(strips: readonly Strip[], room: Size, inRow: boolean): Sketch {
  const marks: Mark[] = [];
  const spots = new Map<string, Spot>();
  const need = (strip: Strip, cells: number): number =>
    nameWidth(strip) + 2 * END_ROOM + cells * cellWidthOf(strip);
  const wish = (strip: Strip): number => need(strip, Math.max(strip.capacity, 1));
  const total = strips.reduce((sum, strip) => sum + wish(strip), 0);
  // A column that must shrink to fit the height gains width by it.
  const column = room.width * Math.max((strips.length * STRIP_HEIGHT) / room.height, 1);
  let [x, y, width] = [0, 0, 0];
  for (const strip of strips) {
    const share = inRow ? (wish(strip) * room.width) / total : column;
    const own = Math.max(Math.min(wish(strip), share), need(strip, Math.min(strip.capacity, 3)));
    const window = windowOf(strip, own - nameWidth(strip), cellWidthOf(strip));
    const sketch = stripSketch(strip, window, x + nameWidth(strip), y);
    marks.push(
      label(x + 4, y + CAPTION_HEIGHT + CELL_HEIGHT / 2, strip.name, FONT, 'start', 'bold'),
      ...sketch.marks,
    );
    for (const [name, spot] of sketch.spots ?? []) spots.set(name, spot);
    const end = x + nameWidth(strip) + Math.max(sketch.width, 2 * END_ROOM);
    width = Math.max(width, end);
    if (inRow) x = end;
    else y += STRIP_HEIGHT;
  }
  return { width, height: inRow ? STRIP_HEIGHT : y, marks, spots };
}

/**
 * A figure, and the strips that go with it. `strips` is absent if the run never has any, since their
 * room is kept at every step.
 */
export function compose(
  figure: Figure,
  strips: readonly Strip[] | undefined,
  whole: Size,
  mostZoom: number,
): Composition {
  const note = 'note' in figure && whole.height >= LEAST_NOTED ? figure.note : undefined;
  const room = {
    width: whole.width - 2 * PADDING,
    height: whole.height - 2 * PADDING - (note ? NOTE_HEIGHT : 0),
  };
  const isLow = room.height < LEAST_MAIN.height + STRIP_HEIGHT + 2 * GAP;
  const isBeside = figure.kind === 'grid' || figure.kind === 'graph' || isLow;
  const side = isBeside ? room.width * SIDE_SHARE : 0;
  const below = isBeside
    ? 0
    : clamp(room.height * 0.3, STRIP_HEIGHT * 0.9, STRIP_HEIGHT * mostZoom);
  const left = { width: room.width - side, height: room.height - below - (isBeside ? 0 : GAP) };
  const hasStrips =
    strips !== undefined && left.width >= LEAST_MAIN.width && left.height >= LEAST_MAIN.height;
  const layers: Layer[] = [];
  const spots = new Map<string, Spot>();

  function place(sketch: Sketch, corner: Point, { width, height }: Size, most: number): number {
    const scale = Math.min(width / sketch.width, height / sketch.height, most);
    const x = PADDING + corner.x + (width - sketch.width * scale) / 2;
    const y = PADDING + corner.y + (height - sketch.height * scale) / 2;
    layers.push({ x, y, scale, marks: sketch.marks });
    for (const [name, spot] of sketch.spots ?? []) {
      const size = { width: spot.width * scale, height: spot.height * scale };
      spots.set(name, { x: x + spot.x * scale, y: y + spot.y * scale, ...size });
    }
    return scale;
  }

  const main = hasStrips ? left : room;
  const sketch = sketchOf(figure, main);
  // What is to spare goes around the two, and not between them.
  const spare =
    hasStrips && !isBeside ? Math.max(main.height - sketch.height * mostZoom - GAP, 0) : 0;
  const scale = place(sketch, { x: 0, y: 0 }, main, mostZoom);
  if (hasStrips && strips.length > 0) {
    const own = isBeside
      ? { width: side, height: room.height }
      : { width: room.width, height: below };
    const corner = isBeside
      ? { x: left.width, y: 0 }
      : { x: 0, y: room.height - below - spare / 2 };
    place(stripsSketch(strips, own, !isBeside), corner, own, Math.max(scale * 0.85, 1));
  }
  if (note)
    layers.push({
      x: 0,
      y: 0,
      scale: 1,
      marks: [label(whole.width / 2, whole.height - NOTE_HEIGHT + 3, note, SMALL_FONT, 'muted')],
    });
  return { layers, spots };
}
