import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from 'pyodide';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { startEngine } from '../../src/engines/python/engine';
import { installedFiles, makeSnapshot } from '../../src/engines/python/interpreter';
import { folderOf, hostOf } from '../support/hosts';

const snapshot = await makeSnapshot();
const fromSnapshot = () => hostOf(() => startEngine({ ...installedFiles(), snapshot }), 'python');
const run = fromSnapshot();

describe('a snapshot', () => {
  test('is installed with the very Pyodide that made it', () => {
    expect(manifest.dependencies.pyodide).toBe(version);
  });

  test('is what Python starts from', async () => {
    const spoilt = startEngine({ ...installedFiles(), snapshot: new Uint8Array(snapshot.length) });
    await expect(spoilt).rejects.toThrow(/snapshot/i);
  });

  test('gives new random numbers and the present time', async () => {
    const code = 'import random, time\nprint(random.random(), time.time())';
    const before = Date.now() / 1000;
    const [first, second] = [await fromSnapshot()(code), await fromSnapshot()(code)].map(
      ({ output }) => output.split(' ').map(Number),
    );
    expect(first[0]).not.toBe(second[0]);
    expect(first[1]).toBeGreaterThanOrEqual(before);
  });

  test('runs a program as a Python without one does, down to the order of a set', async () => {
    const code = `import sys, random, fractions
random.seed(1)
print(set('abcdefgh'), random.random(), fractions.Fraction(2, 4), input(), sys.stdin.isatty())`;
    const plain = await hostOf(startEngine, 'python')(code, { input: '하노이' });
    expect(plain.output).toContain(' 0.13436424411240122 1/2 하노이 False');
    expect(await run(code, { input: '하노이' })).toEqual(plain);
  });
});

test.each([
  ['import sys\nread = sys.stdin.readline\n# input()', 0],
  ['import sys\ninput()\nsys.stdin.read()\nsys.stdin.read()', 1],
  ['open(0).read()', 1],
])('%j reads the input %i times', async (code, reads) => {
  expect(await run(code, { input: 'a\n' })).toMatchObject({
    reads,
    ending: { reason: 'finished' },
  });
});

describe('files beside the program', () => {
  const code = `from helper import twice
def f(n):
    return n + 1
print(twice(f, 1), open('data.txt').read())`;
  const filesOf = (body: string) => ({
    'helper.py': `def twice(f, n):\n    return ${body}`,
    'data.txt': 'Ștefan',
  });

  test('are imported untraced, read, and left as they were', async () => {
    const folder = folderOf(filesOf('f(f(n))'));
    expect(await run(code, { folder })).toMatchObject({ output: '3 Ștefan\n', calls: ['f', 'f'] });
    expect(readdirSync(folder).sort()).toEqual(['data.txt', 'helper.py']);
  });

  test('are not there for the next program', async () => {
    await run(code, { folder: folderOf(filesOf('0')) });
    expect((await run(code, { folder: folderOf(filesOf('7')) })).output).toBe('7 Ștefan\n');
    expect((await run(`open('data.txt')`)).ending.detail).toMatch(/^FileNotFoundError/);
  });

  test('are seen to write to the program’s objects', async () => {
    const folder = folderOf({ 'helper.py': 'def clear(rows):\n    rows[0][1] = 0' });
    const code = 'from helper import clear\nrows = [[7, 8]]\nclear(rows)';
    expect((await run(code, { folder })).writes).toEqual([[1, 1, [0]]]);
  });

  test('get no warning for their probes, and an exception names their line', async () => {
    const folder = folderOf({ 'helper.py': 'def last(xs):\n    xs.clear()\n    return xs[-1]' });
    expect(await run('import helper\nhelper.last([1])', { folder })).toMatchObject({
      errors: '',
      ending: { detail: 'IndexError: list index out of range (helper.py, line 3)' },
    });
  });

  test('may be written', async () => {
    const folder = folderOf({});
    await run(`with open('a.out', 'w') as file:\n    file.write('1')`, { folder });
    expect(readFileSync(join(folder, 'a.out'), 'utf8')).toBe('1');
  });
});

test.each([
  ['deque()', "'deque' is not defined. Did you forget 'from collections import deque'?"],
  ['heapq.heapify([])', "'heapq' is not defined. Did you forget 'import heapq'?"],
  ['count', "'count' is not defined"],
])('what a judge site imports by itself is suggested: %s', async (code, message) => {
  expect((await run(code)).ending.detail).toBe(`NameError: name ${message}`);
});

test('sys.maxsize is that of a usual Python', async () => {
  const code = 'import sys\nprint(min(sys.maxsize, 3 * 10**9))';
  expect((await run(code)).output).toBe('3000000000\n');
});

test.each(['sum(f(x) for x in [n + 1])', 'list(map(f, [n + 1]))', 'sorted([n + 1], key=f)'])(
  'when %s uses up the stack, the steps are kept and the next program runs',
  async (call) => {
    const code = `import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    return ${call}\nf(0)`;
    const { ending, calls } = await run(code);
    expect(ending).toEqual({ reason: 'depth-limit', outOfStack: true });
    expect(calls.length).toBeGreaterThan(100);
    expect((await run('print(2)')).output).toBe('2\n');
  },
);
