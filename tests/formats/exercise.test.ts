import { expect, test } from 'vitest';
import { planExport } from '../../src/formats';
import { openMoveList, openTrace } from '../../src/subjects/opening';
import { explain } from '../../src/wording';
import { CATALOGUES, readerOf } from '../support/catalogues';
import { refusalOf, runOf } from '../support/runs';
import { traced } from '../support/traced';

const js = (code, call?) => traced('javascript', code, call);
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function sheetOf(run, text = {}, reader = {}) {
  const file = [...planExport(run, 'exercise', text, { ...readerOf(), ...reader }).chunks()].join(
    '',
  );
  const [handout, key] = file.split('<section class="key">');
  const answers = all(key, /class="answer">\n([^<]*)</g);
  return { file, handout, key, answers, labels: all(key, /<text[^>]*>([^<]+)</g) };
}

const ECHO = `function f(n) {
  if (n <= 0) return 0;
  console.log(n);
  return f(n - 2) + f(n - 3) + n;
}`;
const FIB = 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }';

test('the key has the answers, and a node with its result for each call', async () => {
  const [printed, results] = [[], []];
  function f(n) {
    if (n > 0) printed.push(n);
    const result = n <= 0 ? 0 : f(n - 2) + f(n - 3) + n;
    results.push(result);
    return result;
  }
  const result = f(5);
  const { handout, answers, labels } = sheetOf(await js(ECHO, 'f(5)'));
  expect(answers).toEqual([printed.join('\n'), `${result}`, `${results.length}`, '4']);
  expect(
    all(labels.join('\n'), /= (\d+)$/gm)
      .map(Number)
      .sort(),
  ).toEqual(results.sort());
  expect(handout).toContain('return f(n - 2) + f(n - 3) + n;');
  expect(handout).toContain('Draw the tree of calls for f(5).');
});

test('the page of questions is the same whatever the answers are', async () => {
  const [small, large] = [sheetOf(await js(ECHO, 'f(1)')), sheetOf(await js(ECHO, 'f(6)'))];
  expect(small.answers.filter((answer, at) => answer === large.answers[at])).toEqual([]);
  expect(small.handout.replaceAll('f(1)', 'f(6)')).toBe(large.handout);
});

test('of a large tree, just the levels that the key shows are asked for', async () => {
  const fib = await js(FIB, 'fib(15)');
  for (const [run, text] of [[fib], [runOf(64)], [runOf(3), { levels: '2' }]]) {
    const { handout, key, labels } = sheetOf(run, text);
    const levels = Number(all(handout, /Draw only the top (\d+) levels/g));
    expect(levels).toBeGreaterThan(1);
    expect(key).toContain(`abridged to its top ${levels} levels`);
    expect(labels.filter((label) => /\(|,[ABC]$/.test(label))).toHaveLength(2 ** levels - 1);
  }
  expect(sheetOf(runOf(64)).answers.slice(1)).toEqual([`${2n ** 64n - 1n}`, '64']);
});

test('the levels that are asked for do not tell how deep a long chain is', async () => {
  const chain = 'function f(n) { return n && f(n - 1); }';
  for (const call of ['f(16)', 'f(60)'])
    expect(sheetOf(await js(chain, call)).handout).toContain('only the top 5 levels');
});

test('a tree that is too wide is not asked for, and helpers are said to be left out', async () => {
  const wide = 'function f(n) { if (n) for (let i = 0; i < 99; i++) f(0); }';
  const { handout, key } = sheetOf(await js(wide, 'f(1)'));
  expect([handout.includes('Draw'), key.includes('<svg')]).toEqual([false, false]);
  const helped = 'const one = () => 1;\nfunction f(n) { return n ? f(n - 1) + 1 : one(); }';
  expect(sheetOf(await js(helped, 'f(2)')).handout).toContain('Leave out the calls');
  expect(sheetOf(await js(FIB, 'fib(2)')).handout).not.toContain('Leave out the calls');
});

test('the solver’s procedure is in the chosen language, and the questions in the reader’s', () => {
  const { handout, answers } = sheetOf(runOf(2), {}, { listing: 'cpp', words: CATALOGUES.ko });
  expect(handout).toMatch(/lang="ko".*연습 문제: hanoi\(2, A, C, B\).*void hanoi\(int n/s);
  expect(answers).toEqual(['A→B\nA→C\nB→C', '3', '2']);
});

test('a call picked from a run comes with the globals and the input that it depends on', async () => {
  const code = 'let seen = 0;\nfunction f(n) { seen++; return n ? f(n - 1) : seen; }';
  const { trace } = await js(code, 'f(3)');
  const run = openTrace({ ...trace, source: { ...trace.source, input: '<7>\n' } });
  const inner = (call) => call.body.find((item) => item.body);
  const { handout, answers } = sheetOf(run, { call: String(inner(inner(trace.root)).entered) });
  expect(handout).toMatch(/Exercise: f\(2\).*Input:\n&#60;7&#62;.*seen = 1/s);
  expect(answers).toEqual(['4', '3', '3']);
});

test('long code is all there, and a program’s text stays text', async () => {
  const filler = Array.from({ length: 200 }, (_, line) => `// <i>${line}`).join('\n');
  const { file, handout } = sheetOf(
    await js(`${filler}\n${ECHO.replace('log(n)', 'log("<i>")')}`, 'f(1)'),
  );
  expect(all(handout, /\/\/ &#60;i&#62;(\d+)/g)).toHaveLength(200);
  expect(file).not.toContain('<i>');
});

test('a run that throws is asked for its output, and only the key says how it ends', async () => {
  const code = 'function f(n) { console.log(n); return n ? f(n - 1) : null.x; }';
  const { handout, key, answers } = sheetOf(await js(code, 'f(1)'));
  expect(answers).toEqual(['1\n0']);
  expect([handout, key].map((page) => page.includes('TypeError'))).toEqual([false, true]);
});

test.each([
  ['no calls', () => runOf(0)],
  ['no calls', () => openMoveList('A -> B\nA -> C\nB -> A', { disks: '2', from: 'A', to: 'C' })],
  ['Nothing was called', () => js(FIB)],
  ['no function calls itself', () => js('function f() {}\nf();')],
  ['never returns', () => runOf(3, { variant: 'no-base' })],
  ['TypeError', () => js('function f(n) { return n ? f(n - 1) : null.x; }', 'f(2)')],
])('a run with nothing to ask is refused: %s', async (cause, make) => {
  const run = await make();
  expect(
    explain(
      refusalOf(() => sheetOf(run)),
      CATALOGUES.en,
    ),
  ).toContain(cause);
});

test('a call that follows others is asked with what they left', async () => {
  const code = 'let k = 0;\nfunction f(n) { k++; return n ? f(n - 1) : k; }\nf(2);';
  expect(sheetOf(await js(code, 'f(1)')).handout).toMatch(
    /after the program’s earlier calls.*k = 3/s,
  );
});

test('a call on linked nodes is asked with all of them', async () => {
  const code = `class Node { constructor(key, next = null) { this.key = key; this.next = next; } }
function total(node) { return node ? node.key + total(node.next) : 0; }`;
  const { handout } = sheetOf(await js(code, 'total(new Node(1, new Node(2)))'));
  expect(handout).toContain('What does total(Node(1, next: Node(2))) return?');
  expect(handout).not.toContain('total(Node(1))');
});
