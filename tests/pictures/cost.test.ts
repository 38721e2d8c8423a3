import { expect, test } from 'vitest';
import { costOf } from '../../src/analysis/cost';
import { costTable } from '../../src/subjects/pictures/cost';
import { en } from '../../src/wording/en';
import { traced } from '../support/traced';
import { example } from './support';

const js = (code) => traced('javascript', code);
const QUICKSORT = `function sort(a, low, high) {
  if (low >= high) return;
  let i = low;
  for (let j = low; j < high; j++) {
    if (a[j] < a[high]) [a[i], a[j], i] = [a[j], a[i], i + 1];
  }
  [a[i], a[high]] = [a[high], a[i]];
  sort(a, low, i - 1);
  sort(a, i + 1, high);
}`;

test('the levels of merge sort write equally much', async () => {
  const { levels } = costOf((await example('merge-sort.js')).trace);
  // Each level makes slices of all eight, and merges all eight.
  expect(levels.map(({ calls, size, writes }) => [calls, size[0], writes])).toEqual([
    [1, 8, 16],
    [2, 4, 16],
    [4, 2, 16],
    [8, 1, 0],
  ]);
});

test('quicksort on sorted input is a staircase', async () => {
  const { levels } = costOf((await js(`${QUICKSORT}\nsort([1, 2, 3, 4, 5, 6], 0, 5);`)).trace);
  expect(levels.map(({ writes }) => writes)).toEqual([12, 10, 8, 6, 4, 0]);
});

test('the steps of all levels are those of the outermost call', async () => {
  const { trace } = await example('queens.js');
  const outermost = trace.root.body.find((item) => item.name === 'place');
  const steps = costOf(trace).levels.reduce((sum, level) => sum + level.steps, 0);
  expect(BigInt(steps)).toBe(outermost.totals.steps);
});

const ruled = (head, body, call) =>
  `function f(${head}) {\n${body.replaceAll('; ', ';\n')}\n}\n${call};`;
const NUMBERS = 'const a = [...Array(64).keys()];';

test.for([
  ['merge-sort.js', 'T(n) = 2·T(n/2) + c·n', 'Θ(n log n)'],
  ['merge-sort.py', 'T(n) = 2·T(n/2) + c·n', 'Θ(n log n)'],
  ['maximum.js', 'T(n) = 2·T(n/2) + c', 'Θ(n)'],
  ['factorial.js', 'T(n) = T(n − 1) + c', 'Θ(n)'],
  ['hanoi.py', 'T(n) = 2·T(n − 1) + c', 'Θ(2ⁿ)'],
  ['fast-power.js', 'T(n) = T(n/2) + c', 'Θ(log n)'],
  ['binary-search.js', 'T(n) = T(n/2) + c', 'Θ(log n)'],
  ['fibonacci.js'],
  ['fibonacci-memo.js'],
  ['quicksort.js'],
  ['flood-fill.js'],
  ['permutations.js'],
  [`${QUICKSORT}\nsort([1, 2, 3, 4, 5, 6], 0, 5);`, 'T(n) = T(n − 1) + c·n', 'Θ(n²)'],
  [
    NUMBERS +
      ruled(
        'lo, hi',
        'if (lo > hi) return; const m = (lo + hi) >> 1; return a[m] < 20.5 ? f(m + 1, hi) : f(lo, m - 1)',
        'f(0, 63)',
      ),
    'T(n) = T(n/2) + c',
    'Θ(log n)',
  ],
  [
    ruled('n', 'if (n < 2) return; f(n / 2); f(n / 2); f(n / 2)', 'f(16)'),
    'T(n) = 3·T(n/2) + c',
    'Θ(n^log₂3)',
  ],
  [
    ruled('n', 'if (n < 2) return; for (let i=0;i<n*n;i++) {}; f(n / 2)', 'f(32)'),
    'T(n) = T(n/2) + f(n)',
  ],
  [
    ruled('n', 'if (n < 2) return; for (let i=1;i<n;i*=2) {}; f(n / 2); f(n / 2)', 'f(8)'),
    'T(n) = 2·T(n/2) + f(n)',
  ],
  [
    ruled(
      'n',
      'if (!n) return; let s = 0; for (let i=0;i<n;i++)\nfor (let j=0;j<i;j++)\ns++; f(n - 1)',
      'f(4)',
    ),
    'T(n) = T(n − 1) + f(n)',
  ],
  [
    ruled(
      'n',
      'if (!n) return [0]; const out = []; for (const s of f(n - 1)) {\nout.push(s); out.push(s)\n}; return out',
      'f(3)',
    ),
    'T(n) = T(n − 1) + f(n)',
  ],
  [
    ruled(
      'n',
      'if (n < 2) return; let s = 0; for (let i=1;i<n;i*=2) {\ns++; s++; s++\n}; f(n / 2); f(n / 2)',
      'f(8)',
    ),
    'T(n) = 2·T(n/2) + f(n)',
  ],
  [ruled('n', 'if (n > 0) f(n - 2)', 'f(10)')],
  [ruled('n', 'if (n > 0) f(n - 1)', 'f(2)')],
])('%s has the recurrence %s, which sums to %s', async ([program, recurrence, growth]) => {
  const { trace } = await (program.includes('\n') ? js(program) : example(program));
  const formulas = [recurrence, growth && `T(n) = ${growth}`].filter(Boolean);
  expect(costTable(trace, en).formulas).toEqual(formulas);
});

test.for([
  'sum(range(n))',
  '[i * j for i in range(n) for j in range(n)]',
  'n in ITEMS',
  'len(ITEMS[:n])',
])('work that hides in %s leaves the recurrence unsummed', async (work) => {
  const code = `ITEMS = list(range(9))\ndef f(n):\n  if n:\n    ${work}\n    f(n - 1)\nf(6)`;
  expect(costTable((await traced('python', code)).trace, en).formulas).toEqual([
    'T(n) = T(n − 1) + f(n)',
  ]);
});

test('a library function of JavaScript leaves it unsummed too', async () => {
  const { trace } = await js(
    NUMBERS + ruled('n', 'if (!n) return; a.includes(n); f(n - 1)', 'f(6)'),
  );
  expect(costTable(trace, en).formulas).toEqual(['T(n) = T(n − 1) + f(n)']);
});

test('a generator that goes on is no new call', async () => {
  const { trace } = await js('function* f(n) { yield n; if (n) yield* f(n - 1); }\n[...f(2)];');
  expect(costTable(trace, en).total.calls).toBe('3');
});

test('calls stand against distinct calls', async () => {
  const notes = async (file) => costTable((await example(file)).trace, en).notes[0];
  expect(await notes('fibonacci.js')).toBe('15 calls, of which 6 distinct by their arguments.');
  expect(await notes('fibonacci-memo.js')).toBe('9 calls, of which 6 distinct by their arguments.');
});
