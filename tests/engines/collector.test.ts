import { expect, test } from 'vitest';
import { Collector } from '../../src/engines/collector';
import { weightOf } from '../../src/engines/weight';
import { MAX_FILE_BYTES } from '../../src/formats/file-size';
import { saveTrace } from '../../src/formats/trace';
import { MAX_STEPS, MAX_TRACE_WEIGHT } from '../../src/trace/limits';
import { traceFrom } from '../support/events';

const LIST = ['shape', { kind: 'list', type: 'list', open: '[', close: ']' }];
const START = [['call', 1, '<main>', {}], LIST, ['new', 0, 0, []]];
const LINE = ['line', 1, 0, 0, 0];
const weight = (events) => events.reduce((sum, event) => sum + weightOf(event), 0);

test.each([
  ['fractions', (id) => [['new', id, 0, Array(50).fill(-Math.PI / 1e100)], LINE]],
  ['constants', (id) => [['new', id, 0, Array(50).fill(false)], LINE]],
  ['Hangul', (id) => [['string', id, null, '탑'.repeat(500)], LINE]],
  ['control characters', (id) => [['line', 1, id + '\0'.repeat(500), 0, 0]]],
  ['quotes', (id) => [['line', 1, id + '"'.repeat(500), 0, 0]]],
  ['long names', (id) => [['line', 1, 0, { ['탑'.repeat(500)]: id }, 0]]],
  [
    'long functions',
    (id) => [
      ['call', 1, '탑'.repeat(500), { id }],
      ['return', 1, 0, 0, 0],
    ],
  ],
  ['writes', (id) => [['write', 0, 0, 0, [id]], LINE]],
])('a trace of %s at the size limit fits in a file', (_, eventsOf) => {
  const events = Array.from({ length: 200 }, (_, index) => eventsOf(index + 1)).flat();
  const bytes = Buffer.byteLength(saveTrace(traceFrom([...START, ...events])));
  expect(bytes / weight(events)).toBeLessThan(MAX_FILE_BYTES / MAX_TRACE_WEIGHT);
});

test('a loop that counts meets the step limit before the size limit', () => {
  expect(weightOf(['line', 1, 0, 0, { count: MAX_STEPS }]) * MAX_STEPS).toBeLessThan(
    MAX_TRACE_WEIGHT,
  );
});

test('past the size limit the trace so far is kept, without the writes of a step that never came', () => {
  const collector = new Collector({ kind: 'program', language: 'python', code: '', input: '' });
  collector.add(JSON.stringify([...START, LINE, ['write', 0, 0, 0, [1]]]));
  collector.add(JSON.stringify([['string', 1, null, '탑'.repeat(MAX_TRACE_WEIGHT / 17)], LINE]));
  const { root, ending, heap } = collector.finish({ reason: 'stopped' });
  expect([ending.reason, root.totals.steps, heap.writes]).toEqual(['size-limit', 2n, []]);
});
