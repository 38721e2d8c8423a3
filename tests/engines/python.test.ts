import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_OUTPUT, MAX_STEPS, MAX_PROGRAM_DEPTH } from '../../src/trace/limits';
import type { EngineEvent } from '../../src/engines/engine';
import { TOP_LEVEL } from '../../src/trace/model';
import { problemOf } from '../../src/trace/refusal';
import { folderOf } from '../support/hosts';
import { pythonRunner } from '../support/python';
import { requireProgram } from '../toolchains/programs';

const FIXTURES = 'tests/fixtures/programs/python';
const INPUT = '3\n12 18\n';
const PROGRAMS = ['src/engines/python/examples', FIXTURES].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.py') ? [join(folder, name)] : [])),
);

const FINISHED = { reason: 'finished' };
const run = pythonRunner();

/** The user's calls in order, each as its depth and its name. */
function callsOf(events: readonly EngineEvent[]): string[] {
  let depth = 0;
  return events.slice(2).flatMap((event) => {
    if (['return', 'yield', 'throw'].includes(event[0])) depth--;
    if (event[0] !== 'call') return [];
    depth++;
    return event[6] === 'remembered' ? [] : [`${depth} ${event[2].split('.').at(-1)}`];
  });
}

function refusalOf(code: string, options = {}) {
  try {
    run(code, options);
  } catch (error) {
    return problemOf(error);
  }
}

function expectGoodRun(): void {
  expect(run('print(6 * 7)')).toMatchObject({ output: '42\n', ending: FINISHED });
}

describe.for(PROGRAMS)('%s', (path) => {
  const code = readFileSync(path, 'utf8');
  const env = {
    ...process.env,
    PYTHONPATH: join(FIXTURES, 'oracle'),
    PYTHONDONTWRITEBYTECODE: '1',
  };
  const options = { input: INPUT, encoding: 'utf8', env } as const;

  test('prints and ends as python3 does', (context) => {
    const plain = spawnSync(requireProgram(context, 'python3'), ['-Xutf8', path], options);
    const { output, ending, steps } = run(code, { input: INPUT });
    // An example with a picture may leave its result to that.
    expect(output === '').toBe(!path.startsWith(FIXTURES) && !code.includes('print('));
    expect(output).toBe(plain.stdout.replaceAll('\r\n', '\n'));
    const error = plain.stderr.trim().split('\n').at(-1);
    expect(ending).toMatchObject(
      plain.status === 0 ? FINISHED : { reason: 'exception', detail: error },
    );
    const last = code.trimEnd().split('\n').length;
    expect(steps.filter(([, line]) => line < 1 || line > last)).toEqual([]);
  });

  // The profiler's own frames would move the depth at which that program overflows.
  if (path.endsWith('recursion-limit.py')) return;
  test('makes the calls that a profiler sees', (context) => {
    const python = requireProgram(context, 'python3');
    const folder = mkdtempSync(join(tmpdir(), 'impera-'));
    context.onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'calls');
    spawnSync(python, ['-Xutf8', join(FIXTURES, 'oracle/calls.py'), path, file], options);
    const expected = readFileSync(file, 'utf8').replaceAll('<lambda>', () =>
      path.endsWith('contest.py') ? 'gcd' : '<lambda>',
    );
    expect(callsOf(run(code, { input: INPUT }).events)).toEqual(expected.split(/\r?\n/));
  });
});

describe('steps', () => {
  test('show the state after each line, and keep the past', () => {
    const code = `seen = []
def add(x, by=2.0):
    y = x * by
    seen.append(y)
    del y
    return seen
n = len(add(1))
print(n)`;
    expect(run(code).events.filter(([kind]) => !['notation', 'shape'].includes(kind))).toEqual([
      ['call', 1, TOP_LEVEL, {}],
      ['new', 0, 0, []],
      ['line', 1, 0, 0, { seen: [0] }],
      ['line', 2, 0, 0, 0],
      ['line', 7, 0, 0, 0],
      ['call', 2, 'add', { x: 1, by: ['2.0', 2] }],
      ['line', 3, 0, { y: ['2.0', 2] }, 0],
      ['write', 0, 0, 0, [['2.0', 2]]],
      ['line', 4, 0, 0, 0],
      ['line', 5, 0, { y: [] }, 0],
      ['return', 6, 0, 0, 0, [0]],
      ['line', 7, 0, 0, { n: 1 }],
      ['line', 8, '1\n', 0, 0],
      ['return', 8, 0, 0, 0],
      ['end', FINISHED],
    ]);
  });

  test('call a decorated method at its header, with self apart from the arguments', () => {
    const code = `import functools
class A:
    @functools.cache
    def f(self, a, *rest, key=None, **more): pass
A().f(1, 2, z=3)`;
    const args = { a: 1, rest: [0], key: null, more: [1] };
    const passing = { rest: 'spread', key: 'named', more: 'spread' };
    expect(JSON.stringify(run(code).of('call').at(-1))).toBe(
      JSON.stringify(['call', 4, 'A.f', args, { self: [2] }, 'self', 0, passing]),
    );
  });

  test('tell a throw from a return of None', () => {
    const code = `def f():
    try: 1 / 0
    finally: pass
def g():
    try: f()
    except ArithmeticError: pass
g()`;
    const exits = run(code).of('return', 'throw');
    expect(exits.map((step) => [step[0], step[5]])).toEqual([
      ['throw', { text: 'ZeroDivisionError: division by zero' }],
      ['return', undefined],
      ['return', undefined],
    ]);
  });

  test.for([
    ['f()', undefined],
    ['x = f()', null],
    ['print(f())', null],
    ['if f(*[]): pass', null],
    ['x = list(map(f, [1]))', undefined],
    ['x = A()', undefined],
    ['x = functools.cache(f)()', null],
    ['functools.cache(f)()', undefined],
  ])('report the None of %s as %s', ([line, result]) => {
    const code = `import functools\ndef f(*a): pass\nclass A:\n  def __init__(s): pass\n${line}`;
    expect(run(code).of('return')[0][5]).toBe(result);
  });

  test.for([
    ['global n; n = 2', 0, { n: 2 }],
    ['globals()["n"] = 2', 0, { n: 2 }],
    ['f.calls = 2', 0, { 'f.calls': 2 }],
    ['setattr(f, "calls", 2)', 0, { 'f.calls': 2 }],
    ['(lambda: (m := 5))(); m = 2', { m: 2 }, 0],
    ['[m := 2 for _ in "a"]', { m: 2 }, 0],
  ] as const)('put the change made by %s on its own line', ([line, locals, globals]) => {
    const { steps } = run(`n = 1\ndef f():\n  ${line}\n  pass\nf()`);
    expect(steps).toContainEqual(['line', 3, 0, locals, globals]);
  });

  test('count a comprehension as one line', () => {
    expect(run('a = [0 for _ in range(999)]').steps).toHaveLength(3);
  });

  test('go through a statement of several lines as Python does without probes', () => {
    const code = `import heapq
xs = [1, 2]
(xs
  .copy()
  .append(
    3))
(xs
  .append(*[3]))
(heapq
  .heappush(xs, 0))
xs[
  0] += (
  len(xs))
[
  xs,
][0].pop()`;
    const oracle = `import sys
def follow(frame, event, _):
    if event == "line": print(frame.f_lineno)
    return follow
code = compile(${JSON.stringify(code)}, "plain", "exec")
sys.settrace(lambda frame, *_: follow if frame.f_code is code else None)
exec(code, {})
sys.settrace(None)`;
    // The oracle's own function is traced too, unless it is made out of sight.
    const { output } = run(`exec(${JSON.stringify(oracle)}, {})`);
    const lines = run(code).of('line');
    expect(lines.map(([, line]) => `${line}\n`).join('')).toBe(output);
  });

  test('call each run of a generator, which ends in a yield', () => {
    const { steps } = run(
      'def g(n):\n  m = yield n\n  yield\nit = g(1)\nnext(it), it.send(5), [*it]',
    );
    expect(steps.slice(4, -1)).toEqual([
      ['call', 1, 'g', { n: 1 }],
      ['yield', 2, 0, 0, 0, 1],
      ['call', 1, 'g', { n: 1 }, 0, 0, 'resumed'],
      ['line', 2, 0, { m: 5 }, 0],
      ['yield', 3, 0, 0, 0, null],
      ['call', 1, 'g', { n: 1 }, { m: 5 }, 0, 'resumed'],
      ['return', 3, 0, 0, 0],
    ]);
  });

  test.for(['cache', 'lru_cache(2)'])('show a hit in %s as a remembered call', (cache) => {
    const code = `import functools
@functools.${cache}
def f(a, b=2): return a + b
f(a=1), f(a=1)
print(f.cache_info().hits, f.__name__)`;
    const { steps, output } = run(code);
    const hit = steps.findIndex((step) => step[6] === 'remembered');
    expect(steps.slice(hit, hit + 2)).toEqual([
      ['call', 3, 'f', { a: 1, b: 2 }, 0, 0, 'remembered'],
      ['return', 3, 0, 0, 0, 3],
    ]);
    expect(output).toBe('1 f\n');
  });
});

describe('a call after the program', () => {
  const code = 'class Solution:\n  def half(self, n):\n    return n // 2 or None\n';

  test.for([
    ['Solution().half(8)', 4],
    [' Solution().half(1)', null],
  ])('%s is the result of the top level', ([call, result]) => {
    const { steps, output } = run(code, { call });
    expect([steps.at(-1), output]).toEqual([['return', 5, 0, 0, 0, result], '']);
  });

  test.for(['f(', 'x = 1', 'yield'])('%s is refused at its own line', (call) => {
    expect(refusalOf(code, { call })).toMatchObject({ code: 'syntax-error', line: 5 });
  });
});

describe('an exception', () => {
  test('that follows a call on its line is placed after that call', () => {
    const { ending, steps } = run('def g(): pass\ndef f(): return g() + 1\nf()');
    expect(steps[ending.raisedAt - 1].slice(0, 2)).toEqual(['throw', 2]);
  });

  test.for([
    'try:\n    xs[5] = 0\n  finally:\n    print(1)',
    'with open("a", "w"):\n    xs.pop(5)',
    'try:\n    len(xs) / g()\n  except Exception:\n    raise',
    'try: 1 / 0\n  except Exception: raise KeyError((1, "a"))',
  ])('is placed where it was raised: %j', (body) => {
    const { ending, steps } = run(`def g(): return 0\ndef f(xs):\n  ${body}\nf([])`);
    expect(steps[ending.raisedAt - 1][1]).toBe(4);
  });

  test.for([
    'xs[5] = 0',
    'xs[0] += "a"',
    'xs.size += 1',
    'del xs["a"]',
    'xs.append(1, 2)',
    'xs -= xs',
    'None[0], y = 1, 2',
    '{}[1, "a"] += 1',
  ])('of %s has the message and the traceback that it has without probes', (line) => {
    const report = (statement: string) =>
      run(`import traceback
xs = [1]
try: ${statement}
except Exception as error: print(repr(error), len(traceback.extract_tb(error.__traceback__)))`)
        .output;
    const plain = report(`exec(${JSON.stringify(line)})`);
    expect(report(line)).toBe(plain.replace(/2\n$/, '1\n'));
  });
});

describe('standard error', () => {
  test('comes with the step that wrote it', () => {
    const { events } = run('import os, sys\nprint("é", file=sys.stderr)\nos.write(2, b"b")');
    expect(events.filter(([kind]) => kind !== 'syntax').slice(3, 7)).toEqual([
      ['stderr', 'é\n'],
      ['line', 2, 0, 0, 0],
      ['stderr', 'b'],
      ['line', 3, 0, 0, 0],
    ]);
  });

  test('holds the report of unittest', () => {
    const { errors } = run(`import unittest
class Check(unittest.TestCase):
    def test_three(self):
        self.assertEqual(2 + 3, 6)
unittest.main()`);
    expect(errors).toMatch(
      /last\):\n {2}File "main.py", line 4.*\n.*assertEqual.*\n(.*\^\n)?AssertionError: 5 != 6/,
    );
  });
});

describe('limits', () => {
  test.for(['', 'import functools\n@functools.cache\n'])('endless recursion %j', (decorator) => {
    const { events, ending, reusable } = run(`${decorator}def f(n):\n  f(n + 1)\nf(0)`);
    expect([ending, reusable]).toEqual([{ reason: 'depth-limit' }, true]);
    expect(callsOf(events).at(-1)).toBe('1000 f');
    expect(events.some(([kind]) => kind === 'throw')).toBe(false);
    expectGoodRun();
  });

  test('a raised limit holds, up to that of Impera', () => {
    const code = (limit: number) =>
      `import sys\nsys.setrecursionlimit(${limit})\ndef f(n):\n  f(n + 1)\nf(0)`;
    expect(callsOf(run(code(1600)).events).at(-1)).toBe('1600 f');
    const { events, ending } = run(code(10 ** 6));
    expect(callsOf(events).at(-1)).toBe(`${MAX_PROGRAM_DEPTH} f`);
    expect(ending).toEqual({ reason: 'depth-limit' });
  });

  test('endless recursion through a generator expression', () => {
    const code = 'def f(n):\n  return sum(f(x) for x in [n + 1])\nf(0)';
    expect(run(code).ending.reason).toBe('depth-limit');
  });

  test('an endless loop that catches everything', () => {
    const { steps, ending } = run('while 1:\n  try:\n    while 1: pass\n  except: pass');
    expect(ending).toEqual({ reason: 'step-limit' });
    expect(steps).toHaveLength(MAX_STEPS);
    expectGoodRun();
  });

  test('a flood of output', () => {
    const { output, ending } = run('while 1: print("🗼" * 99999)');
    expect(ending).toEqual({ reason: 'output-limit' });
    expect(output.length).toBeGreaterThanOrEqual(MAX_OUTPUT - 1);
    expect(output.length).toBeLessThanOrEqual(MAX_OUTPUT);
    expectGoodRun();
  });

  test('runaway memory, even if caught', () => {
    const code = 'a = None\nwhile 1:\n  try: a = (a, bytes(99999))\n  except: pass';
    const { ending, reusable } = run(code);
    expect([ending, reusable]).toEqual([{ reason: 'memory-limit' }, false]);
  });
});

test('a run sees nothing of the one before', () => {
  run(
    `import builtins, decimal, math, os, sys
left = builtins.extra = math.pi = 3
builtins.len = None
decimal.getcontext().prec = 2
open("note", "w").close()
sys.setrecursionlimit(77)
input()
sys.stdout.close()
os.close(0)`,
    { input: 'a\nb\n' },
  );
  const code = `import builtins, decimal, math, os, sys
print("left" in globals(), hasattr(builtins, "extra"), math.pi > 3, len(os.listdir()))
print(decimal.getcontext().prec, sys.getrecursionlimit(), input())`;
  expect(run(code, { input: 'c' }).output).toBe('False False True 0\n28 1000 c\n');
});

test.for(['js', 'pyodide_js', 'pyodide.code', '_pyodide_core'])('%s cannot be imported', (name) => {
  expect(run(`__import__("${name}")`).ending.detail).toMatch(/^ModuleNotFoundError/);
});

test('a failing exit keeps its message', () => {
  expect(run('exit("bad count")').ending).toEqual({
    reason: 'exception',
    detail: 'SystemExit: bad count',
    raisedAt: 2,
  });
});

test.for([
  ['x = 1\nif x\n  pass', { code: 'syntax-error', line: 2, column: 5 }],
  ['print("é", “a”)', { code: 'syntax-error', line: 1, column: 12 }],
  ['x = 1\r\nreturn x', { code: 'syntax-error', line: 2, column: 1 }],
  ['x = 1\ny\0', { code: 'syntax-error', line: 2, column: 2 }],
  ['\nasync def f(): pass', { code: 'untraceable', line: 2, feature: 'async' }],
  ['import threading\nthreading.Timer(1, print)', { line: 1, feature: 'threads' }],
  ['from threading import Thread\nThread().start()\nprint()', { line: 1, feature: 'threads' }],
  ['import asyncio\nasyncio.run(1)', { code: 'untraceable', line: 1, feature: 'async' }],
  ['import numpy as np\ndef f(): np.ones(1)\nf()', { line: 1, feature: 'module', name: 'numpy' }],
  ['\nfrom numpy import *', { code: 'untraceable', line: 2, feature: 'module', name: 'numpy' }],
] as const)('%j is refused', ([code, problem]) => {
  expect(refusalOf(code)).toMatchObject(problem);
});

test.for([
  'import os.path\nos.path.join("a")',
  'import sys, threading, numpy\nfrom multiprocessing import Pool\nsys.argv',
  'import pytest\ndef test_it():\n  pytest.raises(TypeError)',
  'import pytest\nclass TestIt:\n  def test_it(self): pytest.fail()',
  'try: import numpy\nexcept ImportError: numpy = None',
])('%j runs', (code) => {
  expect(run(`${code}\nprint(1)`)).toMatchObject({ output: '1\n', ending: FINISHED });
});

describe('a thread that the program only waits for', () => {
  const start = `import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
def down(n): return n and 1 + down(n - 1)
`;

  test.for([
    'threading.Thread(target=lambda: print(down(3000))).start()',
    't = threading.Thread(target=down, args=[3000])\nt.start()\nt.join()\nprint(3000)',
  ])('runs: %j', (lines) => {
    const { output, ending, of } = run(start + lines);
    expect([output, ending]).toEqual(['3000\n', FINISHED]);
    expect(of('call').filter((call) => call[2] === 'down')).toHaveLength(3001);
  });

  test('reports its exception as Python does', () => {
    const { errors, ending } = run(`${start}threading.Thread(target=down, args="a").start()`);
    expect(errors).toMatch(/^Exception in thread .*line 4.*TypeError/s);
    expect(ending).toEqual(FINISHED);
  });
});

test('what a module beside the program writes is seen, at any depth', () => {
  const folder = folderOf({ 'helper.py': 'def mark(grid):\n  grid[0][0] = 7' });
  const { objects } = run('import helper\ngrid = [[0]]\nhelper.mark(grid)', { folder }).state();
  expect(objects[1].items).toEqual([7]);
});
