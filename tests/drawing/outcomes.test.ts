import { expect, test } from 'vitest';
import { COLOURS } from '../../src/drawing/palette';
import { Collector } from '../../src/engines/collector';
import { planExport } from '../../src/formats';
import { openTrace } from '../../src/subjects/opening';
import { CATALOGUES, readerOf } from '../support/catalogues';

const collector = new Collector({ kind: 'program', language: 'python', code: 'a', input: '' });
collector.add(
  JSON.stringify([
    ['call', 1, '<main>', {}],
    ['call', 1, 'fib', { n: 6 }],
    ['return', 1, 0, 0, 0, 8],
    ['call', 1, 'fib', { n: 6 }, 0, 0, 'remembered'],
    ['return', 1, 0, 0, 0, 8],
    ['call', 1, 'odd', {}],
    ['yield', 1, 0, 0, 0, 1],
    ['call', 1, 'odd', {}, 0, 0, 'resumed'],
    ['return', 1, 0, 0, 0],
    ['return', 1, 0, 0, 0],
  ]),
);
const run = openTrace(collector.finish({ reason: 'finished' }));

const pictureOf = (text, words = CATALOGUES.en) =>
  [...planExport(run, 'svg', text, readerOf(words)).chunks()].join('');
const textsIn = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
const rememberedIn = (svg: string) => svg.split(`stroke="${COLOURS.success[0]}"`).length - 1;

test('a picture says which call was remembered, which yielded, and which went on', () => {
  expect(textsIn(pictureOf({}))).toEqual([
    ...['fib(6)', '= 8'],
    ...['fib(6)', '= 8 · remembered'],
    ...['odd()', 'yielded 1'],
    '↳ odd()',
  ]);
  expect(rememberedIn(pictureOf({}))).toBe(1);
  expect(textsIn(pictureOf({}, CATALOGUES.ro))).toContain('= 8 · memorat');
});

test('a call to come does not give away that it will be remembered', () => {
  const before = pictureOf({ step: '3' });
  expect(before).not.toContain('remembered');
  expect(rememberedIn(before)).toBe(0);
});
