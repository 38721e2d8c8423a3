import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { complaintOf, impera, outputOf, program } from './command';

test.each([
  ['python', 'hanoi.py'],
  ['typescript', 'hanoi.ts'],
])(
  'the %s listing, saved as Windows saves it, is traced and then read as moves',
  (language, name) => {
    const [file, saved] = program(
      name,
      `\ufeff${outputOf('listing', '--code', language).replaceAll('\n', '\r\n')}`,
    );
    expect(outputOf('trace', file, '--input', '3', '-o', saved)).toBe(outputOf('moves', '3'));
    expect(JSON.parse(outputOf('at', saved, '--move', '4', '--json')).towers).toEqual({
      A: [],
      B: [2, 1],
      C: [3],
    });
    expect(outputOf('moves', saved, '--template', '{from}{to}')).toBe(
      'AC\nAB\nCB\nAC\nBA\nBC\nAC\n',
    );
  },
);

test('a program that goes wrong keeps its output and its trace, with status 1', () => {
  const [file, saved] = program(
    'deep.js',
    'console.log("before");\nconst f = (n) => f(n + 1);\nf(0);',
  );
  expect(impera('trace', file, '-o', saved)).toEqual({
    status: 1,
    stdout: 'before\n',
    stderr: expect.stringContaining('depth 20,000'),
  });
  expect(outputOf('export', saved, '--format', 'text', '--levels', '3')).toContain('f(1)');
});

test('what cannot be run is refused, and nothing is written or replaced', () => {
  const [file, saved] = program('broken.js', 'let a = 1;\nlet b = (;');
  expect(complaintOf('trace', file, '-o', saved)).toContain('line 2, column 10');
  expect(complaintOf('trace', file, '-o', file)).toContain('would replace the program');
  expect(complaintOf('trace', 'hanoi.cs', '-o', saved)).toContain('impera check');
  expect([existsSync(saved), readFileSync(file, 'utf8')]).toEqual([
    false,
    'let a = 1;\nlet b = (;',
  ]);
});

test.each([
  ['a.py', 'def f(n):\n    if n == 0:\n        return 1 / n\n    return f(n - 1)\nf(2)'],
  ['a.js', 'function f(n) {\n  if (n === 0)\n    return null.x;\n  return f(n - 1);\n}\nf(2);'],
])('an exception in %s is told with the line that raised it', (name, code) => {
  const [file, saved] = program(name, code);
  expect(impera('trace', file, '-o', saved)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^impera: .* an exception at line 3\. \w+Error: .*\n$/),
  });
});

test.each([
  ['finishes', 'console.log(prompt());', 0],
  ['fails', 'console.log(prompt().no.such);', 1],
])('a program that %s without its input is told of --input', (_, code, status) => {
  const [file, saved] = program('asks.js', code);
  expect(impera('trace', file, '-o', saved)).toMatchObject({
    status,
    stderr: expect.stringContaining('Give it with --input'),
  });
  expect(impera('trace', file, '--input', '', '-o', saved).stderr).not.toContain('--input');
});

test('a place that cannot be written is refused before the program runs or the run is read', () => {
  const [file] = program('loud.js', 'console.log("ran");');
  const folder = dirname(file);
  for (const [output, cause] of [
    [join(folder, 'no', 'a.json'), 'Cannot write'],
    [join(file, 'a.json'), 'Cannot write'],
    [folder, 'is a folder'],
    [`${folder}/new/`, 'is a folder'],
    ['', 'is empty'],
  ]) {
    expect(complaintOf('trace', file, '-o', output)).toContain(cause);
  }
  expect(complaintOf('export', file, '-o', join(folder, 'no', 'a.csv'))).toContain('Cannot write');
  expect(readdirSync(folder)).toEqual(['loud.js']);
});

test('the characters of a web page are named, with their places', () => {
  const [file, saved] = program('pasted.js', 'let n = 3 – 1;\n\u00a0console.log(“n – 1”, n – 1);');
  const complaint = complaintOf('trace', file, '-o', saved);
  for (const told of [
    '– for - at 1:11, 2:25',
    '“ for " at 2:14',
    '” for " at 2:20',
    '(U+00A0) at 2:1',
  ])
    expect(complaint).toContain(told);
});
