// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { notice } from '../../src/app/state/notice.svelte';
import { writeLink } from '../../src/subjects/link';
import { VIEWS } from '../../src/subjects/view-state';
import { parseCondition } from '../../src/trace/conditions';
import { mixedProgram } from '../formats/samples';
import { runOf } from '../support/runs';
import { appAt } from './browser';

const sessionAt = async (hash = '') => (await appAt(hash)).session;

test('the cursor stays within the run', async () => {
  const session = await sessionAt();
  session.step(-1);
  expect(session.cursor).toBe(1n);
  session.goTo(1000n);
  session.step(1);
  expect(session.cursor).toBe(34n);
});

test('a picked frame holds until the next step', async () => {
  const session = await sessionAt('step=9&frame=1');
  expect(session.selected.depth).toBe(1);
  session.step(1);
  expect(session.selected.depth).toBe(3);
});

test('play pauses at a breakpoint whose condition holds, even between its strides', async () => {
  const session = await sessionAt('by=move');
  session.setBreakpoint('second-call', parseCondition('n = 3'));
  session.togglePlay();
  while (session.playing) session.playOn();
  expect([session.position.outputs, session.position.frames.length]).toEqual([4n, 1]);
  expect(session.resume(1)).toBe(false);
});

test('with one level open, a sub-call is one step, unless the cursor is in it', async () => {
  const session = await sessionAt('levels=1&step=3');
  session.step(1);
  expect([session.scene.block.depth, session.position.outputs]).toEqual([2, 3n]);
  session.goTo(5n);
  session.step(1);
  expect([session.cursor, session.scene.block]).toEqual([6n, undefined]);
});

test('Predict lets no step pass a question until it is answered', async () => {
  const session = await sessionAt('predict=1&step=30');
  const [first, second] = session.quiz.questions;
  expect(session.cursor).toBe(first.step - 1n);
  session.answer(9);
  expect(session.quiz.pending).toBe(first);
  session.answer(0);
  session.goTo(34n);
  expect(session.cursor).toBe(second.step - 1n);
});

test('another run keeps the views, and only the breakpoints and the quiz that it has a use for', async () => {
  const session = await sessionAt('step=3&views=code,tree&break=move&predict=7');
  session.load(runOf(5));
  expect(session.view).toMatchObject({ step: 1n, breakpoints: [{ site: 'move' }] });
  session.load(mixedProgram());
  expect([session.breakpoints, session.quiz, session.shownViews]).toEqual([
    [],
    undefined,
    ['code', 'tree'],
  ]);
});

test('a damaged link is explained, and changes nothing', async () => {
  const app = await appAt('n=4&step=9');
  const before = app.linkOf(app.mode);
  for (const hash of ['n=5&step=999', 'mode=puzzle&n=5&played=22', 'scene=frames&beat=99']) {
    expect(await app.follow(hash)).toBe(false);
    expect([notice.isError, app.linkOf(app.mode)]).toEqual([true, before]);
  }
});

test('a link for a class has the questions, but no answers and no head start', async () => {
  const app = await appAt('n=4&predict=5&answers=12&step=7&present');
  expect(writeLink(app.sharedLink)).toBe('#n=4&predict=5');
});

const direction = fc.constantFrom(1, -1);
const action = fc.oneof(
  fc.tuple(fc.constantFrom('step', 'over', 'out', 'advance', 'resume'), direction),
  fc.tuple(fc.constantFrom('goTo', 'goNear'), fc.bigInt(0n, 80n)),
  fc.tuple(fc.constant('openLevels'), fc.constantFrom(1, 2, 3, Infinity)),
  fc.tuple(fc.constant('toggleView'), fc.constantFrom(...VIEWS)),
  fc.tuple(fc.constant('toggleBreakpoint'), fc.constantFrom('move', 'first-call')),
  fc.tuple(fc.constant('predict'), fc.constantFrom(3, undefined)),
  fc.tuple(fc.constant('answer'), fc.nat(2)),
);

test.each(['n=4', 'scene=frames&beat=2', 'scene=split&beat=2'])(
  'whatever is done from #%s, the address shows the same again',
  (start) =>
    fc.assert(
      fc.asyncProperty(fc.array(action, { maxLength: 12 }), async (actions) => {
        const app = await appAt(start);
        for (const [verb, argument] of actions) app.session[verb](argument);
        const again = await appAt(writeLink(app.linkOf(app.mode)));
        expect([again.mode, again.session.view]).toEqual([app.mode, app.session.view]);
      }),
    ),
);
