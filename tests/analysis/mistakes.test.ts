import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Collector } from '../../src/engines/collector';
import { openTrace } from '../../src/subjects/opening';
import { costTable } from '../../src/subjects/pictures/cost';
import { runningFrame, seek } from '../../src/trace/position';
import { callText } from '../../src/trace/text';
import { en } from '../../src/wording/en';
import { ko } from '../../src/wording/ko';
import { ro } from '../../src/wording/ro';
import { runC } from '../support/cpp';
import { mistakesOf } from '../support/mistakes';
import { traced } from '../support/traced';

/** Each begins with `==== title | call`, and ends with a line `>>>> kind, line: sentence` for each finding. */
function programsIn(language: string) {
  const text = readFileSync(`tests/fixtures/mistakes/${language}.txt`, 'utf8');
  return text
    .split(/^==== /m)
    .slice(1)
    .map((part) => {
      const [head, ...lines] = part.split('\n');
      const [title, call] = head.split(' | ');
      const code = lines.filter((line) => !line.startsWith('>>>> ')).join('\n');
      const findings = lines.flatMap((line) => (line.startsWith('>>>> ') ? line.slice(5) : []));
      return { title, call, code, findings };
    });
}

const told = ({ subject }): string[] =>
  subject.findings.map((each) => `${each.kind}, ${each.line}: ${each.explain(en)}`);

describe.each(['python', 'javascript'] as const)('in %s', (language) => {
  test.for(programsIn(language))('$title', async ({ code, call, findings }) => {
    const run = await traced(language, code, call);
    expect(told(run)).toEqual(findings);
    for (const finding of run.subject.findings) {
      expect(runningFrame(seek(run.trace, finding.step)).call).toBe(finding.call);
      // Each language has words of its own around the same numbers.
      const [english, ...others] = [en, ro, ko].map((words) => finding.explain(words));
      const numbersIn = (text) => new Set(text.match(/\d+/g));
      for (const text of others) {
        expect(text).not.toBe(english);
        expect(numbersIn(text)).toEqual(numbersIn(english));
      }
    }
  });
});

// The conformance suite holds the examples and the other fixtures to this.
test('no program that is there for its picture gets a finding', async () => {
  const paths = ['pictures', 'turtle'].flatMap((folder) =>
    readdirSync(`tests/fixtures/${folder}`).map((name) => `tests/fixtures/${folder}/${name}`),
  );
  for (const path of paths.filter((each) => /\.(py|js)$/.test(each))) {
    const language = path.endsWith('.py') ? 'python' : 'javascript';
    expect(mistakesOf(await traced(language, readFileSync(path, 'utf8'))), path).toEqual([]);
  }
});

test.each([
  ['def f(n):\n  if n == 0: return 1\n  f(n - 1)\nprint(f(3))', 'f(1)', 15n],
  ['def f(n):\n  if n == 0: return 1\n  return f(n // 2 + 1)\nf(8)', 'f(2)', 18n],
  ['def f(n):\n  if n == 0: return 1\n  return f(n - 2)\nf(3)', 'f(-1)', 11n],
  ['def f(n):\n  if n == 0: return 1\n  return f(n + 2)\nf(3)', 'f(5)', 8n],
])('a finding is at the first frame that shows it: %j', async (code, call, step) => {
  const [finding] = (await traced('python', code)).subject.findings;
  expect([callText(finding.call), finding.step]).toEqual([call, step]);
});

/** A C++ run that enters `f` with each value, runs two lines in each frame, and then ends. */
function descent(code: string, values: number[], ending, last = []) {
  const collector = new Collector({ kind: 'program', language: 'cpp', code, input: '' });
  const frames = values.flatMap((n) => [
    ['call', 1, 'f', { n }],
    ['line', 2],
    ['line', 3],
  ]);
  collector.add(JSON.stringify([['call', 1, '<main>', {}], ...frames, ...last, ['end', ending]]));
  return openTrace(collector.finish({ reason: 'crashed' }));
}

describe('however a recursion ends', () => {
  const code = 'int f(int n) {\n  if (n == 0) return 1;\n  return f(next);\n}';
  const rising = Array.from({ length: 30 }, (_, at) => 2 ** at);
  const fault = (kind) => ({ reason: 'exception', fault: { kind } });

  test.each([
    [fault('overflow'), ['base-missed', 'exception'], ['exception']],
    [fault('stack-overflow'), ['base-missed', 'exception'], ['exception']],
    [fault('out-of-bounds'), ['exception'], ['exception']],
    [{ reason: 'memory-limit' }, ['base-missed'], ['cut']],
    [{ reason: 'time-limit' }, ['base-missed'], ['cut']],
    [{ reason: 'stopped' }, ['base-missed'], ['cut']],
  ])('%j is told by where its argument was going', (ending, away, towards) => {
    expect(mistakesOf(descent(code, rising, ending))).toEqual(away);
    expect(mistakesOf(descent(code, rising.toReversed(), ending))).toEqual(towards);
  });

  test('an unsigned number that wraps round is not said to near its test', () => {
    const values = Array.from({ length: 30 }, (_, at) => (3 - at) >>> 0);
    const run = descent(code.replace('n == 0', 'n < 0'), values, { reason: 'depth-limit' });
    expect(told(run)).toEqual([expect.stringMatching(/^base-missed.* 0, 4294967295, /)]);
  });

  test('a loop in the last call is not blamed on the calls above it', () => {
    const loop = new Array(2000).fill(['line', 3]);
    expect(told(descent(code, rising, { reason: 'step-limit' }, loop))).toEqual([
      'cut, 3: The run reached the limit on steps at line 3 of f(536870912).',
    ]);
  });
});

test('in C, a missing result is traced down to the frame that dropped it', async () => {
  const { trace } = await runC(
    'int gcd(int a, int b) {\n  if (b == 0) return a;\n  gcd(b, a % b);\n}\nint main() { return gcd(48, 18); }',
  );
  expect(told(openTrace(trace))).toEqual([
    'result-dropped, 3: Line 3 drops the 6 that gcd(6, 0) returned, so gcd(12, 6) ends without a result.',
    expect.stringMatching(/^exception, 4: .* main\(\) → gcd\(48, 18\)\.$/),
  ]);
});

describe('the Cost view', () => {
  const hintOf = async (code) => costTable((await traced('python', code)).trace, en).hint;
  const fib = (first = '') =>
    `def fib(n):\n  ${first}\n  return n if n < 2 else fib(n - 1) + fib(n - 2)\n`;

  test('says what remembering would save, and a memo does save that', async () => {
    const run = await traced('python', `${fib()}fib(7)`);
    expect(costTable(run.trace, en).hint).toBe(
      'fib(2) is worked out 8 times. Remembering each result would cut the 41 calls to 13.',
    );
    expect(mistakesOf(run)).toEqual([]);
    const memo = await traced('python', `import functools\n@functools.cache\n${fib()}fib(7)`);
    expect(costTable(memo.trace, en)).toMatchObject({ hint: undefined, total: { calls: '13' } });
  });

  test('has no hint where a memo would change what is printed, or save little', async () => {
    expect(await hintOf(`${fib('print(n)')}fib(7)`)).toBeUndefined();
    expect(await hintOf(`${fib()}fib(4)`)).toBeUndefined();
  });
});
