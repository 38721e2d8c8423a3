// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { notice } from '../../src/app/state/notice.svelte';
import { Session } from '../../src/app/state/session.svelte';
import { USUAL_VIEW } from '../../src/subjects/view-state';
import { parseCondition } from '../../src/trace/conditions';
import { hanoiProgram } from '../formats/samples';
import { naiveSteps } from '../support/oracles';
import { runOf } from '../support/runs';
import { appAt } from './browser';

const CONDITIONS = {
  '': () => true,
  'n = 2': ({ n }) => n === 2,
  'n = 1 or n >= 4': ({ n }) => n === 1 || n >= 4,
  'n > 1 && n != 3': ({ n }) => n > 1 && n !== 3,
};

/** The classic solver's steps, each with its site. */
function solverSteps(disks: number) {
  return naiveSteps('classic', disks).map(({ kind, stack, move }) => {
    const args = stack.at(-1);
    const site = kind === 'call' ? 'enter' : move && args.n > 1 ? 'move' : undefined;
    return { site, args, depth: stack.length, call: kind === 'call', move };
  });
}

/** Those of `hanoiProgram`, with the lines that it passes. */
function programSteps(disks: number) {
  const steps = [];
  function hanoi(n, depth) {
    const pass = (site) =>
      steps.push({ site, args: { n }, depth, call: site === 2, move: site === 6 });
    [2, 4].forEach(pass);
    if (n > 1) hanoi(n - 1, depth + 1);
    [5, 6, 7].forEach(pass);
    if (n > 1) hanoi(n - 1, depth + 1);
    // The return, which is not a second visit to line 7.
    pass(undefined);
  }
  steps.push({ depth: 1, call: true }, { depth: 1 });
  hanoi(disks, 2);
  return [...steps, { depth: 1 }];
}

test.each([
  ['the solver', runOf(4), solverSteps(4), ['enter', 'move']],
  ['a program', hanoiProgram(4), programSteps(4), [2, 4, 5, 6, 7]],
])('in %s, each command stops where a walk of single steps would', (_, run, steps, sites) => {
  const breakpoints = fc.uniqueArray(
    fc.record({
      site: fc.constantFrom(...sites),
      text: fc.constantFrom(...Object.keys(CONDITIONS)),
    }),
    { selector: ({ site }) => site, maxLength: 2 },
  );
  const situation = fc.record({
    breakpoints,
    from: fc.nat(steps.length - 1),
    below: fc.nat(3),
    stride: fc.constantFrom('line', 'call', 'move'),
  });
  fc.assert(
    fc.property(situation, ({ breakpoints, from, below, stride }) => {
      const frame = Math.max(1, steps[from].depth - below);
      const isHit = (step) =>
        breakpoints.some(({ site, text }) => site === step.site && CONDITIONS[text](step.args));
      const ends = {
        step: () => true,
        over: ({ depth }) => depth <= steps[from].depth,
        out: ({ depth }) => depth < frame,
        advance: (step) => stride === 'line' || step[stride],
        resume: () => false,
      };
      const view = {
        ...USUAL_VIEW,
        step: BigInt(from + 1),
        frame,
        stride,
        breakpoints: breakpoints.map(({ site, text }) => ({
          site,
          condition: parseCondition(text),
        })),
      };
      for (const [command, isEnd] of Object.entries(ends)) {
        for (const direction of [1, -1]) {
          let at = from;
          while (steps[at + direction]) {
            at += direction;
            if (isHit(steps[at]) || isEnd(steps[at])) break;
          }
          const session = new Session({ run, view });
          notice.clear();
          session[command](direction);
          expect([command, session.cursor, /^Stopped/.test(notice.text)]).toEqual([
            command,
            BigInt(at + 1),
            at !== from && isHit(steps[at]),
          ]);
        }
      }
    }),
    { numRuns: 200 },
  );
});

test('with 8 disks, Step over from step 3 stops at 33, and says why until it goes on', async () => {
  const { session } = await appAt('n=8&step=3&break=move,n = 3');
  session.over(1);
  expect([session.cursor, notice.text]).toEqual([
    33n,
    'Stopped at the breakpoint on line 11, whose condition is n = 3.',
  ]);
  session.step(1);
  expect(notice.text).toBeUndefined();
});

test('with 64 disks, Step over stops at a disk’s first move, and in reverse at its last', async () => {
  const { session } = await appAt('n=64');
  const { moves } = session.run.subject;
  for (const disk of [2n, 33n, 63n]) {
    session.setBreakpoint('move', parseCondition(`n = ${disk}`));
    session.goTo(3n);
    session.over(1);
    expect(session.position.outputs).toBe(1n << (disk - 1n));
    session.goTo(moves.stepOf(1n << 63n));
    session.over(-1);
    expect(session.position.outputs).toBe((1n << 63n) - (1n << (disk - 1n)));
  }
});

test('a breakpoint in a folded call stops the clicker there, and shows its frame', async () => {
  const { session } = await appAt('n=5&levels=1&by=move&break=move,n = 3');
  session.advance(1);
  expect([session.position.outputs, session.selected.call.args.n]).toEqual([4n, 3]);
});

test('Add keeps the condition that a line has', async () => {
  const { session } = await appAt('break=move,n = 3');
  session.setBreakpoint('move');
  expect(session.breakpoints).toEqual([{ site: 'move', condition: parseCondition('n = 3') }]);
});

test('a link opens with a condition that cannot hold, and says so until that is mended', async () => {
  const { session } = await appAt('step=5&break=move,from = Z');
  expect([session.cursor, notice.text]).toEqual([5n, expect.stringContaining('never “Z”')]);
  session.setBreakpoint('move', []);
  expect(notice.text).toBeUndefined();
});
