import { expect, test } from 'vitest';
import { Collector } from '../../src/engines/collector';
import { openTrace } from '../../src/subjects/opening';
import { explain } from '../../src/wording';
import { en } from '../../src/wording/en';
import { explainEnding, summarise } from '../../src/wording/explain-ending';
import { explainFinding } from '../../src/wording/explain-finding';

function traceOf(code, events, more = {}) {
  const collector = new Collector({
    kind: 'program',
    language: 'python',
    code,
    input: '',
    ...more,
  });
  collector.add(JSON.stringify([['call', 1, '<main>', {}], ...events]));
  return collector.finish({ reason: 'stopped' });
}

test('a program that is only too deep is not told that it has no base case', () => {
  const calls = Array.from({ length: 999 }, (_, depth) => [
    ['call', 1, 'sum', { n: 1500 - depth }],
    ['line', 1],
  ]).flat();
  const [finding] = openTrace(traceOf('if n == 0:', [...calls, ['end', { reason: 'depth-limit' }]]))
    .subject.findings;
  expect(explainFinding(finding, en)).toBe(
    'The run reached the limit on depth at line 1 of sum(502). n goes 1500, 1499, 1498, 1497, … and gets closer to the test “n == 0”, so the input may only be too large to trace.',
  );
});

test('an engine’s message ends with exactly one stop', () => {
  const told = (message) => explain({ code: 'syntax-error', line: 1, column: 2, message }, en);
  expect(['bad', 'bad.', 'Bad?'].map((message) => told(message).split(': ')[1])).toEqual([
    'bad.',
    'bad.',
    'Bad?',
  ]);
});

test('only a program that asked for input is told that it had none', () => {
  const failure = [
    ['throw', 1, 0, 0, 0, { text: 'EOFError' }],
    ['end', { reason: 'exception', detail: 'EOFError' }],
  ];
  expect(summarise(traceOf('# input()', failure), en)).toMatch(/EOFError$/);
  expect(summarise(traceOf('ask()', [['input', ''], ...failure]), en)).toContain(
    'EOFError. The program reads input',
  );
});

test('a cut in depth is told with whose limit it was', () => {
  const told = (language, depth, outOfStack?) => {
    const end = ['end', { reason: 'depth-limit', outOfStack }];
    const calls = Array.from({ length: depth }, () => ['call', 1, 'f', {}]);
    return explainEnding(traceOf('if n == 0:', [...calls, end], { language }), en);
  };
  expect(told('python', 1000)).toContain('depth 1,000 and was cut at Python’s recursion limit');
  expect(told('python', 50)).toContain('depth 50 and was cut at Python’s recursion limit');
  expect(told('python', 20_000)).toContain('20,000, the most that Impera follows');
  expect(told('javascript', 1000)).toContain('reached depth 1,000 and was cut.');
  expect(told('javascript', 5700, true)).toMatch(/depth 5,700.*browser.*ran out of stack/);
});

test('an exception is told at the line that raised it, or as a mistake in the call', () => {
  const told = (raisedAt) => {
    const lines = [2, 3, 5].map((line) => ['line', line, 0, 0, 0]);
    const end = ['end', { reason: 'exception', detail: 'Error', raisedAt }];
    return explainEnding(traceOf('a\nb\nc', [...lines, end], { call: 'f(n)' }), en);
  };
  expect(told(2)).toBe('The program ended with an exception at line 2. Error');
  expect(told(4)).toBe('The mistake is in the call. Error');
});
