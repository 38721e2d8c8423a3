import fc from 'fast-check';
import { expect, test } from 'vitest';
import { breakpointTarget } from '../../src/trace/breakpoints';
import { parseCondition } from '../../src/trace/conditions';
import { latestStep, runningFrame, seek, seekOutput } from '../../src/trace/position';
import { Recorder } from '../../src/trace/recorder';
import { findStep } from '../../src/trace/search';
import { stepOut, stepOver } from '../../src/trace/stepping';
import { STRIDE_TARGETS } from '../../src/trace/strides';
import { naiveSteps } from '../support/oracles';
import { range, runOf } from '../support/runs';

/** The nearest step of a flat list that passes a test. */
function scan(steps, from: number, direction: number, passes) {
  for (let index = from + direction; steps[index]; index += direction) {
    if (passes(steps[index])) return BigInt(index + 1);
  }
  return undefined;
}

test.each(['classic', 'zero', 'two-peg', 'move-first'])(
  'over, out, strides and breakpoints in %s agree with a scan of every step',
  (variant) => {
    const { trace } = runOf(5, { variant, pegs: '1,2,3' });
    const steps = naiveSteps(variant, 5, ['1', '3', '2']);
    const condition = parseCondition('n >= 2, from = 2');
    const breakpoint = breakpointTarget(trace, [{ site: 'move', condition }]);
    for (const [index, { stack }] of steps.entries()) {
      const position = seek(trace, BigInt(index + 1));
      for (const direction of [1, -1] as const) {
        const nearest = (passes) => scan(steps, index, direction, passes);
        expect([
          stepOver(position, direction),
          stepOut(position, direction),
          findStep(position, direction, STRIDE_TARGETS.call),
          findStep(position, direction, STRIDE_TARGETS.move),
          findStep(position, direction, breakpoint),
        ]).toEqual([
          nearest((step) => step.stack.length <= stack.length),
          nearest((step) => step.stack.length < stack.length),
          nearest((step) => step.kind === 'call'),
          nearest((step) => step.move),
          nearest(({ move }) => move?.disk >= 2 && move.from === '2'),
        ]);
      }
    }
  },
);

test('at 64 disks, back undoes forward', () => {
  const {
    trace,
    subject: { moves },
  } = runOf(64);
  const at = (step) => seek(trace, step);
  fc.assert(
    fc.property(fc.bigInt({ min: 1n, max: moves.count - 1n }), (move) => {
      const position = at(moves.stepOf(move));
      for (const stride of [STRIDE_TARGETS.line, STRIDE_TARGETS.move]) {
        expect(findStep(at(findStep(position, 1, stride)), -1, stride)).toBe(position.step);
      }
      const invoke = at(position.step + 1n);
      if (latestStep(runningFrame(invoke)).kind !== 'invoke') return;
      expect(stepOver(at(stepOver(invoke, 1)), -1)).toBe(invoke.step);
    }),
  );
});

test('a search of 64 disks decides once for each record, whether or not anything matches', () => {
  const {
    trace,
    subject: { moves },
  } = runOf(64);
  const search = (condition) =>
    findStep(
      seek(trace, 1n),
      1,
      breakpointTarget(trace, [{ site: 'move', condition: parseCondition(condition) }]),
    );
  expect(search('n = 65')).toBeUndefined();
  expect(search('n == 63 && from = b')).toBe(moves.stepOf(3n << 62n));
});

test('a long body is searched as a short one is', () => {
  const recorder = new Recorder({ share: false });
  const lines = [0];
  const printing = [];
  recorder.enter({ name: 'main', args: {} }, { kind: 'call', site: 0 });
  for (let line = 1; line < 700; line++) {
    if (line % 7 === 0) {
      recorder.call('f', { line }, line, () => line);
      lines.push(line, line);
    } else {
      recorder.step({ kind: 'line', site: line, output: line % 3 ? undefined : 'x' });
      lines.push(line);
      if (line % 3 === 0) printing.push(BigInt(lines.length));
    }
  }
  const trace = { source: undefined, root: recorder.finish(), ending: { reason: 'stopped' } };
  const siteAt = (step) => latestStep(runningFrame(seek(trace, step))).site;
  expect(range(lines.length).map(siteAt)).toEqual(lines);
  expect(range(printing.length).map((output) => seekOutput(trace, output).step)).toEqual(printing);
});
