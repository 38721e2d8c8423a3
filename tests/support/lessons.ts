import { stopView } from '../../src/subjects/lesson/model';
import { USUAL_VIEW } from '../../src/subjects/view-state';

/** A lesson with a stop for each run, step and whatever else is given. */
export function lessonOf(...given) {
  const runs = [...new Set(given.map(({ run }) => run))];
  return {
    title: 'A lesson',
    runs: new Map(runs.map((run, at) => [String(at), run])),
    stops: given.map(({ run, step = 1, view, ...rest }, at) => ({
      id: String(at),
      title: `Stop ${at + 1}`,
      note: '',
      run: String(runs.indexOf(run)),
      view: stopView({ ...USUAL_VIEW, step: BigInt(step), ...view }),
      ...rest,
    })),
  };
}

export const QUICKSORT = `function quicksort(a, low, high) {
  if (low < high) {
    const p = partition(a, low, high);
    quicksort(a, low, p - 1);
    quicksort(a, p + 1, high);
  }
}
function partition(a, low, high) {
  let i = low;
  for (let j = low; j < high; j++) {
    if (a[j] < a[high]) {
      [a[i], a[j]] = [a[j], a[i]];
      i++;
    }
  }
  [a[i], a[high]] = [a[high], a[i]];
  return i;
}
const numbers = [52, 17, 85, 24, 63, 9];
quicksort(numbers, 0, 5);
`;

export const FIBONACCI = `function fib(n) {
  if (n < 2) return n;
  const first = fib(n - 1);
  const second = fib(n - 2);
  return first + second;
}
console.log(fib(5));
`;
