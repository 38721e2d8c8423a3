/*
 * A row for each level. A call's part appears as it is entered, and turns into what it leaves.
 *
 *    38  27  43   3
 *   ╭──────╮╭──────╮
 *    27  38  43   3      the left call has returned; the right one runs
 *   ╭──╮╭──╮╭──╮
 *    38  27  43
 */
import { path, type Mark } from '../marks';
import type { CallState } from '../outline';
import { boxAt, fitted, rectangle, type Point } from './sketch';

export interface Rung {
  /** From 0. */
  readonly row: number;
  readonly first: number;
  readonly size: number;
  readonly state: CallState;
  /** Its items, or the one text that stands for all of it. */
  texts(): readonly string[];
}

export const RUNG_PITCH = 29;
/** A narrower item holds no text. */
const LEAST_TEXT = 20;
const INSET = 2.5;
const BAND_ROLES = {
  future: 'to-come',
  finished: 'success',
  waiting: 'waiting',
  running: 'accent',
} as const;

function rungMarks(
  { row, first, size, state, texts }: Rung,
  { x, y }: Point,
  pitch: number,
  rise: number,
): Mark[] {
  const middle = y + (row + 0.5) * rise;
  const spot = {
    x: x + (first + size / 2) * pitch,
    y: middle,
    width: size * pitch - 2 * INSET,
    height: rise - 6,
  };
  if (state === 'future') return [boxAt(spot, 5, 'outlined', 'future')];
  const items = texts();
  const ink = state === 'running' ? 'reversed' : state === 'finished' && 'success';
  const cell = (size * pitch) / items.length;
  return [
    boxAt(spot, 5, state === 'finished' ? 'remembered' : state, state === 'finished' && 'fine'),
    ...items.map((text, index) =>
      fitted(
        { ...spot, x: x + first * pitch + (index + 0.5) * cell, width: cell },
        text,
        ink,
        state === 'running' && 'bold',
      ),
    ),
  ];
}

/** From a corner. `pitch` is the width that an item has, and `rise` the height of a row. */
export function ladderMarks(
  rungs: readonly Rung[],
  corner: Point,
  pitch: number,
  rise: number,
): Mark[] {
  const isLegible = pitch >= LEAST_TEXT && rise >= LEAST_TEXT;
  // State by state, so that where parts overlap, those on the stack lie on top.
  return Object.entries(BAND_ROLES).flatMap(([state, role]) => {
    const own = rungs.filter((rung) => rung.state === state && rung.size > 0);
    if (isLegible) return own.flatMap((rung) => rungMarks(rung, corner, pitch, rise));
    const bands = own.map(({ row, first, size }) =>
      rectangle(
        corner.x + first * pitch,
        corner.y + row * rise,
        Math.max(size * pitch - 1, 1),
        rise * 0.75,
      ),
    );
    return path(bands.join(''), role);
  });
}
