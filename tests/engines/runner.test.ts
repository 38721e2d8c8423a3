import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Runner } from '../../src/engines/runner';
import { serve } from '../../src/engines/serve';
import { programSource } from '../../src/engines/source';
import { MAX_SECONDS, MAX_TRACE_WEIGHT } from '../../src/trace/limits';

const TOP = ['call', 1, '<main>', {}];
const source = programSource({ language: 'python', code: 'pass\n', input: '3', call: ' f(\n1 ' });

/** A run whose worker is played by the test. */
function begin() {
  const end = vi.fn();
  let reply;
  const runner = new Runner((onreply) => ((reply = onreply), { send() {}, end }));
  const result = runner.run(source, () => undefined);
  reply({ kind: 'ready' });
  const report = (...events) => reply({ kind: 'batch', batch: JSON.stringify(events) });
  return { runner, result, reply, report, end };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a call is run as one line', () => {
  expect(source.call).toBe('f( 1');
  expect(programSource({ ...source, call: ' ' })).not.toHaveProperty('call');
});

test('an engine is ended as soon as its trace is full, and the trace is kept', async () => {
  const { result, report, end } = begin();
  const text = 'x'.repeat(1_000_000);
  report(TOP);
  for (let sent = 0; sent <= MAX_TRACE_WEIGHT && !end.mock.calls.length; sent += text.length)
    report(['line', 1, 0, 0, { s: { text } }]);
  expect(end).toHaveBeenCalledOnce();
  const { ending, root } = await result;
  expect([ending.reason, root.totals.steps > 1n]).toEqual(['size-limit', true]);
});

test('time spent waiting for input is not the program’s', async () => {
  const { runner, result, end } = begin();
  await vi.advanceTimersByTimeAsync(MAX_SECONDS * 1000 - 100);
  void runner.waitFor(new Promise((arrived) => setTimeout(arrived, 600_000)));
  await vi.advanceTimersByTimeAsync(600_000 + 99);
  expect(end).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2);
  expect((await result).ending.reason).toBe('time-limit');
});

test.each([
  [1, 'syntax-error'],
  [3, 'call-syntax'],
])('a syntax error at line %i is a %s', async (line, code) => {
  const { result, reply } = begin();
  reply({ kind: 'refused', problem: { code: 'syntax-error', line, column: 1, message: 'no' } });
  await expect(result).rejects.toMatchObject({ problem: { code, message: 'no' } });
});

test.each([
  [undefined, '3'],
  [{ readInput: () => 'piped' }, 'piped'],
])('the input that a program asks for is reported', async (outside, text) => {
  const replies = [];
  let run;
  const engine = { run: (_source, _report, { readInput }) => readInput() === text };
  await serve(
    async () => engine,
    (reply) => replies.push(reply),
    (given) => (run = given),
    outside,
  );
  await run(source);
  expect(replies.slice(1)).toEqual([
    { kind: 'batch', batch: JSON.stringify([['input', text]]) },
    { kind: 'done', reusable: true },
  ]);
});
