// An array as cells, with its bars above them or its ladder below.
import { clamp } from '../../trace/lists';
import { label, path, present, type Size } from '../marks';
import { barMarks } from './bars';
import { ladderMarks, RUNG_PITCH, type Rung } from './ladder';
import { rectangle, SMALL_FONT, type Sketch } from './sketch';
import {
  CAPTION_HEIGHT,
  cellWidthOf,
  END_ROOM,
  STRIP_HEIGHT,
  stripSketch,
  windowOf,
} from './strip';
import type { Strip } from './strip';

export interface Ladder {
  readonly rows: number;
  /** If calls get slices, the first row is the array itself, which needs no cells of its own. */
  readonly holdsArray: boolean;
  /** Those that are as wide as so many items, and all that are on the stack. */
  rungs(leastSize: number): readonly Rung[];
}

export interface ArrayFigure {
  readonly kind: 'array';
  readonly strip: Strip;
  readonly hasBars: boolean;
  readonly ladder?: Ladder;
}

const [LEAST_BARS, MOST_BARS] = [36, 170];
/** Cells are wider where there is room, so that the names of pointers fit under them. */
const ROOMY_CELL = 40;
/** In a ladder too fine for text, a narrower part is not drawn. */
const LEAST_BAND = 3;

export function arraySketch({ strip, hasBars, ladder }: ArrayFigure, room: Size): Sketch {
  const inner = room.width - 2 * END_ROOM;
  const capacity = Math.max(strip.capacity, 1);
  const cell = Math.max(cellWidthOf(strip), Math.min(inner / capacity, ROOMY_CELL));
  const window = windowOf(strip, room.width, cell);
  const isWhole = window.count >= capacity;
  const pitch = isWhole ? cell : inner / capacity;
  const width = isWhole ? capacity * cell + 2 * END_ROOM : room.width;
  const above = hasBars ? clamp(room.height - STRIP_HEIGHT, LEAST_BARS, MOST_BARS) : 0;
  const hasCells = !(ladder?.holdsArray && isWhole);
  const cells = hasCells ? stripSketch(strip, window, 0, above) : undefined;
  const top = above + (cells?.height ?? CAPTION_HEIGHT);
  const rows = ladder?.rows ?? 0;
  // A few rows keep their text, and the whole picture shrinks instead.
  const rise = clamp(
    (room.height - top) / (rows || 1),
    isWhole && rows <= 6 ? RUNG_PITCH - 4 : 0.01,
    RUNG_PITCH,
  );
  const indexes = hasCells ? [] : Array.from({ length: strip.length }, (_, index) => index);
  const lens = rectangle(
    END_ROOM + window.first * pitch - 1,
    above - 5,
    Math.min(window.count, capacity) * pitch + 2,
    3,
  );
  const marks = present([
    ...(hasBars ? barMarks(strip, { x: END_ROOM, y: 2 }, pitch, above - 10) : []),
    hasBars && !isWhole && path(lens, 'inked'),
    ...(cells?.marks ?? []),
    ...indexes.map((index) =>
      label(END_ROOM + (index + 0.5) * cell, 7, strip.captionAt(index), SMALL_FONT, 'muted'),
    ),
    ...(ladder
      ? ladderMarks(ladder.rungs(LEAST_BAND / pitch), { x: END_ROOM, y: top }, pitch, rise)
      : []),
  ]);
  return { width, height: top + rows * rise, marks, spots: cells?.spots };
}
