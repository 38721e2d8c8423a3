// The recurrence that a run's calls follow, where they plainly follow one.
import { groupsOf } from '../trace/groups';
import { itemAt } from '../trace/lists';

export interface Work {
  readonly steps: number;
  readonly reads: number;
  readonly writes: number;
}

/** One call: its size, what it did itself, and the sizes of the calls that it made. */
export interface Sample {
  readonly size: number;
  readonly work: Work;
  readonly parts: readonly number[];
}

/** T(n) = calls · T(n / divisor) + n^degree, where a divisor of 1 stands for n − 1. */
export interface Recurrence {
  readonly calls: number;
  readonly divisor: number;
  /** Absent if the work of a call is not plainly constant or linear. */
  readonly degree?: 0 | 1;
}

const DIVISORS = [1, 2, 3, 4];
/** Fewer sizes than this fit too many rules. */
const MIN_SIZES = 3;
/** How much the work of calls may differ through their branches alone. */
const BRANCH_STEPS = 3;
/** How far from a straight line the work may lie, as a share of it. */
const LINEAR_TOLERANCE = 0.4;
/** By what factor its slope may change steadily from one end to the other. */
const MOST_BEND = 1.2;

function divides(divisor: number, { size, parts }: Sample): boolean {
  if (divisor === 1) return parts.every((part) => part === size - 1);
  // A search leaves out the middle item.
  const [least, most] = [Math.floor((size - 1) / divisor), Math.ceil(size / divisor)];
  return parts.every((part) => least <= part && part <= most && part < size);
}

/** Whether the work rises ever faster with the size, or ever more slowly. */
function bends(points: readonly { size: number; work: number }[]): boolean {
  const means = groupsOf(points, ({ size }) => size).map((same) => ({
    size: itemAt(same, 0).size,
    work: same.reduce((sum, { work }) => sum + work, 0) / same.length,
  }));
  const slopes = means.slice(1).map(({ size, work }, at) => {
    const before = itemAt(means, at);
    return (work - before.work) / (size - before.size);
  });
  const steepens = (some: readonly number[]): boolean =>
    some.every((slope, at) => slope >= (some[at - 1] ?? slope)) &&
    itemAt(some, some.length - 1) > MOST_BEND * itemAt(some, 0);
  return steepens(slopes) || steepens(slopes.toReversed());
}

function degreeOf(samples: readonly Sample[]): Recurrence['degree'] {
  const points = samples
    .map(({ size, work }) => ({ size, work: work.steps + work.reads + work.writes }))
    .sort((one, other) => one.size - other.size || one.work - other.work);
  const [small, large] = [itemAt(points, 0), itemAt(points, points.length - 1)];
  const rises =
    points.every(({ work }, at) => work >= (points[at - 1]?.work ?? 0)) && large.work > small.work;
  if (!rises && points.every(({ work }) => Math.abs(work - small.work) <= BRANCH_STEPS)) return 0;
  const slope = (large.work - small.work) / (large.size - small.size);
  const isOnLine = ({ size, work }: typeof small): boolean =>
    Math.abs(work - small.work - slope * (size - small.size)) <= LINEAR_TOLERANCE * work;
  // A parabola is near its chord at both ends, but that chord is far below zero at size 0.
  const startsAtZero = small.work - slope * small.size > -small.work / 2;
  return slope >= 1 && startsAtZero && points.every(isOnLine) && !bends(points) ? 1 : undefined;
}

function ruleOf(samples: readonly Sample[]): Recurrence | undefined {
  const inner = samples.filter(({ parts }) => parts.length > 0);
  const calls = inner[0]?.parts.length ?? 0;
  if (new Set(inner.map(({ size }) => size)).size < MIN_SIZES) return undefined;
  if (inner.some(({ parts }) => parts.length !== calls)) return undefined;
  // Where a large call makes none, as when a cache answers it, the rule does not give the count.
  const smallest = inner.reduce((least, { size }) => Math.min(least, size), Infinity);
  if (calls > 1 && samples.some(({ size, parts }) => parts.length === 0 && size > smallest))
    return undefined;
  const [divisor, other] = DIVISORS.filter((each) =>
    inner.every((sample) => divides(each, sample)),
  );
  // Only n − 1 is exact, so it wins where the sizes are so small that halving would round to it.
  return divisor && (divisor === 1 || !other)
    ? { calls, divisor, degree: degreeOf(inner) }
    : undefined;
}

/** A call on nothing, such as one of quicksort's two on sorted input, need not count. */
export function recurrenceOf(samples: readonly Sample[]): Recurrence | undefined {
  const withoutEmpty = (): Sample[] =>
    samples.map((sample) => ({ ...sample, parts: sample.parts.filter((size) => size !== 0) }));
  return ruleOf(samples) ?? ruleOf(withoutEmpty());
}

export function recurrenceText({ calls, divisor, degree }: Recurrence): string {
  const inner = divisor === 1 ? 'n − 1' : `n/${divisor}`;
  const own = degree === undefined ? 'f(n)' : degree === 0 ? 'c' : 'c·n';
  return `T(n) = ${calls > 1 ? `${calls}·` : ''}T(${inner}) + ${own}`;
}

/** What it sums to. */
export function growthText({ calls, divisor, degree }: Recurrence): string | undefined {
  if (degree === undefined) return undefined;
  if (divisor === 1) return calls > 1 ? `Θ(${calls}ⁿ)` : degree === 0 ? 'Θ(n)' : 'Θ(n²)';
  if (calls === divisor ** degree) return degree === 0 ? 'Θ(log n)' : 'Θ(n log n)';
  if (calls === divisor || calls < divisor ** degree) return 'Θ(n)';
  return calls === divisor ** 2 ? 'Θ(n²)' : `Θ(n^log${'₀₁₂₃₄'.charAt(divisor)}${calls})`;
}
