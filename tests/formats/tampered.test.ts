import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openSavedTrace } from '../../src/formats/open';
import { saveTrace } from '../../src/formats/trace';
import { MAX_OUTPUT } from '../../src/trace/limits';
import { range, refusalOf } from '../support/runs';
import { mutants, repetitive } from './mutants';
import { unlessRefused, use } from './using';

test('a changed trace is refused in words, or can be stepped, exported and saved again', () => {
  const counts = { opened: 0, refused: 0 };
  fc.assert(
    fc.property(mutants, (text) => {
      const run = unlessRefused(() => openSavedTrace(text));
      counts[run ? 'opened' : 'refused']++;
      if (!run) return;
      use(run);
      const saved = saveTrace(run.trace);
      expect(saveTrace(openSavedTrace(saved).trace)).toBe(saved);
    }),
    { numRuns: 400 },
  );
  expect(Math.min(counts.opened, counts.refused)).toBeGreaterThan(30);
});

const variables = (count, value) => range(count).map((number) => [`v${number}`, value]);
const LONG = 'x'.repeat(1e6);

test.each([
  ['output', { step: [LONG, 0, 0], times: 50 }],
  ['a value', { step: [0, [['a', LONG]], 0], times: 20_000 }],
  ['variables', { step: [0, 0, variables(10_000, 1)], times: 20_000 }],
  ['a function’s name', { head: [LONG, []], calls: 20_000 }],
  ['arguments', { head: ['f', variables(10_000, 1)], calls: 20_000 }],
])('a small file that repeats %s past what can be recorded is refused', (_, shape) => {
  expect(refusalOf(() => openSavedTrace(repetitive(shape)))).toMatchObject({ cause: 'bulk' });
});

test('a run opens that prints all it may, and changes as many long values as version 1 could', () => {
  const times = 2_000;
  const step = ['x'.repeat(MAX_OUTPUT / times), variables(15_000, 'x'.repeat(120)), 0];
  expect(openSavedTrace(repetitive({ step, times })).trace.root.totals.outputs).toBe(2_000n);
});
