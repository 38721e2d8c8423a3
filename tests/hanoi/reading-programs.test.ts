import { expect, test } from 'vitest';
import { openSavedTrace } from '../../src/formats/open';
import { saveTrace } from '../../src/formats/trace';
import { correct, openMoveList, openTrace } from '../../src/subjects/opening';
import type { Run } from '../../src/subjects/run';
import { TOP_LEVEL } from '../../src/trace/model';
import { seek } from '../../src/trace/position';
import { Recorder } from '../../src/trace/recorder';
import { judgeNaively, naiveSteps } from '../support/oracles';

/** A recursive call with these arguments, which prints these lines and may be cut. */
function runOf(args: (string | number)[], lines: string[], isCut = false) {
  const recorder = new Recorder({ share: false });
  recorder.enter({ name: TOP_LEVEL, args: {} }, { kind: 'call', site: 1 });
  recorder.enter({ name: 'f', args: { ...args } as never }, { kind: 'call', site: 1 });
  recorder.enter({ name: 'f', args: {} }, { kind: 'call', site: 1 });
  for (const line of lines) recorder.step({ kind: 'line', site: 1, output: `${line}\n` });
  while (!isCut && recorder.depth > 0)
    recorder.leave({ kind: 'return', site: 1 }, { end: 'returned' });
  const source = { kind: 'program', language: 'python', code: 'f()', input: '' } as const;
  return openTrace({
    source,
    root: recorder.finish(),
    ending: { reason: isCut ? 'step-limit' : 'finished' },
  });
}

const reopened = ({ trace }: Run) => openSavedTrace(saveTrace(trace));

const movesOf = (variant: string, disks: number) =>
  naiveSteps(variant, disks).flatMap(({ move }) => move ?? []);
const sentence = ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`;
const pair = ({ from, to }) => `${' ABC'.indexOf(from)} ${' ABC'.indexOf(to)}`;
const LETTERS = ["'A'", "'C'", "'B'"];

test.each(['classic', 'silent-base', 'swapped-first', 'swapped-second', 'move-first'])(
  'the output of %s is judged for the disks of its call',
  (variant) => {
    for (const disks of [2, 3, 4, 9]) {
      const moves = movesOf(variant, disks);
      const { diagnosis, task } = runOf([disks, ...LETTERS], moves.map(sentence)).subject.moves;
      const { verdict, firstIllegal } = judgeNaively(disks, moves);
      expect(task).toEqual({ disks, pegs: ['A', 'B', 'C'], from: 0, to: 2 });
      expect([diagnosis.verdict, diagnosis.illegal?.move ?? null]).toEqual([verdict, firstIllegal]);
      expect(runOf([disks, 1, 3, 2], moves.map(pair)).subject.moves.task.disks).toBe(disks);
    }
  },
);

test('a run that was cut is unfinished, and its moves fall on their steps', () => {
  const {
    trace,
    subject: { moves },
  } = runOf([6, 1, 3, 2], ['Start', ...movesOf('classic', 6).slice(0, 15).map(pair)], true);
  expect(moves.diagnosis).toEqual({ verdict: 'unfinished' });
  expect(moves.stepOf(2n)).toBe(6n);
  expect([4n, 5n, 6n].map((step) => moves.madeBy(seek(trace, step)))).toEqual([0n, 1n, 2n]);
});

test('corrections are checked, and saved with the trace', () => {
  const run = runOf([3, ...LETTERS], movesOf('classic', 3).map(sentence));
  expect(reopened(correct(run, { to: 'b' })).subject.moves.diagnosis.verdict).toBe('unfinished');
  expect(() => correct(run, { to: 'Z' })).toThrow('unknown-choice');
  expect(() => correct(run, { to: 'A' })).toThrow('pegs-equal');
  expect(() => correct(run, { disks: 'x' })).toThrow('disks-unreadable');
});

test('a program with two readings has no verdict until one is picked, which is saved', () => {
  const lines = movesOf('swapped-second', 3).map(({ from, to }) => `To ${to} from ${from}`);
  const run = runOf([3, ...LETTERS], lines);
  expect(run.subject.moves).toBeUndefined();
  const picked = reopened(correct(run, run.subject.unread.choices[1].corrections));
  expect(picked.subject.moves.diagnosis.illegal.move).toBe(5);
});

test('only a flawless list is reconstructed; another keeps its lines, also when saved', () => {
  const text = `Moves:\n${movesOf('classic', 3).map(sentence).join('\n')}`;
  expect(openMoveList(text, {})).toMatchObject({
    subject: { reconstructed: true },
    trace: { source: { setup: { disks: 3 } } },
  });
  const run = reopened(openMoveList(text, { disks: '4' }));
  expect(run.subject.reconstructed).toBeUndefined();
  expect(run.subject.reading.ignored).toEqual({ count: 1, first: [{ line: 1, text: 'Moves:' }] });
  expect(run.trace.root.body[Number(run.subject.moves.stepOf(2n)) - 1]).toEqual({
    kind: 'line',
    site: 3,
    output: 'Move disk 2 from A to B\n',
  });
});

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) =>
        permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
      );
const fibonacci = (n: number) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));
const fibonacciLines = (n: number) => [
  ...(n < 2 ? [] : [n - 1, n - 2].flatMap(fibonacciLines)),
  `fib(${n}) = ${fibonacci(n)}`,
];
const halvings = (low: number, high: number) =>
  low === high
    ? []
    : [
        ...halvings(low, (low + high) >> 1),
        ...halvings(((low + high) >> 1) + 1, high),
        `merge ${low} ${high}`,
      ];

test.each<[string, (string | number)[], string[]]>([
  ['factorial', [3], ['1! = 1', '2! = 2', '3! = 6']],
  ['a power', [2, 3], ['2 ^ 3 = 8']],
  ['Ackermann', [1, 2], ['A(1, 2)', 'A(1, 1)', 'A(1, 0)', 'A(0, 1)', 'A(0, 2)', 'A(0, 3)']],
  ...[3, 4, 5, 6, 7].map((n): [string, number[], string[]] => [
    `Fibonacci ${n}`,
    [n],
    fibonacciLines(n),
  ]),
  ['binary search', ['[1, 2, 3]', 3, 0, 2], ['low 0 high 2']],
  ['merge sort', ['[3, 1, 2]'], ['[3] [1] [1, 3]', '[1, 3] [2] [1, 2, 3]']],
  ['quicksort', ['[3, 1, 2]'], ['[1, 2] [3] []', '[] [1] [2]']],
  ['halving', [0, 7], halvings(0, 7)],
  ['words', ["'ABC'", "''"], permutations([...'ABC']).map((each) => each.join(''))],
  ['letters', [3], permutations([...'ABC']).map((each) => each.join(' '))],
  ['lists', ['[1, 2, 3]', 0], permutations(upTo(3)).map((each) => `[${each.join(', ')}]`)],
  ['numbers', [3, 1, 3], permutations(upTo(3)).map((each) => each.join(' '))],
  ['four numbers', [4], permutations(upTo(4)).map((each) => each.join(' '))],
  [
    'a table',
    [3],
    upTo(3).flatMap((row) => upTo(3).map((column) => `${row} x ${column} = ${row * column}`)),
  ],
])('%s does not read as moves', (_, args, lines) => {
  const { moves, reading, unread, views } = runOf(args, lines).subject;
  expect([moves, reading, unread]).toEqual([undefined, undefined, undefined]);
  expect(views).toEqual(['code', 'stack', 'tree', 'output', 'cost']);
});
