import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { complaintOf, follow, IMPERA, impera, outputOf, program, start } from './command';

const CLIMB = 'function climb(n) {\n  return n < 2 ? 1 : climb(n - 1) + climb(n - 2);\n}\n';
const SOLUTION = `class Solution:
    def climb(self, n: int) -> int:
        return 1 if n < 2 else self.climb(n - 1) + self.climb(n - 2)
`;
const sourceOf = (saved: string) => JSON.parse(readFileSync(saved, 'utf8')).source;

test.each([
  ['a.js', CLIMB, 'climb(n)'],
  ['a.py', SOLUTION, 'Solution().climb(n)'],
])('%s calls nothing, and is offered a call, whose result is recorded', (name, code, call) => {
  const [file, saved] = program(name, code);
  expect(impera('trace', file, '-o', saved)).toEqual({
    status: 0,
    stdout: '',
    stderr: `impera: Nothing was called: the program ran none of its own functions. Try --call "${call}". Put a value in place of n.\n`,
  });
  expect(outputOf('trace', file, '--call', call.replace('(n)', '(5)'), '-o', saved)).toBe('');
  expect(outputOf('export', saved, '--format', 'text', '--levels', '2')).toMatch(
    /climb\(5\)\n +…\n +return 8\n +return 8\n$/,
  );
});

test('at shows a shared list alike in every frame, beside the labels', () => {
  const code = 'function go(xs, n) {\nxs.push(n);\nif (n) go(xs, n - 1);\n}\ngo([], 1);';
  const [file, saved] = program('a.js', code);
  outputOf('trace', file, '-o', saved);
  expect(outputOf('at', saved, '--step', '7').split('\n').slice(3, -1)).toEqual([
    '  <main>',
    '  go([], 1), now with xs = [1, 0]',
    '  go([1], 0), now with xs = [1, 0]',
  ]);
});

test('a call is offered after a mere constructor, and one that never ran is told so', () => {
  const [file, saved] = program('a.js', `class N { constructor() {} }\nnew N();\n${CLIMB}`);
  expect(impera('trace', file, '-o', saved).stderr).toContain('Try --call "climb(n)"');
  writeFileSync(file, `${CLIMB}process.exit(0);`);
  expect(impera('trace', file, '--call', 'climb(3)', '-o', saved).stderr).toBe(
    'impera: The program exited before the call, so the call did not run.\n',
  );
});

test('a mistake in the call is told as such', () => {
  const [file, saved] = program('a.js', CLIMB);
  expect(complaintOf('trace', file, '--call', 'climb(5', '-o', saved)).toContain(
    'The call has a syntax error',
  );
  expect(impera('trace', file, '--call', 'climb(n)', '-o', saved)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/mistake is in the call\. ReferenceError.*in place of n\.\n$/),
  });
});

test('a pipe is read when the program asks, and is kept as its input', async () => {
  const [file, saved] = program('a.js', 'console.log(prompt() * prompt());');
  const { child, ended, firstOutput } = start('trace', file, '-o', saved);
  child.stdin.end('6\r\n7\r\n');
  expect(await firstOutput()).toBe('42\n');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
  expect(sourceOf(saved).input).toBe('6\n7\n');
});

test.each([
  ['does not ask', '// n = prompt()\nconsole.log(1);', []],
  ['has --input', 'console.log(prompt());', ['--input', '1']],
])('an open pipe is not waited for if the program %s', async (_, code, options) => {
  const [file, saved] = program('a.js', code);
  const { ended } = start('trace', file, ...options, '-o', saved);
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('input without end is refused', () => {
  const [file, saved] = program('a.js', 'prompt();');
  const options = { input: Buffer.alloc(21_000_000, 'y\n'), encoding: 'utf8' } as const;
  expect(spawnSync(process.execPath, [IMPERA, 'trace', file, '-o', saved], options)).toMatchObject({
    status: 2,
    stderr: 'impera: The program’s input is more than 20 MB.\n',
  });
  expect(existsSync(saved)).toBe(false);
});

test('Python finds a module beside the program, and each stream goes to its own', () => {
  const [file, saved] = program(
    'a.py',
    'import sys, beside\nprint(beside.N)\nprint("careful", file=sys.stderr)\nprint(2)',
  );
  writeFileSync(join(dirname(file), 'beside.py'), 'N = 1');
  expect(impera('trace', file, '-o', saved)).toEqual({
    status: 0,
    stdout: '1\n2\n',
    stderr: 'careful\n',
  });
});

test('--open serves the trace beside the app, and needs no -o', async () => {
  const [file] = program('a.js', CLIMB);
  expect(complaintOf('trace', file)).toMatch(/-o FILE.*--open/);
  const { child } = follow(
    spawn(process.execPath, [IMPERA, 'trace', file, '--call', 'climb(3)', '--open'], {
      env: { ...process.env, BROWSER: 'none' },
    }),
  );
  const [app, name] = /http\S+/.exec(await once(child.stderr, 'data'))[0].split('#trace=');
  expect((await (await fetch(`${app}traces/${name}`)).json()).source.call).toBe('climb(3)');
  expect(await (await fetch(app)).text()).toContain('<title>Impera');
  expect((await fetch(`${app}traces/`)).status).toBe(404);
});
