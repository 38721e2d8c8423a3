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
