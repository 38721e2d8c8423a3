import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { planTrace } from '../../src/formats/trace';
import { runOf } from '../support/runs';
import { complaintOf, IMPERA, start, temporaryFolder } from './command';

const LOOP = 'function f(n) { let r = 1; while (n > 1) r *= n--; return r; }';
const RIGHT = 'function f(n) {\n  return n < 2 ? 1 : n * f(n - 1);\n}\nconsole.log("mine", f(2));';
const ZERO = 'function f(n) {\n  if (n === 0) return 0;\n  return n * f(n - 1);\n}';
const saved = ({ trace }) => [...planTrace(trace).chunks()].join('');

/** Writes files, and gives the command as it runs among them. */
function among(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  function run(args, input = '') {
    const options = { cwd: folder, input, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(process.execPath, [IMPERA, ...args], options);
    const lines = stdout.trimEnd().split('\n');
    return { status, stderr, lines, json: () => lines.map((line) => JSON.parse(line)) };
  }
  return { folder, run, diagnose: (...args) => run(['diagnose', ...args]) };
}

test('a class gets a row each, whatever is wrong with some of its files', () => {
  const { diagnose } = among({
    'a.js': 'function f(n {',
    'b.js': 'function f(n) { return f(n); }',
    'c.js': 'function f(n) { throw new Error("\\x1b[2J"); }',
    'd.js': RIGHT,
    'e.py': '',
    'loop.js': LOOP,
    '김민수.js': ZERO,
  });
  const { status, lines } = diagnose('*.*', 'gone.js', '--against', 'loop.js', '--call', 'f(4)');
  expect(status).toBe(2);
  expect(lines).toEqual(
    [
      /^File {7}Result {3}Recursed {2}Finding$/,
      /^a\.js {7}- {8}- {9}Not diagnosed\. Syntax error at line 1/,
      /^b\.js {7}wrong {4}yes {7}no-progress, line 1: /,
      /^c\.js {7}wrong {4}no {8}exception, line 1: .*Error: [^\p{Cc}]*\[2J/u,
      /^d\.js {7}right {4}yes$/,
      /^e\.py .* in Python, and the reference in JavaScript/,
      /^loop\.js {4}right {4}no$/,
      /^김민수\.js {2}wrong {4}yes {7}wrong-result, line 2: f\(0\) /,
      /^gone\.js .*no such file/,
    ].map((row) => expect.stringMatching(row)),
  );
});

test('a finding’s step is in its call, and saved traces serve on either side', () => {
  const { run, diagnose } = among({ 'zero.js': ZERO, 'loop.js': LOOP });
  run(['trace', 'zero.js', '--call', 'f(3)', '-o', 'zero.json']);
  run(['trace', 'loop.js', '--call', 'f(5)', '-o', 'loop.json']);
  const { status, json } = diagnose('zero.json', 'zero.js', '--against', 'loop.json', '--json');
  const finding = { kind: 'wrong-result', line: 2, function: 'f', args: { n: 0 } };
  expect([status, ...json()]).toMatchObject([
    1,
    ...['zero.json', 'zero.js'].map((file) => ({ file, findings: [finding], verdict: 'wrong' })),
  ]);
  const [{ stack }] = run([
    'at',
    'zero.json',
    '--step',
    json()[0].findings[0].step,
    '--json',
  ]).json();
  expect(stack.at(-1)).toMatchObject({ function: 'f', args: { n: 0 } });
});

test('a saved trace gives its input to a reference that reads some', () => {
  const main = "console.log(f(Number(require('fs').readFileSync(0, 'utf8').match(/\\d+/)[0])));";
  const { run, diagnose } = among({ 'a.js': `${ZERO}\n${main}`, 'loop.js': `${LOOP}\n${main}` });
  run(['trace', 'a.js', '-o', 'a.json'], '3');
  const [{ findings }] = diagnose('a.json', '--against', 'loop.js', '--json').json();
  expect(findings).toMatchObject([{ kind: 'wrong-result', args: { n: 0 } }]);
});

test('programs share an engine and a pipe, and nothing else', () => {
  const code = `import builtins, helper
assert not hasattr(builtins, "seen") and "mine" not in globals()
builtins.seen = mine = 1
raise ValueError(helper.NAME + input())`;
  const { run } = among({
    ...{ 'a/main.py': code, 'a/helper.py': 'NAME = "a"' },
    ...{ 'b/main.py': code, 'b/helper.py': 'NAME = "b"' },
    'c.js': 'throw new Error("c" + require("fs").readFileSync(0, "utf8"));',
  });
  const { json } = run(['diagnose', '*/main.py', 'c.js', '--json'], '42\n');
  const raised = json().map(({ findings }) => /Error: (\w+)/.exec(findings[0].message)[1]);
  expect(raised).toEqual(['a42', 'b42', 'c42']);
});

test('without a reference nothing is called right, and an idle program is given a call', () => {
  const { status, lines } = among({ 'zero.js': ZERO }).diagnose('zero.js');
  expect([status, lines[0]]).toEqual([0, 'Nothing was found.']);
  expect(lines.at(-1)).toMatch(/^Nothing was called.* Try --call "f\(n\)"\./);
});

test('the solver’s traces have findings too, and are compared by their moves', () => {
  const { diagnose } = among({
    'a.json': saved(runOf(3, { variant: 'zero' })),
    'b.json': saved(runOf(3, { variant: 'no-base' })),
    'c.json': saved(runOf(3, { variant: 'swapped-second' })),
    'd.json': saved(runOf(64)),
    reference: saved(runOf(3)),
  });
  const told = diagnose('?.json', '--against', 'reference', '--json').json();
  expect(told.map(({ verdict, findings }) => [verdict, findings.at(-1)?.kind])).toEqual([
    ['right', undefined],
    ['wrong', 'base-missed'],
    ['wrong', 'wrong-move'],
    ['unknown', undefined],
  ]);
});

test('a reference that does not finish stops the command', () => {
  const { folder } = among({ 'a.js': RIGHT, 'bad.js': 'null.x' });
  const complaint = complaintOf(
    'diagnose',
    join(folder, 'a.js'),
    '--against',
    join(folder, 'bad.js'),
  );
  expect(complaint).toMatch(/The reference .*bad\.js” cannot be used\..*TypeError/);
});

test('Ctrl-C ends the command, and not just one program', async () => {
  const { folder } = among({ 'a.js': 'for (;;);', 'b.js': 'for (;;);' });
  const { child, ended, firstOutput } = start('diagnose', join(folder, '*.js'));
  await firstOutput();
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ signal: 'SIGINT', stderr: '' });
});
