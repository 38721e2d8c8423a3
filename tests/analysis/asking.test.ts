import { expect, test } from 'vitest';
import { Inquiry, verdictOn } from '../../src/analysis/wrong-call/search';
import { cardOf } from '../../src/subjects/program/call-card';
import { searchable } from '../../src/subjects/program/search';
import { RESULT_IS_WRONG } from '../../src/subjects/search';
import { readView, viewLink } from '../../src/subjects/view-link';
import { callText, leavingStep } from '../../src/trace/text';
import { recordsOf } from '../../src/trace/walk';
import { CATALOGUES } from '../support/catalogues';
import { traced } from '../support/traced';

const { en } = CATALOGUES;

/** Answers as a student who knows would. */
function play({ trace }, answerTo) {
  const { search } = searchable(trace);
  const asked = [];
  let verdicts = [RESULT_IS_WRONG];
  for (let call; (call = search(verdicts).asked);) {
    asked.push(callText(call));
    verdicts = [...verdicts, verdictOn(call, answerTo(call))];
  }
  const end = search(verdicts);
  return { ...end, asked, verdicts, sentence: end.finding.explain(en) };
}

const by = (truth) => (call) =>
  call.result === truth(...Object.values(call.args)) ? 'right' : 'wrong';

const POWER = `def power(b, n):
    if n <= 1:
        return b
    half = power(b, n // 2)
    if n % 2 == 0:
        return half * half
    return half * half

print(power(2, 12))`;

test('asking ends at the wrong call whose sub-calls are right, in each language', async () => {
  const { finding, sentence } = play(await traced('python', POWER), by(Math.pow));
  expect(sentence).toBe('power(2, 1) gave the right 2, but power(2, 3) made 4 of it on line 7.');
  expect(finding).toMatchObject({ kind: 'wrong-result', line: 7, call: { args: { n: 3 } } });
  for (const words of Object.values(CATALOGUES))
    expect(finding.explain(words)).toMatch(/power\(2, 1\).* 2.*power\(2, 3\).*(4.*7|7.*4)/);
});

test.each([500, 512])(
  'any call of a balanced tree with %i leaves takes at most 12 questions',
  async (leaves) => {
    const { trace } = await traced(
      'javascript',
      `function f(a, b) { if (a === b) return a; const m = (a + b) >> 1; return f(a, m) + f(m + 1, b); }\nf(1, ${leaves});`,
    );
    const calls = recordsOf(trace.root);
    expect(calls).toHaveLength(2 * leaves);
    for (const culprit of calls) {
      const inquiry = new Inquiry(trace, []);
      for (let next; (next = inquiry.next());) {
        const holds =
          next.call.entered <= culprit.entered && culprit.entered <= leavingStep(next.call);
        inquiry.tell(verdictOn(next.call, holds ? 'wrong' : 'right'));
      }
      expect(inquiry.focus.call).toBe(culprit);
      expect(inquiry.verdicts.length).toBeLessThanOrEqual(12);
    }
  },
);

const fibonacci = (n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));
const BODY = 'fib(n - 1) + fib(n - 2) + (n == 4)';

test.each([
  [
    'plain',
    `def fib(n):\n    if n < 2: return n\n    return ${BODY}\nfor n in range(13): print(fib(n))`,
  ],
  [
    'cached',
    `from functools import cache\n@cache\ndef fib(n):\n    if n < 2: return n\n    return ${BODY}\nprint(fib(12))`,
  ],
  [
    'memo',
    `memo = {}\ndef fib(n):\n    if n < 2: return n\n    if n not in memo:\n        memo[n] = ${BODY}\n    return memo[n]\nprint(fib(12))`,
  ],
])('no call is asked about twice, and a remembered result is not blamed: %s', async (_, code) => {
  const run = await traced('python', code);
  const { asked, culprit } = play(run, by(fibonacci));
  expect(culprit.args.n).toBe(4);
  // There are 13 different calls.
  expect(asked.length).toBeLessThanOrEqual(6);
  expect(culprit.totals.calls).toBeGreaterThan(1n);
  for (const questions of [asked, play(run, () => 'unsure').asked])
    expect(new Set(questions).size).toBe(questions.length);
});

test('equal arguments are another question once a global has changed', async () => {
  const run = await traced('python', 'k = 1\ndef f(n):\n    return n < k\nf(0)\nk = 2\nf(0)\nf(0)');
  expect(play(run, () => 'right').asked).toEqual(['f(0)', 'f(0)']);
});

test('a call that is in doubt keeps its caller from being blamed', async () => {
  const run = await traced('python', POWER);
  const end = play(run, (call) => (call.args.n === 1 ? 'unsure' : by(Math.pow)(call)));
  expect(end.culprit).toBeUndefined();
  expect(end.sentence).toMatch(
    /^power\(2, 3\) is wrong\..*not known whether power\(2, 1\) is right/,
  );
});

test('if every call is right, no call is blamed', async () => {
  const end = play(await traced('python', POWER), () => 'right');
  expect([end.culprit, end.sentence]).toEqual([undefined, expect.stringMatching(/outside them/)]);
});

test('the cleared part is what lies under a right call, or beside a wrong one', async () => {
  const { trace } = await traced('python', POWER);
  const [one, three, six, twelve] = recordsOf(trace.root);
  const verdicts = [RESULT_IS_WRONG, verdictOn(six, 'wrong'), verdictOn(one, 'right')];
  const { clears, asked } = searchable(trace).search(verdicts);
  expect([one, three, six, twelve].map(clears)).toEqual([true, false, false, true]);
  expect(asked).toBe(three);
});

test('a link holds the answers, and a damaged one is refused', async () => {
  const run = await traced('python', POWER);
  const { verdicts } = play(run, by(Math.pow));
  const link = viewLink({ ...readView(run, {}), verdicts });
  expect(readView(run, link).verdicts).toEqual(verdicts);
  expect(() => readView(run, { verdicts: '1n,x' })).toThrow();
});

test('a question shows what the call was given, returned, changed and printed', async () => {
  const { trace } = await traced(
    'python',
    'limit = 9\nother = 1\ndef f(a, i):\n    a[i] = limit\n    print("set", i)\n    i = 7\n    return i\nxs = [1, 2]\nf(xs, 0)',
  );
  expect(cardOf(trace, recordsOf(trace.root)[0])).toEqual({
    title: 'f([1, 2], 0)',
    given: [{ name: 'limit', text: '9' }],
    result: '7',
    changes: [{ name: 'a', before: '[1, 2]', after: '[9, 2]' }],
    output: 'set 0\n',
    draws: false,
  });
});

test('a run that did not finish has no result to call wrong', async () => {
  expect(searchable((await traced('python', 'def f(): 1 / 0\nf()')).trace)).toEqual({});
});
