import { expect, test } from 'vitest';
import { boxOf, overviewOf } from '../../src/drawing/overview';
import { litMarks, runMarks } from '../../src/drawing/overview-marks';
import { seek } from '../../src/trace/position';
import { naiveSteps } from '../support/oracles';
import { runOf } from '../support/runs';

const ROOM = { width: 900, height: 300 };

/** The depths that bars cover at a place along the run. */
function levelsAt(bars, x) {
  const over = bars.filter(({ left, right }) => left <= x && x <= right);
  const levels = over.flatMap(({ depth, levels }) =>
    Array.from({ length: levels }, (_, index) => depth + index),
  );
  return [...new Set(levels)].sort((one, other) => one - other);
}

test.each(['classic', 'zero', 'two-peg', 'move-first'])(
  'over each step of %s stands one bar for each frame on the stack, and a click finds it',
  (variant) => {
    const { bars, xOf, yOf, frameAt } = overviewOf(runOf(5, { variant }).trace, ROOM);
    const steps = naiveSteps(variant, 5);
    expect(bars).toHaveLength(steps.filter(({ kind }) => kind === 'call').length);
    for (const [index, { stack }] of steps.entries()) {
      const x = xOf(index + 1);
      expect(levelsAt(bars, x)).toEqual(stack.map((_, level) => level + 1));
      const clicked = stack.map((_, level) => frameAt(x, yOf(level + 1) + 1).call.args.n);
      expect(clicked).toEqual(stack.map(({ n }) => n));
    }
  },
);

test('where calls are too narrow to tell apart, the picture is as deep as the run goes there', () => {
  const { bars, xOf } = overviewOf(runOf(10).trace, { width: 200, height: 40 });
  for (const [index, { stack }] of naiveSteps('classic', 10).entries()) {
    expect(levelsAt(bars, xOf(index + 1)).slice(0, stack.length)).toEqual(
      stack.map((_, level) => level + 1),
    );
  }
});

test.each([
  [64, {}],
  [3, { variant: 'no-base' }],
  [1, {}],
])('%i disks %o stay in their room, in few bars', (disks, text) => {
  const { trace } = runOf(disks, text);
  const overview = overviewOf(trace, ROOM);
  expect(overview.bars.length).toBeLessThan(3 * ROOM.width);
  const bottoms = overview.bars
    .map((bar) => boxOf(overview, bar))
    .map(({ y, height }) => y + height);
  expect(Math.max(...bottoms)).toBeGreaterThan(ROOM.height - 5);
  expect(Math.max(...bottoms)).toBeLessThan(ROOM.height + 0.01);
  expect(overview.frameAt(ROOM.width, 0).entered).toBe(1n);
});

test('at 64 disks a click on the second half of the second row finds the second call', () => {
  const { frameAt, yOf } = overviewOf(runOf(64).trace, ROOM);
  expect(frameAt(ROOM.width * 0.75, yOf(2) + 1).call.args).toEqual({
    n: 63,
    from: 'B',
    to: 'C',
    aux: 'A',
  });
});

test('the lit path names the stack, and calls to come are named only when asked', () => {
  const { trace, subject } = runOf(3);
  const overview = overviewOf(trace, ROOM);
  const calls = (marks) => marks.map(({ text }) => text).filter((text) => text?.includes('('));
  expect(calls(litMarks(overview, seek(trace, 5n).frames, subject))).toEqual([
    'hanoi(3, A, C, B)',
    'hanoi(2, A, B, C)',
  ]);
  expect(calls(runMarks(overview, 'to-come'))).toEqual([]);
});
