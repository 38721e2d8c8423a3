const LONGEST_MS = 560;
/** Any quicker, and a flight is only a flicker, so the thing just appears. */
const SHORTEST_MS = 200;

/** A flight takes less time than the user left between the last two steps. */
export function flightTime(pause: number): number | undefined {
  const duration = Math.min(LONGEST_MS, pause * 0.85);
  return duration < SHORTEST_MS ? undefined : duration;
}
