/** Rows come and go this many at a time. */
const BAND = 4;

/**
 * Whether a row shares a band with those in sight. A recursion goes up and down all the time, and
 * this keeps it from making and dropping the same row at the edge again and again.
 */
export function isNearBand(row: number, firstInSight: number, lastInSight: number): boolean {
  const band = Math.floor(row / BAND);
  return band >= Math.floor(firstInSight / BAND) && band <= Math.floor(lastInSight / BAND);
}
