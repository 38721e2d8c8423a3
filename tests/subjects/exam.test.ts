import { expect, test } from 'vitest';
import { examOf } from '../../src/subjects/exam';
import { outputAt, runningFrame, seek } from '../../src/trace/position';
import { callText } from '../../src/trace/text';
import { CATALOGUES } from '../support/catalogues';
import { runOf } from '../support/runs';
import { traced } from '../support/traced';

const { en } = CATALOGUES;
const js = (code, call?) => traced('javascript', code, call);
const answersOf = (run) =>
  Object.fromEntries(examOf(run)?.questions.map(({ kind, answer }) => [kind, answer]) ?? []);
const asked = (run, kind) => run.subject.exam().questions.find((each) => each.kind === kind);

const F = `function f(n) {
  if (n < 2) return 1;
  console.log(n);
  const sum = f(n - 3) + f(n - 2);
  console.log(-n);
  return sum;
}`;

test.each([2, 5, 6])('the answers for f(%i) are those of really running it', async (n) => {
  const [lines, count] = [[], { calls: 0, open: 0, depth: 0 }];
  const counted = new Function(
    'console',
    'count',
    `${F}; const plain = f;
    f = (n) => { count.calls++; count.depth = Math.max(count.depth, ++count.open);
      try { return plain(n) } finally { count.open-- } };
    return f`,
  )({ log: (line) => lines.push(line) }, count);
  const returns = String(counted(n));
  expect(answersOf(await js(`${F}\nconsole.log('before'); f(9)`, `f(${n})`))).toEqual({
    prints: lines.join('\n'),
    returns,
    calls: String(count.calls),
    depth: String(count.depth),
  });
});

test.each([
  ['the largest of several', `${F}\nf(1); f(5); f(3)`, undefined, 'f(5)'],
  ['the call that main makes', `${F}\nfunction main() { f(4) }\nmain()`, undefined, 'f(4)'],
  ['a wrapper', `${F}\nfunction solve() { return f(4) }\nsolve()`, undefined, 'solve()'],
  ['the outer of the Call field’s', `${F}\nconst g = (n) => n + 1`, 'g(f(4))', 'g(3)'],
  [
    'the top level, for a generator',
    'function* g(n) { if (n) yield* g(n - 1); yield n };\n[...g(2)]',
    undefined,
    '<main>',
  ],
])('it asks about %s', async (_, code, call, text) => {
  expect(callText(examOf(await js(code, call)).frame.call)).toBe(text);
});

test('it asks only what applies, is known and can be typed', async () => {
  const kinds = async (body, call = 'f(3)') =>
    Object.keys(answersOf(await js(`function f(n) { ${body} }`, call)));
  expect(await kinds('if (n) f(n - 1)')).toEqual(['calls', 'depth']);
  expect(await kinds('if (n) f(n - 1); return new Set([n])')).toEqual(['calls', 'depth']);
  expect(await kinds('if (n) f(n - 1); console.log("♛"); return n / 7')).toEqual([
    'calls',
    'depth',
  ]);
  expect(await kinds('return n + 1')).toEqual(['returns']);
  expect(await kinds('if (!n) throw 1; console.log(n); return f(n - 1)')).toEqual(['prints']);
  expect(examOf(await js('console.log(1)'))).toBeUndefined();
});

test('of a long output it asks for the beginning', async () => {
  const run = await js('function f(n) { console.log(n); if (n) f(n - 1) }', 'f(300)');
  expect(asked(run, 'prints').text(en)).toBe('What are the first 5 lines that f(300) prints?');
  expect(answersOf(run).prints).toBe('300\n299\n298\n297\n296');
});

test('the solver has an exam at any size, though its Predict does not ask it', () => {
  expect(answersOf(runOf(2))).toEqual({ prints: 'A→B\nA→C\nB→C', calls: '3', depth: '2' });
  expect(answersOf(runOf(64))).toMatchObject({ calls: String(2n ** 64n - 1n), depth: '64' });
  expect(runOf(2).subject.exam).toBeUndefined();
});

test.each([
  [
    'prints',
    'console.log(1); console.log(2, 3)',
    ['1 2 3', ' 1  2\n3 ', '"1 2 3"'],
    ['123', '1 2', '1,2,3', '1 2 3 4', ''],
  ],
  ['prints', 'console.log("A -> b")', ['A->b'], ['a -> b', 'A b']],
  ['prints', 'console.log("**"); console.log("*")', ['** *'], ['***', '* **']],
  ['returns', 'return [1, -2]', ['[1,-2]', '[ 1, −2 ]'], ['[1, 2]', '1, -2', '[-2, 1]', '(1, -2)']],
  ['returns', 'return "ab"', ['ab', '"ab"', '“ab”', "'ab'"], ['AB', 'a b', '']],
  ['returns', 'return ""', ['""'], ['']],
  ['returns', 'return true', ['True', 'true'], ['1', 'false']],
  ['returns', 'return 12', ['12', ' 12 '], ['1 2', '"12"', '-12', '12.5']],
])('for what it %s, after %s, it is as lenient as a teacher', async (kind, body, right, wrong) => {
  const question = asked(await js(`function f() { ${body} }`, 'f()'), kind);
  expect([...right, ...wrong].filter(question.isRight)).toEqual(right);
});

test('a wrong answer leads to the step where the run first departs from it', async () => {
  // f(5) calls f(2), which calls f(-1) and f(0), and then f(3), which calls f(0) and f(1).
  const run = await js(F, 'f(5)');
  function shown(kind, typed) {
    const { step, text } = asked(run, kind).review(typed);
    const position = seek(run.trace, step);
    return [callText(runningFrame(position).call), outputAt(position), text(en)];
  }
  expect(shown('prints', '5 2 3 -3')).toEqual([
    'f(2)',
    '-2\n',
    'This step prints “-2” where you wrote “3”.',
  ]);
  expect(shown('prints', '5 2 -2').slice(0, 2)).toEqual(['f(3)', '3\n']);
  expect(shown('prints', '5 2 -2 3 -3 -5 0').slice(0, 2)).toEqual(['f(5)', '-5\n']);
  expect(shown('returns', '1')).toEqual(['f(5)', undefined, 'f(5) returns at this step.']);
  expect(shown('calls', '4')[2]).toBe('f(3) is call number 5, one more than you counted.');
  expect(shown('calls', '1,000')[2]).toBe('f(1) is call number 7, and the last.');
  expect(shown('depth', '2')[0]).toBe('f(-1)');
  expect(shown('depth', '')[2]).toBe(
    'With f(-1), the stack has 3 calls of f, and it never has more.',
  );
});

test.each([
  ['321132', 'f(2)', 'This step prints “2” where you wrote “3”.'],
  ['3211', 'f(2)', 'This step prints “2”, which your answer lacks.'],
  ['3211234', 'f(3)', 'This step prints “3” where you wrote “34”.'],
  ['32 1123', 'f(1)', 'This step prints “1” where you wrote “␣”.'],
])('of prints that run together, %s departs at the one in %s', async (typed, call, sentence) => {
  const code = `const put = (n) => process.stdout.write('' + n);
function f(n) { if (n) { put(n); f(n - 1); put(n); } }`;
  const run = await js(code, 'f(3)');
  const { step, text } = asked(run, 'prints').review(typed);
  expect([callText(seek(run.trace, step).frames.at(-2).call), text(en)]).toEqual([call, sentence]);
});
