import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_PROGRAM_DEPTH } from '../../src/trace/limits';
import { SNAPSHOT_FILE } from '../../src/engines/python/interpreter';
import { IMPERA, impera, outputOf, program } from '../cli/command';

const RAISE_LIMIT = 'import sys\nsys.setrecursionlimit(10**6)\n';
const MANY = Array.from({ length: 40 }, (_, index) => `v${index} = n`).join();

test('the command has a snapshot to start Python from', () => {
  expect(readFileSync(join(IMPERA, '..', SNAPSHOT_FILE)).includes('impera.runner')).toBe(true);
});

describe('the command’s stack', () => {
  test.each([
    ['a.py', `${RAISE_LIMIT}f = lambda n: 1 + f(n - 1) if n > 1 else 1\nprint(f(N))`],
    ['a.js', 'function f(n) { if (n > 1) [n - 1].forEach(f); return n; }\nconsole.log(f(N));'],
    [
      'many-variables.js',
      `function f(n) { const ${MANY}; return n > 1 ? 1 + f(n - 1) : 1; } console.log(f(N));`,
    ],
  ])('takes %s to the greatest depth', (name, code) => {
    const [file, trace] = program(name, code.replace('N', `${MAX_PROGRAM_DEPTH}`));
    expect(outputOf('trace', file, '-o', trace)).toBe(`${MAX_PROGRAM_DEPTH}\n`);
  });

  test('leaves the frames of endless recursion open, even if it catches errors', () => {
    const [file, trace] = program('a.js', 'function f() { try { f(); } catch { f(); } }\nf();');
    expect(impera('trace', file, '-o', trace).status).toBe(1);
    const { ending, heads, records } = JSON.parse(readFileSync(trace, 'utf8'));
    expect(ending).toEqual({ reason: 'depth-limit' });
    expect(records.map(([head]) => heads[head][2])).toEqual(
      Array(MAX_PROGRAM_DEPTH + 1).fill('cut'),
    );
  });

  test('ends endless recursion through a generator expression, with no word from Pyodide', () => {
    const code = `${RAISE_LIMIT}def f(n):\n    return sum(f(x) for x in [n + 1])\nf(0)`;
    const [file, trace] = program('a.py', code);
    expect(impera('trace', file, '-o', trace).stderr).not.toMatch(/pyodide/i);
    expect(JSON.parse(readFileSync(trace, 'utf8')).ending.reason).toBe('depth-limit');
  });
});
