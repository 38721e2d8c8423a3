// Whether a comparison can still change its outcome, by how its two sides move down the stack.
import { itemAt } from '../../trace/lists';
import { deeperHalf } from './descent';
import type { Comparison } from './tests';

/** The ways in which a test is missed, the most telling first. */
export const MISSES = ['past', 'stride', 'nears', 'passed', 'away', 'still'] as const;
export type Miss = (typeof MISSES)[number];

/** `at` is the first of the gaps to show it. */
export type Trend = { readonly miss: Miss; readonly at: number } | 'approaches' | 'unknown';

/** A gap below this that keeps shrinking closes only when the number runs out of digits. */
const VANISHING = 1e-30;
/** No recursion jumps so far back on purpose. */
const WRAP = 2 ** 31;

export function trendOf({ holds, isEquality }: Comparison, gaps: readonly number[]): Trend {
  const tail = deeperHalf(gaps);
  const [first, last] = [itemAt(gaps, 0), itemAt(gaps, gaps.length - 1)];
  const strides = tail.slice(1).map((gap, at) => gap - itemAt(tail, at));
  if (tail.some((gap) => Math.sign(gap) !== Math.sign(last))) return 'unknown';
  if (strides.every((stride) => stride * Math.sign(last) >= 0)) {
    const changed = gaps.findIndex((gap) => (isEquality ? gap === 0 : holds(gap) !== holds(first)));
    if (changed >= 0) return { miss: 'passed', at: changed };
    const crossed = gaps.findIndex((gap) => gap * first < 0);
    if (crossed >= 0) return { miss: 'past', at: crossed };
    const moved = gaps.findIndex((gap, at) => Math.abs(gap) > Math.abs(gaps[at - 1] ?? gap));
    return moved >= 0 ? { miss: 'away', at: moved } : { miss: 'still', at: 1 };
  }
  if (strides.some((stride) => stride * Math.sign(last) > 0)) return 'unknown';
  if (Math.abs(last) < VANISHING)
    return { miss: 'nears', at: gaps.findIndex((gap) => !Number.isInteger(gap)) };
  const stride = itemAt(strides, 0);
  // An unsigned number that passes 0 starts again from its top.
  const wrapped = gaps.findIndex(
    (gap, at) => (gap - (gaps[at - 1] ?? gap)) * Math.sign(last) > WRAP,
  );
  if (wrapped >= 0) return { miss: 'past', at: wrapped };
  const isEven = Number.isInteger(stride) && strides.every((other) => other === stride);
  return isEquality && isEven && last % stride !== 0 ? { miss: 'stride', at: 1 } : 'approaches';
}
