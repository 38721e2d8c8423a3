import { readOrdinal } from '../trace/ordinal';
import { Refusal } from '../trace/refusal';
import type { Run } from './run';

declare module '../trace/refusal' {
  interface Problems {
    'step-and-move': object;
  }
}

/** A place in a run as it is typed: a step, or the step that has just made a move. */
export interface PlaceText {
  readonly step?: string;
  readonly move?: string;
}

/** The step that is meant, if one is given. */
export function readPlace(
  { trace, subject: { moves } }: Run,
  { step, move }: PlaceText,
): bigint | undefined {
  if (step !== undefined && move !== undefined) throw new Refusal({ code: 'step-and-move' });
  if (step !== undefined) return readOrdinal(step, 'step', trace.root.totals.steps);
  if (move === undefined) return undefined;
  const number = readOrdinal(move, 'move', moves?.count ?? 0n);
  return moves?.stepOf(number);
}
