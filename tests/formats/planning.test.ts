import { expect, test } from 'vitest';
import { formatOfFile, FORMATS } from '../../src/formats';
import { explain } from '../../src/wording';
import { CATALOGUES } from '../support/catalogues';
import { refusalOf, runOf } from '../support/runs';
import { exported, hanoiProgram, HOSTILE_PEGS, planOf } from './samples';

const PARTIAL = ['json', 'jsonl', 'csv', 'text', 'perfetto', 'dot', 'mermaid', 'latex'];

test('a file’s longest ending names its format', () => {
  for (const [name, { extension }] of Object.entries(FORMATS)) {
    expect(formatOfFile(`My.Lecture.${extension.toUpperCase()}`)).toBe(name);
  }
  expect(['notes.doc', 'json'].map(formatOfFile)).toEqual([undefined, undefined]);
});

test.each(['trace', ...PARTIAL])('the size of %s is known beforehand', (format) => {
  const cases = [
    [runOf(6), {}],
    [runOf(5, { pegs: HOSTILE_PEGS[1].join() }), {}],
    [hanoiProgram(6), {}],
    ...(format === 'trace' ? [] : [[runOf(64), { call: '4', levels: '5' }]]),
  ];
  for (const [run, request] of cases) {
    const { bytes, exact } = planOf(run, format, request);
    const error = Math.abs(bytes / Buffer.byteLength(exported(run, format, request)) - 1);
    expect(error).toBeLessThanOrEqual(exact ? 0 : 0.05);
  }
});

test.each(PARTIAL)('64 disks as %s are refused with the most levels that fit', (format) => {
  const run = runOf(64);
  const problem = refusalOf(() => planOf(run, format));
  expect(problem).toMatchObject({ code: 'export-too-large', format });
  expect(planOf(run, format, { levels: `${problem.levels}` }).bytes).toBeLessThanOrEqual(1e9);
  const oneMore = { levels: `${problem.levels + 1}` };
  expect(refusalOf(() => planOf(run, format, oneMore)).levels).toBe(problem.levels);
  for (const words of Object.values(CATALOGUES)) {
    const [flags, fields] = [explain(problem, words, 'command'), explain(problem, words)];
    const { levels, covers } = words.exporting;
    expect(flags).toMatch(new RegExp(`--levels ${problem.levels}\\D.*--call`));
    expect(fields).toMatch(new RegExp(`(?=.* ${problem.levels}\\D).*${levels}.*${covers}`));
    expect(fields).not.toContain('--');
  }
});

test.each([
  ['csv', 21, {}, { unit: 'rows', count: 2_097_152n, levels: 20 }],
  ['mermaid', 9, {}, { unit: 'edges', count: 510n, levels: 8 }],
  ['perfetto', 3, { variant: 'no-base' }, { unit: 'levels', count: 1000, levels: 511 }],
])('%s refuses what its target cannot hold', (format, disks, setup, excess) => {
  expect(refusalOf(() => planOf(runOf(disks, setup), format))).toMatchObject(excess);
});

test.each(['csv', 'jsonl'])('20 disks stream as %s in small chunks', (format) => {
  for (const variant of ['classic', 'zero', 'two-peg']) {
    const [first, second] = planOf(runOf(20, { variant }), format).chunks();
    expect(Math.max(first.length, second.length)).toBeLessThan(70_000);
  }
});

test('a request that cannot be met is refused with its fix', () => {
  const problemWith = (format, request) => refusalOf(() => planOf(runOf(3), format, request));
  expect(explain(problemWith('text', { call: '9' }), CATALOGUES.en, 'command')).toBe(
    'Step 9 enters no call. The call around it is entered at step 7: use --call 7.',
  );
  expect(problemWith('text', { call: '35' }).code).toBe('number-unreadable');
  for (const levels of ['', '0', '-1', '1.5', 'all']) {
    expect(problemWith('text', { levels }).code).toBe('levels-unreadable');
  }
  expect(problemWith('trace', { call: '4' }).code).toBe('whole-run-only');
  expect(problemWith('trace', { levels: '2' }).code).toBe('whole-run-only');
});
