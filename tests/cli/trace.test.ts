import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { complaintOf, impera, outputOf, temporaryFolder } from './command';

function program(name: string, code: string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, name), code);
  return [join(folder, name), join(folder, 'run.impera.json')];
}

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
    stderr: expect.stringContaining('depth 1,000'),
  });
  expect(outputOf('export', saved, '--format', 'text', '--levels', '3')).toContain('f(1)');
});

test('what cannot be run is refused, and nothing is written or replaced', () => {
  const [file, saved] = program('broken.js', 'let a = 1;\nlet b = (;');
  expect(complaintOf('trace', file, '-o', saved)).toContain('line 2, column 10');
  expect(complaintOf('trace', file, '-o', file)).toContain('would replace the program');
  expect(complaintOf('trace', 'hanoi.cpp', '-o', saved)).toContain('impera check');
  expect([existsSync(saved), readFileSync(file, 'utf8')]).toEqual([
    false,
    'let a = 1;\nlet b = (;',
  ]);
});
