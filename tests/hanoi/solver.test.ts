import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSetup } from '../../src/hanoi/setup';
import { solve } from '../../src/hanoi/solver';
import { ROLE_ORDERS, VARIANTS } from '../../src/hanoi/variant';
import { callText } from '../../src/trace/text';
import { latestStep, outputAt, runningFrame, seek } from '../../src/trace/position';
import { Recorder } from '../../src/trace/recorder';
import { stepOver } from '../../src/trace/stepping';
import { recordsOf } from '../../src/trace/walk';
import { closedFormMove, closedFormTowers, naiveSteps, Pegs } from '../support/oracles';
import { range, runOf } from '../support/runs';

const NAMES = Object.keys(VARIANTS);
const frameText = ({ n, from, to, aux }) => `${n} ${from} ${to} ${aux}`;

function expectAgreement(name, disks, text = {}) {
  const run = runOf(disks, { variant: name, ...text });
  const { pegs: names, from, to } = run.trace.source.setup;
  const expected = naiveSteps(name, disks, [names[from], names[to], names[3 - from - to]]);
  const pegs = new Pegs(names, names[from], disks);
  let moves = 0;
  expect(run.trace.root.totals.steps).toBe(BigInt(expected.length));
  for (const [index, { kind, stack, move }] of expected.entries()) {
    const position = seek(run.trace, BigInt(index + 1));
    if (move) pegs.move(move);
    if (move) expect(run.subject.moves.stepOf(BigInt(++moves))).toBe(position.step);
    const actual = JSON.stringify([
      latestStep(runningFrame(position)).kind,
      position.frames.map(({ call }) => frameText(call.args)),
      outputAt(position),
      Number(position.outputs),
      run.subject.moves.towersAfter(run.subject.moves.madeBy(position)),
    ]);
    expect(actual).toBe(JSON.stringify([kind, stack.map(frameText), move, moves, pegs.towers]));
  }
}

describe.each(NAMES)('%s', (name) => {
  test('stack, towers and output agree with a naive recursion at every step', () => {
    // Without a base case every size runs to the same depth, so two sizes say it all.
    for (const disks of name === 'no-base' ? [1, 10] : range(10))
      expectAgreement(name, Number(disks));
  });

  test('shared and unshared recording give the same trace', () => {
    const setup = readSetup({ n: '7', variant: name });
    const unshared = solve(setup, new Recorder({ share: false }));
    const flat = (trace) =>
      range(trace.root.totals.steps).map((step) => {
        const { frames, outputs } = seek(trace, step);
        const { entered, call, index } = frames.at(-1);
        return [entered, call.args, call.totals, call.end, call.body[index], outputs];
      });
    expect(flat(solve(setup))).toEqual(flat(unshared));
    expect(BigInt(recordsOf(unshared.root).length)).toBe(unshared.root.totals.calls);
  });
});

test('any parameter order, peg names and route agree with a naive recursion', () => {
  const names = ['left', '가운데', '__proto__'];
  fc.assert(
    fc.property(
      fc.constantFrom(...NAMES.filter((name) => name !== 'two-peg' && name !== 'no-base')),
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom(...ROLE_ORDERS),
      fc.shuffledSubarray(names, { minLength: 2, maxLength: 2 }),
      (name, disks, order, [from, to]) => {
        const text = { order: String(order), pegs: String(names), from, to };
        expectAgreement(name, disks, text);
        expect(Object.keys(runOf(disks, text).trace.root.args)).toEqual(['n', ...order]);
      },
    ),
  );
});

test('step numbers are those that links store', () => {
  const steps = (variant) => runOf(3, { variant }).trace.root.totals.steps;
  expect(['classic', 'zero', 'two-peg'].map(steps)).toEqual([34n, 66n, 41n]);
  expect(runOf(3).subject.moves.stepOf(4n)).toBe(18n);
});

test.each(['classic', 'zero', 'two-peg'])(
  '64 disks of %s agree with the closed form',
  (variant) => {
    const {
      trace,
      subject: { moves },
    } = runOf(64, { variant });
    expect(moves.count).toBe(18446744073709551615n);
    expect(recordsOf(trace.root).length).toBeLessThan(200);
    fc.assert(
      fc.property(fc.bigInt({ min: 1n, max: moves.count }), (move) => {
        expect(moves.at(move)).toEqual(closedFormMove(64, move));
        expect(moves.towersAfter(move)).toEqual(closedFormTowers(64, move));
        expect(seek(trace, moves.stepOf(move)).outputs).toBe(move);
      }),
    );
  },
);

test.each(NAMES)('zero disks of %s are an empty run', (variant) => {
  const {
    trace,
    subject: { moves },
  } = runOf(0, { variant });
  expect(trace.root.totals).toMatchObject({ steps: 0n, calls: 0n, outputs: 0n });
  expect(moves.towersAfter(0n)).toEqual([[], [], []]);
});

test('a run without a base case is cut at depth 1,000, with no return step', () => {
  const { trace } = runOf(3, { variant: 'no-base' });
  const last = seek(trace, trace.root.totals.steps);
  expect(trace.ending.reason).toBe('depth-limit');
  expect(last.frames).toHaveLength(1000);
  expect(last.frames.every(({ call }) => call.end === 'cut')).toBe(true);
  expect(callText(last.frames.at(-1).call)).toBe('hanoi(-996, A, B, C)');
});

test.each(NAMES.filter((name) => name !== 'no-base'))(
  'a waiting frame of %s resumes where it says it will',
  (variant) => {
    const run = runOf(4, { variant });
    for (const step of range(run.trace.root.totals.steps)) {
      const position = seek(run.trace, step);
      const caller = position.frames.at(-2);
      if (!caller || latestStep(runningFrame(position)).kind !== 'return') continue;
      const resumed = seek(run.trace, stepOver(position, 1));
      expect(run.subject.resumeSite(caller)).toBe(latestStep(runningFrame(resumed)).site);
    }
  },
);
