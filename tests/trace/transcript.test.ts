import { expect, test } from 'vitest';
import { Collector } from '../../src/engines/collector';
import { openTrace } from '../../src/subjects/opening';
import { seek } from '../../src/trace/position';
import { printedBy } from '../../src/trace/printed';
import { transcriptOf } from '../../src/trace/transcript';
import { range } from '../support/runs';

function traceOf(...events) {
  const collector = new Collector({ kind: 'program', language: 'python', code: '', input: '' });
  collector.add(JSON.stringify([['call', 1, '<main>', {}], ...events]));
  return collector.finish({ reason: 'stopped' });
}
const out = (text) => [['line', 1, text, 0, 0]];
const err = (text) => [['stderr', text], ...out(0)];

test('standard error keeps its place among the lines, and shares none with the output', () => {
  const trace = traceOf(...out('a'), ...err('x\ny'), ...err('z\n'), ...out('b\n'));
  const transcript = transcriptOf(trace);
  const linesAt = (step) => {
    const position = seek(trace, step);
    return range(transcript.linesBy(position)).map(
      (line) =>
        (transcript.isError(Number(line)) ? '!' : '') + transcript.lineBy(position, Number(line)),
    );
  };
  expect(range(5).map(linesAt)).toEqual([
    [],
    ['a'],
    ['a', '!x', '!y'],
    ['a', '!x', '!yz'],
    ['a', '!x', '!yz', 'b'],
  ]);
  expect([1, 2, 3, 4].map((line) => transcript.stepOfLine(line))).toEqual([2n, 3n, 4n, 5n]);
  expect(printedBy(trace).text).toBe('ab\n');
});

test('standard error is not read as moves', () => {
  const trace = traceOf(...out('A -> B\n'), ...err('C -> A\n'), ...out('A -> C\nB -> C\n'));
  const { moves } = openTrace(trace).subject;
  expect([moves.count, moves.diagnosis.verdict, moves.stepOf(2n)]).toEqual([3n, 'optimal', 4n]);
});
