import { clamp } from '../../trace/lists';

/** How far out of sight a row that was drawn may go before it is dropped. */
const SLACK = 4;

/**
 * Tells which rows to draw, given those in sight. A recursion goes up and down all the time, so
 * the range lags behind, or the same row at its edge would be made and dropped again and again.
 */
export function nearRows(): (
  firstInSight: number,
  lastInSight: number,
) => (row: number) => boolean {
  let [first, last] = [Infinity, -Infinity];
  return (firstInSight, lastInSight) => {
    first = clamp(first, firstInSight - SLACK, firstInSight);
    last = clamp(last, lastInSight, lastInSight + SLACK);
    return (row) => row >= first && row <= last;
  };
}
