import type { Trace } from '../trace/model';
import { seek } from '../trace/position';

/** Enough columns to show a run's shape; a run with fewer steps gets one for each. */
const MAX_COLUMNS = 256;

/** The stack's depth along the run. Where a column spans many steps, the least depth among them. */
export function depthProfile(trace: Trace): number[] {
  const { steps } = trace.root.totals;
  const columns = Math.min(Number(steps), MAX_COLUMNS);
  const exact = steps <= MAX_COLUMNS;
  let before = seek(trace, steps > 0n ? 1n : 0n).frames;
  return Array.from({ length: columns }, (_, column) => {
    const { frames } = seek(trace, (steps * BigInt(column + 1)) / BigInt(columns));
    // The frames that live at both ends of a span live all through it.
    const throughout = frames.filter((frame, level) => before[level]?.entered === frame.entered);
    before = frames;
    return (exact ? frames : throughout).length;
  });
}

/** A slider rounds above 2^53, so a long run is scrubbed in this many notches. */
const MAX_NOTCHES = 10_000n;

export interface TimelineScale {
  readonly lastNotch: number;
  notchOf(step: bigint): number;
  stepAt(notch: number): bigint;
}

export function timelineScale(steps: bigint): TimelineScale {
  const span = steps > 1n ? steps - 1n : 1n;
  const notches = span < MAX_NOTCHES ? span : MAX_NOTCHES;
  return {
    lastNotch: Number(notches),
    notchOf: (step) => Number(((step - 1n) * notches + span / 2n) / span),
    stepAt: (notch) => 1n + (BigInt(notch) * span) / notches,
  };
}
