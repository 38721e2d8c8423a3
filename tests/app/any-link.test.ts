// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { notice } from '../../src/app/state/notice.svelte';
import { pack } from '../../src/app/state/packing';
import { settings } from '../../src/app/state/settings.svelte';
import { LINK_KEYS, writeLink } from '../../src/subjects/link';
import { frameRow, frameState, narrate } from '../../src/subjects/scene';
import { hanoiProgram } from '../formats/samples';
import { appAt } from './browser';

const program = hanoiProgram(2);
const packed = await pack(program.subject.program);
const ON = ['', '1', 'false'];
const ROLES = ['from,aux,to', 'to,to,to', 'aux to from'];

/** Values that a key takes, so that links get past their first check. */
const FITTING = {
  n: ['0', '1', '4', '64'],
  step: ['1', '9', '34'],
  move: ['1', '7'],
  variant: ['zero', 'two-peg', 'no-base', 'swapped-second', 'silent-base'],
  order: ROLES,
  from: ['B', '2'],
  to: ['A', 'b'],
  pegs: ['1,2,3', '__proto__,a or b,(', '"A",B,C'],
  code: ['java', 'vb'],
  lang: ['ro', 'ko'],
  by: ['call', 'move'],
  levels: ['1', '2', '1001'],
  base: ['zero', 'silent', 'none'],
  first: ROLES,
  second: ROLES,
  place: ['before', 'after'],
  mode: ['debug', 'lesson', 'puzzle', 'code'],
  scene: ['try', 'factorial', 'mistake'],
  beat: ['1', '4'],
  played: ['13', '131232'],
  predict: ['', '7'],
  answers: ['1', '2121'],
  typed: ['', '1|%7C'],
  review: ['1'],
  views: ['', 'counting', 'tree,diagnosis'],
  whatif: ON,
  present: ON,
  embed: ON,
  program: [packed, packed.slice(0, 40)],
  break: ['move', 'move,n = 2 or from_ = Z,enter', '6,n>1', `move,${'n>1,'.repeat(240)}`],
  frame: ['1', '1001'],
  open: ['1', '4,4,5'],
  inside: ON,
  max: ['tree', 'diagnosis'],
  lit: ['2', '1001'],
  plain: ON,
  aside: ON,
  undone: ['12', '32'],
  disks: ['2', '65'],
  start: ['A'],
  target: ['C'],
  call: ['hanoi(2)', '('],
  template: ['{from} {to}', '{'],
};

const damaged = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'0123,.-e ()=<>&|"%', 'move', ' or ', 'n') }),
  fc.constantFrom('__proto__', 'constructor', 'NaN', 'Infinity', '-1', '1e9', '٣', '\0'),
  fc.constantFrom('9', '1,', '(', ' ', 'move,').map((unit) => unit.repeat(20_000)),
);

const fittingLink = fc
  .uniqueArray(fc.constantFrom(...LINK_KEYS), { maxLength: 6 })
  .chain((keys) =>
    fc.record(
      Object.fromEntries(keys.map((key) => [key, fc.constantFrom(...(FITTING[key] ?? ON))])),
    ),
  );

async function expectShownOrExplained(link) {
  const app = await appAt('n=5&step=3');
  if (!(await app.follow(writeLink(link)))) {
    expect([notice.isError, notice.text.length < 1000]).toEqual([true, true]);
    expect([app.mode, app.debug.link]).toMatchObject(['debug', { n: '5', step: '3' }]);
    return;
  }
  if (app.mode === 'code') app.code.show(program);
  expect(app.onScreen).toBeDefined();
  const { session } = app;
  for (const command of session ? ['over', 'out', 'advance', 'resume'] : []) {
    const { scene, selected, run } = session;
    const row = selected && frameRow(run.subject, frameState(scene, selected), settings.words);
    expect(`${narrate(scene)} ${row?.place ?? ''}`).not.toMatch(/undefined|\[object/);
    session[command](1);
  }
  expect(await app.follow(writeLink(app.linkOf(app.mode)))).toBe(true);
}

test('keys in any combination are shown or explained', () =>
  fc.assert(fc.asyncProperty(fittingLink, expectShownOrExplained), { numRuns: 200 }));

test.each(LINK_KEYS)('any text as %s is shown or explained', (key) => {
  const readers = {
    beat: 'scene',
    asked: 'scene',
    answers: 'predict',
    typed: 'predict',
    review: 'predict',
    played: 'mode',
    undone: 'mode',
  };
  const context = { scene: 'frames', predict: '1', mode: 'puzzle', program: packed };
  const reader = /disks|start|target|template|call/.test(key) ? 'program' : readers[key];
  const needed = reader && { [reader]: context[reader] };
  return fc.assert(
    fc.asyncProperty(damaged, (text) => expectShownOrExplained({ ...needed, [key]: text })),
    { numRuns: 12 },
  );
});

test('a game of 200,000 moves opens', async () => {
  const app = await appAt(`mode=puzzle&played=${'1221'.repeat(100_000)}`);
  expect(app.game.made).toHaveLength(200_000);
});
