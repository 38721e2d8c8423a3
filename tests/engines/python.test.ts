import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { MAX_OUTPUT, MAX_STEPS, MAX_VALUE_LENGTH } from '../../src/trace/limits';
import type { Engine, EngineEvent } from '../../src/engines/engine';
import { startEngine } from '../../src/engines/python/engine';
import { MAX_DEPTH, TOP_LEVEL } from '../../src/trace/model';
import { problemOf } from '../../src/trace/refusal';
import { requireProgram } from '../toolchains/programs';

const FIXTURES = 'tests/fixtures/programs/python';
const INPUT = '3\n12 18\n';
const PROGRAMS = ['src/engines/python/examples', FIXTURES].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.py') ? [join(folder, name)] : [])),
);

let engine: Engine;
beforeAll(async () => {
  engine = await startEngine();
}, 120_000);

function run(code: string, input = '', on = engine) {
  const events: EngineEvent[] = [];
  const reusable = on.run({ kind: 'program', language: 'python', code, input }, (batch) =>
    events.push(...(JSON.parse(batch) as EngineEvent[])),
  );
  const steps = events.filter((event) => event[0] !== 'call' && event[0] !== 'end');
  const output = steps.map((step) => step[2] || '').join('');
  return { events, steps, output, reusable, ending: events.at(-1)?.slice(1) };
}

/** The user's calls in order, each as its depth and its name. */
function callsOf(events: readonly EngineEvent[]): string[] {
  let depth = 0;
  return events.slice(1).flatMap((event) => {
    if (event[0] === 'return' || event[0] === 'throw') depth--;
    return event[0] === 'call' ? [`${++depth} ${event[2].split('.').at(-1)}`] : [];
  });
}

function expectGoodRun(): void {
  expect(run('print(6 * 7)')).toMatchObject({ output: '42\n', ending: ['finished', null] });
}

describe.for(PROGRAMS)('%s', (path) => {
  const code = readFileSync(path, 'utf8');
  const options = { input: INPUT, encoding: 'utf8' } as const;

  test('prints and ends as python3 does', (context) => {
    const plain = spawnSync(requireProgram(context, 'python3'), ['-Xutf8', path], options);
    const { output, ending, events } = run(code, INPUT);
    expect(output).not.toBe('');
    expect(output).toBe(plain.stdout.replaceAll('\r\n', '\n'));
    const error = plain.stderr.trim().split('\n').at(-1);
    expect(ending).toEqual(plain.status === 0 ? ['finished', null] : ['exception', error]);
    const last = code.trimEnd().split('\n').length;
    expect(events.filter(([, at]) => typeof at === 'number' && (at < 1 || at > last))).toEqual([]);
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
    expect(callsOf(run(code, INPUT).events)).toEqual(expected.split(/\r?\n/));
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
    expect(run(code).events).toEqual([
      ['call', 1, TOP_LEVEL, {}],
      ['line', 1, 0, 0, { seen: '[]' }],
      ['line', 2, 0, 0, 0],
      ['line', 7, 0, 0, 0],
      ['call', 2, 'add', { x: 1, by: '2.0' }],
      ['line', 3, 0, { y: '2.0' }, 0],
      ['line', 4, 0, 0, { seen: '[2.0]' }],
      ['line', 5, 0, { y: null }, 0],
      ['return', 6, 0, 0, 0, '[2.0]'],
      ['line', 7, 0, 0, { n: 1 }],
      ['line', 8, '1\n', 0, 0],
      ['return', 8, 0, 0, 0, null],
      ['end', 'finished', null],
    ]);
  });

  test('call a decorated method at its header, without self', () => {
    const code = `import functools
class A:
    @functools.cache
    def f(self, a, *rest, key=None, **more): pass
A().f(1, 2, z=3)`;
    const call = run(code).events.findLast(([kind]) => kind === 'call');
    const args = { a: 1, rest: '(2,)', key: 'None', more: "{'z': 3}" };
    expect(JSON.stringify(call)).toBe(JSON.stringify(['call', 4, 'A.f', args]));
  });

  test('tell a throw from a return of None', () => {
    const code = `def f():
    try: 1 / 0
    finally: pass
def g():
    try: f()
    except ArithmeticError: pass
g()`;
    const exits = run(code).steps.filter(([kind]) => kind !== 'line');
    expect(exits.map((step) => [step[0], step[5]])).toEqual([
      ['throw', 'ZeroDivisionError: division by zero'],
      ['return', null],
      ['return', null],
    ]);
  });

  test.for([
    ['global n; n = 2', 0, { n: 2 }],
    ['globals()["n"] = 2', 0, { n: 2 }],
    ['items.append(2)', { items: '[2]' }, 0],
    ['(lambda: (m := 5))(); m = 2', { m: 2 }, 0],
    ['[m := 2 for _ in "a"]', { m: 2 }, 0],
    ['list((m := 2) for _ in "a")', { m: 2 }, 0],
  ] as const)('put the change made by %s on its own line', ([line, locals, globals]) => {
    const { steps } = run(`n = 1\ndef f(items):\n  ${line}\n  pass\nf([])`);
    expect(steps).toContainEqual(['line', 3, 0, locals, globals]);
  });

  test('count a comprehension as one line', () => {
    expect(run('a = [0 for _ in range(999)]').steps).toHaveLength(2);
  });
});

describe('values', () => {
  const shown = (code: string) =>
    run(code)
      .steps.map((step) => step[4] && step[4].v)
      .findLast(Boolean);

  test.for([
    ...["'A'", '"it\'s"', 'True', 'None', '2.0', '9007199254740993', "b'a'", '()', '(1,)', '{}'],
    ...['set()', '{1, 2}', "{'a': [1, (2, 3)], 4: None}", 'range(0, 3)', 'deque([1, 2])'],
    ...['Fraction(1, 3)', "Counter({'a': 2})", 'frozenset({1})', 'inf'],
  ])('%s is shown as written', (text) => {
    const imports = 'from collections import *\nfrom fractions import *\nfrom math import inf';
    expect(shown(`${imports}\nv = ${text}`)).toBe(text);
  });

  test.for(['list(range(10**6))', '"a" * 10**6', '7**999', '7**99999', '[[[0] * 99] * 99] * 99'])(
    '%s is shortened',
    (text) => {
      expect(shown(`v = ${text}`)).toMatch(new RegExp(`^.{${MAX_VALUE_LENGTH - 1}}…$`));
    },
  );

  test('a cycle is cut', () => {
    expect(shown('v = [1]\nv.append(v)')).toBe('[1, [...]]');
  });

  test('showing runs none of the program, and keeps nothing alive', () => {
    const code = `class A:
    def __repr__(self): print("repr")
    def __getattribute__(self, name): print("get")
    def __del__(self): print("gone")
class L(list):
    def __iter__(self): print("iter")
a = A()
a.x = 1
v = [a, L([2]), iter([3])]
print(next(v[2]))
a = v = None
print("end")`;
    const { output, steps } = run(code);
    expect(output).toBe('3\ngone\nend\n');
    expect(steps).toContainEqual(['line', 9, 0, 0, { v: '[A(x=1), L([2]), <list_iterator>]' }]);
  });
});

describe('limits', () => {
  test.for(['', 'import functools\n@functools.cache\n'])('endless recursion %j', (decorator) => {
    const { events, ending, reusable } = run(`${decorator}def f(n):\n  f(n + 1)\nf(0)`);
    expect([ending, reusable]).toEqual([['depth-limit', null], true]);
    expect(callsOf(events).at(-1)).toBe(`${MAX_DEPTH} f`);
    expect(events.some(([kind]) => kind === 'throw')).toBe(false);
    expectGoodRun();
  });

  test('an endless loop that catches everything', () => {
    const { events, ending } = run('while 1:\n  try:\n    while 1: pass\n  except: pass');
    expect(ending).toEqual(['step-limit', null]);
    expect(events).toHaveLength(MAX_STEPS + 1);
    expectGoodRun();
  });

  test('a flood of output', () => {
    const { output, ending } = run('while 1: print("🗼" * 99999)');
    expect(ending).toEqual(['output-limit', null]);
    expect(output.length).toBeGreaterThanOrEqual(MAX_OUTPUT - 1);
    expect(output.length).toBeLessThanOrEqual(MAX_OUTPUT);
    expectGoodRun();
  });

  test('runaway memory, even if caught', async () => {
    const code = 'a = None\nwhile 1:\n  try: a = (a, bytes(99999))\n  except: pass';
    const { ending, reusable } = run(code, '', await startEngine());
    expect([ending, reusable]).toEqual([['memory-limit', null], false]);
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
    'a\nb\n',
  );
  const code = `import builtins, decimal, math, os, sys
print("left" in globals(), hasattr(builtins, "extra"), math.pi > 3, len(os.listdir()))
print(decimal.getcontext().prec, sys.getrecursionlimit(), input())`;
  expect(run(code, 'c').output).toBe('False False True 0\n28 1000 c\n');
});

test.for(['js', 'pyodide_js', 'pyodide.code', '_pyodide_core'])('%s cannot be imported', (name) => {
  expect(run(`__import__("${name}")`).ending?.[1]).toMatch(/^ModuleNotFoundError/);
});

test('a failing exit keeps its message', () => {
  expect(run('exit("bad count")').ending).toEqual(['exception', 'SystemExit: bad count']);
});

test.for([
  ['x = 1\nif x\n  pass', { code: 'syntax-error', line: 2, column: 5 }],
  ['print("é", “a”)', { code: 'syntax-error', line: 1, column: 12 }],
  ['x = 1\r\nreturn x', { code: 'syntax-error', line: 2, column: 1 }],
  ['x = 1\ny\0', { code: 'syntax-error', line: 2, column: 2 }],
  ['\nasync def f(): pass', { code: 'untraceable', line: 2, feature: 'async' }],
  ['import sys, threading', { code: 'untraceable', line: 1, feature: 'threads' }],
  ['import numpy as np', { code: 'untraceable', line: 1, feature: 'module', name: 'numpy' }],
] as const)('%j is refused', ([code, problem]) => {
  expect.assertions(1);
  try {
    run(code);
  } catch (error) {
    expect(problemOf(error)).toMatchObject(problem);
  }
});
