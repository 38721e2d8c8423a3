import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCondition } from '../../src/subjects/breakpoints';
import { readLink, writeLink } from '../../src/subjects/link';
import { readView, viewLink } from '../../src/subjects/view-link';
import { USUAL_VIEW } from '../../src/subjects/view-state';
import { conditionText, holds, parseCondition } from '../../src/trace/conditions';
import { hanoiProgram } from '../formats/samples';
import { refusalOf, runOf } from '../support/runs';

const solver = runOf(8);

test.each([
  ['n', { code: 'condition-unreadable' }],
  ['n =', { code: 'condition-unreadable' }],
  ['n = 3 or 4', { code: 'condition-unreadable', text: '4' }],
  ['(n = 3', { code: 'condition-unreadable' }],
  ['disk = 3', { code: 'condition-name', name: 'disk' }],
  ['n => 3', { code: 'condition-operator', meant: '>=' }],
  ['n = three', { code: 'condition-not-number' }],
  ['n < B', { code: 'condition-not-number' }],
  ['from = Z', { code: 'condition-value', values: ['A', 'B', 'C'] }],
  ['from > 1', { code: 'condition-not-ordered' }],
  ['n=3;', { code: 'condition-stray', stray: ';' }],
  ['n = 3 and', { code: 'condition-stray', stray: 'and' }],
  ['n = 3 and n = 4', { code: 'condition-contradicts' }],
  ['n < 2, n > 5', { code: 'condition-contradicts' }],
  [`n = ${'1'.repeat(1000)}`, { code: 'condition-too-long' }],
])('%.20s is refused with its cause', (text, problem) => {
  expect(refusalOf(() => readCondition(solver, 'move', text))).toMatchObject(problem);
});

test.each([
  ['N==3', 'n = 3'],
  ['n=3||n=5', 'n = 3 or n = 5'],
  ["from_ == 'B' && n >= 2", "from = 'B', n ≥ 2"],
  ['n = 3 OR n > 5 and to <> c', 'n = 3 or n > 5 and to ≠ c'],
  ['(n = 3 or n = 4), from = B', '(n = 3 or n = 4) and from = B'],
])('%s is read as %s', (typed, read) => {
  expect(conditionText(readCondition(solver, 'move', typed))).toBe(read);
});

test('a program’s conditions are in its own names', () => {
  const read = (text) => readCondition(hanoiProgram(3), 6, text);
  expect(holds(read('source = B'), () => "'B'")).toBe(true);
  expect(refusalOf(() => read('from = B')).names).toEqual([
    'n',
    'source',
    'target',
    'spare',
    'count',
  ]);
  expect(refusalOf(() => read('source = Z')).code).toBe('condition-value');
});

test.each([
  ['n = 2', '2.0', true],
  ['n != 4', '4.0', false],
  ['n = 2', '2.5', false],
  ['n = 2', "'2.0'", false],
  ['n = "ab"', "'Ab'", false],
  ['n != aab', "'aAb'", true],
  ['n = Ab', "'Ab'", true],
  ['n = true', 'True', true],
  ['n = [1,2], n != [1]', '[1, 2]', true],
  ['n = ["a b", (1, 2)]', "['a b', (1, 2)]", true],
  ["n = ['ab']", "['a b']", false],
  ["n = ['A']", "['a']", false],
])('whether %s holds of a program’s %s: %s', (text, n, expected) => {
  expect(holds(parseCondition(text), () => n)).toBe(expected);
});

/** Text that JavaScript reads as a condition too. */
const { expression } = fc.letrec((tie) => ({
  comparison: fc.oneof(
    fc.tuple(fc.constant('n'), fc.constantFrom('<', '<=', '>', '>=', '==', '!='), fc.nat(4)),
    fc.tuple(fc.constant('from'), fc.constantFrom('===', '!=='), fc.constantFrom('"A"', "'B'")),
  ),
  expression: fc.oneof(
    { maxDepth: 3 },
    tie('comparison').map((parts) => parts.join('')),
    tie('expression').map((inner) => `(${inner})`),
    fc
      .tuple(tie('expression'), fc.constantFrom('&&', ' && ', '||', ' || '), tie('expression'))
      .map((parts) => parts.join('')),
  ),
}));

test('a condition means what it means in JavaScript, in words too, and after a link', () => {
  fc.assert(
    fc.property(expression, fc.nat(4), fc.constantFrom('A', 'B', 'C'), (text, n, from) => {
      const expected = new Function('n', 'from', `return ${text}`)(n, from);
      const inWords = text.replaceAll('&&', ' and ').replaceAll('||', ' or ');
      for (const condition of [parseCondition(text), parseCondition(inWords)]) {
        const link = viewLink({ ...USUAL_VIEW, breakpoints: [{ site: 'move', condition }] });
        const [back] = readView(solver, readLink(writeLink(link))).breakpoints;
        const outcomes = [condition, back.condition].map((one) =>
          holds(one, (name) => ({ n, from })[name]),
        );
        expect(outcomes).toEqual([expected, expected]);
      }
    }),
    { numRuns: 500 },
  );
});
