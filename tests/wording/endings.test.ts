import { expect, test } from 'vitest';
import { Collector } from '../../src/engines/collector';
import { openTrace } from '../../src/subjects/opening';
import { explain } from '../../src/wording';
import { en } from '../../src/wording/en';
import { explainEnding } from '../../src/wording/explain-ending';
import { explainFinding } from '../../src/wording/explain-finding';

function traceOf(code, events) {
  const collector = new Collector({ kind: 'program', language: 'python', code, input: '' });
  collector.add(JSON.stringify([['call', 1, '<main>', {}], ...events]));
  return collector.finish({ reason: 'stopped' });
}

test('a program that is only too deep is not told that it has no base case', () => {
  const calls = Array.from({ length: 999 }, (_, depth) => ['call', 1, 'sum', { n: 1500 - depth }]);
  const [finding] = openTrace(traceOf('', [...calls, ['end', 'depth-limit']])).subject.findings;
  expect(explainFinding(finding, en)).toBe(
    'n had met no base case when the run was cut: it goes 1500, 1499, 1498, 1497, 1496, …, 502. Either it never meets one, or the input is too large to trace.',
  );
});

test('an engine’s message ends with exactly one stop', () => {
  const told = (message) => explain({ code: 'syntax-error', line: 1, column: 2, message }, en);
  expect(['bad', 'bad.', 'Bad?'].map((message) => told(message).split(': ')[1])).toEqual([
    'bad.',
    'bad.',
    'Bad?',
  ]);
  const trace = traceOf('input()', [
    ['throw', 1, 0, 0, 0, 'EOFError'],
    ['end', 'exception', 'EOFError'],
  ]);
  expect(explainEnding(trace, trace.source, en)).toContain('EOFError. The program reads input');
});

test('only a run that reached the limit of depth is told that it did', () => {
  const told = (depth) => {
    const trace = traceOf('', [...Array(depth).fill(['call', 1, 'f', {}]), ['end', 'depth-limit']]);
    return explainEnding(trace, trace.source, en);
  };
  expect(told(1000)).toContain('reached depth 1,000 and was cut');
  expect(told(570)).toMatch(/ran out of stack.*as far as depth 570/);
});
