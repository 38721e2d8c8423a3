import { expect, test } from 'vitest';
import { failingStep } from '../../src/analysis/failure';
import { runningFrame, seek } from '../../src/trace/position';
import { brief } from '../../src/trace/text';
import { transcriptOf } from '../../src/trace/transcript';
import { globalsAt, localsOf } from '../../src/trace/variables';
import { traceFrom } from '../support/events';
import { range } from '../support/runs';

const trace = traceFrom([
  ['call', 1, '<main>', {}],
  ['line', 1, 'a', 0, { total: 0 }],
  ['call', 2, 'f', { n: 2 }],
  ['line', 3, 'b\nc\n', { n: 1, m: { text: '[]' } }, { total: 1 }],
  ['line', 4, '\n', { m: [] }, 0],
  ['throw', 5, 0, 0, 0, { text: 'ValueError: no' }],
  ['throw', 1, 0, 0, 0, { text: 'ValueError: no' }],
  ['end', { reason: 'exception', detail: 'ValueError: no' }],
]);
const positions = range(5).map((step) => seek(trace, step));
const shown = (variables) =>
  variables
    .map(({ name, value, fresh }) => `${name}=${brief(value, 0)}${fresh ? '!' : ''}`)
    .join(' ');

test('variables are as they were at each step', () => {
  expect(positions.map((position) => shown(localsOf(runningFrame(position), 0)))).toEqual([
    '',
    '',
    'n=2',
    'n=1! m=[]!',
    'n=1',
  ]);
  expect(positions.map(({ step }) => shown(globalsAt(trace, Number(step))))).toEqual([
    '',
    'total=0!',
    'total=0',
    'total=1!',
    'total=1',
  ]);
});

test('pieces of output make lines, each led back to the step that finished it', () => {
  const printed = transcriptOf(trace);
  const lines = (position) =>
    range(printed.linesBy(position)).map((line) => printed.lineBy(position, Number(line)));
  expect(positions.map(lines)).toEqual([[], ['a'], ['a'], ['ab', 'c'], ['ab', 'c', '']]);
  expect([1, 2, 3].map((line) => printed.stepOfLine(line))).toEqual([4n, 4n, 5n]);
});

test('an exception is traced to the frame that raised it', () => {
  expect([trace.ending.reason, failingStep(trace)]).toEqual(['exception', 6n]);
});
