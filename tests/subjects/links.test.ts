import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brokenRule } from '../../src/hanoi/rules';
import { gameLink, readGame } from '../../src/subjects/game';
import { readLink, writeLink } from '../../src/subjects/link';
import { readSolverLink, reconfigured, setupLink, setupOf } from '../../src/subjects/solver/setup';
import { readView, viewLink } from '../../src/subjects/view-link';
import { USUAL_VIEW, VIEWS } from '../../src/subjects/view-state';
import { parseCondition } from '../../src/trace/conditions';
import { STRIDES } from '../../src/trace/strides';
import { hanoiProgram, HOSTILE_PEGS, mixedProgram } from '../formats/samples';
import { refusalOf, runOf } from '../support/runs';

const throughAddress = (link) => readLink(new URL(`https://example.org/${writeLink(link)}`).hash);
const maybe = (values) => fc.option(values, { nil: undefined });

const typedCondition = fc
  .array(
    fc.oneof(
      fc.tuple(fc.constant('n'), fc.constantFrom('<', '<=', '>', '>=', '=='), fc.integer()),
      fc.tuple(
        fc.constantFrom('from', '왼쪽'),
        fc.constantFrom('=', '!='),
        fc.stringMatching(/^[\w"'#&%+=<>[\]탑][\w "'#%+=<>[\]탑]{0,6}$/),
      ),
    ),
    { maxLength: 3 },
  )
  .map((clauses) => clauses.map((clause) => clause.join(' ')).join(', '));

function viewStatesOf({ trace, subject }) {
  const step = fc.bigInt(1n, trace.root.totals.steps);
  const depth = fc.integer({ min: 1, max: 1000 });
  const breakpoint = fc.record({
    site: fc.constantFrom(...subject.sites()),
    condition: typedCondition.map(parseCondition),
  });
  const round = fc
    .tuple(fc.integer({ min: 1, max: 999_999 }), fc.array(fc.nat()))
    .map(([seed, picks]) => ({
      seed,
      typed: subject.exam?.().questions.map(({ answer }) => answer),
      chosen: subject
        .questions(seed)
        .slice(0, picks.length)
        .map(({ answers }, index) => picks[index] % answers.length),
    }));
  return fc.record({
    step,
    inside: fc.boolean(),
    frame: maybe(depth),
    levels: fc.oneof(depth, fc.constant(Infinity)),
    opened: fc.uniqueArray(step, { maxLength: 4 }),
    breakpoints: fc.uniqueArray(breakpoint, { selector: ({ site }) => site, maxLength: 3 }),
    stride: fc.constantFrom(...STRIDES),
    views: fc.subarray([...VIEWS]),
    maximised: maybe(fc.constantFrom(...VIEWS)),
    whatIf: fc.boolean(),
    plainTowers: fc.boolean(),
    litLevel: maybe(depth),
    round: subject.questions?.(1) ? maybe(round) : fc.constant(undefined),
  });
}

test.each([
  ['three disks', runOf(3)],
  ['64 disks', runOf(64, { variant: 'zero', to: 'B' })],
  ['a mistaken solver', runOf(4, { variant: 'swapped-first', pegs: HOSTILE_PEGS[1].join() })],
  ['a program', mixedProgram()],
  ['a program that prints moves', hanoiProgram(3)],
])('any view state of %s comes back from its link', (_, run) => {
  fc.assert(
    fc.property(viewStatesOf(run), (view) => {
      const link = throughAddress({ ...setupLink(run), ...viewLink(view) });
      const back = setupOf(run) ? readSolverLink(link) : { run, view: readView(run, link) };
      expect(back.view).toEqual(view);
      expect(setupOf(back.run)).toEqual(setupOf(run));
    }),
  );
});

test('the usual view needs no key', () => {
  expect(writeLink(viewLink(USUAL_VIEW))).toBe('#');
  expect(readView(runOf(3), {})).toEqual(USUAL_VIEW);
});

test.each([
  ['#break=nowhere', 'link-value'],
  ['#break=n+%3D+3', 'link-value'],
  ['#break=move,n+%3C+x', 'condition-not-number'],
  ['#predict=1&answers=9', 'link-value'],
  ['#frame=0', 'link-count'],
  ['#max=kitchen', 'unknown-choice'],
  ['#step=2&move=1', 'step-and-move'],
  ['#colour=red', 'link-key'],
])('%s is refused', (hash, code) => {
  expect(refusalOf(() => readSolverLink(readLink(hash))).code).toBe(code);
});

test('any game comes back from its link, with the moves that were taken back', () => {
  const task = { disks: 4, pegs: ['A', 'B', 'C'], from: 0, to: 2 } as const;
  const tries = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 40 });
  fc.assert(
    fc.property(tries, fc.nat(20), (tries, kept) => {
      const towers = [[4, 3, 2, 1], [], []];
      const moves = tries.flatMap(([from, to]) => {
        if (brokenRule(towers, { from, to })) return [];
        towers[to].push(towers[from].pop());
        return [{ disk: towers[to].at(-1), from, to }];
      });
      const game = { task, made: moves.slice(0, kept), undone: moves.slice(kept) };
      expect(readGame(task, throughAddress(gameLink(game)))).toEqual(game);
    }),
  );
  expect(refusalOf(() => readGame(task, { played: '1313' })).code).toBe('link-value');
});

test('renamed pegs keep the step and the conditions, and other disks start again', () => {
  const shown = readSolverLink({ step: '20', break: 'move,from = B' });
  expect(viewLink(reconfigured(shown, { pegs: 'X,Y,Z', from: 'X', to: 'Z' }).view)).toMatchObject({
    step: '20',
    break: 'move,from = Y',
  });
  expect(reconfigured(shown, { n: '4' }).view).toEqual({ ...shown.view, step: 1n });
});
