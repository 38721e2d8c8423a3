import { expect, test } from 'vitest';
import { labelOf } from '../../src/drawing/labels';
import { fullOutline } from '../../src/drawing/outline';
import { tagAt } from '../../src/drawing/tree';
import { openTrace } from '../../src/subjects/opening';
import { rootFrame } from '../../src/trace/position';
import { en } from '../../src/wording/en';
import { traceFrom } from '../support/events';

const LIST = `[${Array.from({ length: 30 }, (_, index) => index).join(', ')}]`;

const run = openTrace(
  traceFrom([
    ['call', 1, '<main>', {}],
    ['call', 1, 'search', { items: { text: LIST }, low: 0, high: 29 }],
    ['call', 1, 'search', { items: { text: LIST }, low: 15, high: 29 }],
    ['return', 2, 0, 0, 0, 22],
    ['return', 2, 0, 0, 0, 22],
    ['call', 3, 'fail', {}],
    ['throw', 4, 0, 0, 0, { text: 'ValueError' }],
    ['throw', 5, 0, 0, 0, { text: 'ValueError' }],
    ['end', { reason: 'exception', detail: 'ValueError' }],
  ]),
);
const [search, fail] = fullOutline(rootFrame(run.trace), ({ depth }) => depth === 1).children;

test('a long argument is cut, those after it are kept, and one that never changes is dropped', () => {
  expect(run.subject.title(search.frame.call)).toBe(
    'search([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 1…, 0, 29)',
  );
  expect(labelOf(run.subject, search, false, en).text).toBe('search(low=0)');
  expect(labelOf(run.subject, search, true, en).text).toBe('search(0)');
});

test('a folded call shows its result from the step that returns it', () => {
  const { tag } = labelOf(run.subject, search, false, en);
  expect([4n, 5n].map((step) => tagAt(tag, step).text)).toEqual(['2 calls', '= 22 · 2 calls']);
});

test('an exception is not labelled as a result', () => {
  expect(labelOf(run.subject, fail, false, en).tag).toMatchObject({
    kind: 'thrown',
    text: '! ValueError',
  });
});
