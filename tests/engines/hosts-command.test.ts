import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_PROGRAM_DEPTH } from '../../src/trace/limits';
import { SNAPSHOT_FILE } from '../../src/engines/python/interpreter';
import { IMPERA, impera, outputOf, program } from '../cli/command';

const RAISE_LIMIT = 'import sys\nsys.setrecursionlimit(10**6)\n';

test('the command has a snapshot to start Python from', () => {
  expect(readFileSync(join(IMPERA, '..', SNAPSHOT_FILE)).includes('impera.runner')).toBe(true);
});

describe('the command’s stack', () => {
  test.each([
    ['a.py', `${RAISE_LIMIT}f = lambda n: 1 + f(n - 1) if n > 1 else 1\nprint(f(N))`],
    ['a.js', 'function f(n) { if (n > 1) [n - 1].forEach(f); return n; }\nconsole.log(f(N));'],
  ])('takes %s to the greatest depth', (name, code) => {
    const [file, trace] = program(name, code.replace('N', `${MAX_PROGRAM_DEPTH}`));
    expect(outputOf('trace', file, '-o', trace)).toBe(`${MAX_PROGRAM_DEPTH}\n`);
  });

  test('ends endless recursion through a generator expression, with no word from Pyodide', () => {
    const code = `${RAISE_LIMIT}def f(n):\n    return sum(f(x) for x in [n + 1])\nf(0)`;
    const [file, trace] = program('a.py', code);
    expect(impera('trace', file, '-o', trace).stderr).not.toMatch(/pyodide/i);
    expect(JSON.parse(readFileSync(trace, 'utf8')).ending.reason).toBe('depth-limit');
  });
});
