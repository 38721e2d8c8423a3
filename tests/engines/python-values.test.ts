import { describe, expect, test } from 'vitest';
import { pythonRunner } from '../support/python';

const run = pythonRunner();
const IMPORTS = `from collections import *
from fractions import Fraction
from array import array
from math import inf
import enum, heapq
`;

/** A value as the argument of a call. */
function written(expression: string, before = '') {
  const { state, steps } = run(`${IMPORTS}${before}\ndef f(v): pass\nf(${expression})`);
  return state(steps.findLastIndex(([kind]) => kind === 'call') + 1).stack.at(-1).args.v;
}

describe('a value', () => {
  test.for([
    ...["'A'", '"it\'s"', 'True', 'None', '2.0', '9007199254740993', "b'a'", '()', '(1,)', '{}'],
    ...['set()', '{1, 2}', "{'a': [1, (2, 3)], 4: None}", 'range(0, 3)', 'deque([1, 2])'],
    ...['Fraction(1, 3)', "Counter({'a': 2})", 'frozenset({1})', 'inf', '[-0.0, 1e-07, 1e+22]'],
    'bytearray([1])',
  ])('%s is shown as written', (text) => {
    expect(written(text)).toBe(text);
  });

  test.for([
    ['v', 'v = [1]\nv.append(v)', '[1, [...]]'],
    ['Peg.A', 'class Peg(enum.IntEnum):\n  A = 1', 'Peg.A'],
    ['P(1, 2)', 'P = namedtuple("P", "x y")', 'P(1, 2)'],
    ['[len, int, iter([])]', '', "[<function len>, <class 'int'>, <list_iterator>]"],
  ])('%s after %j is shown as %s', ([expression, before, text]) => {
    expect(written(expression, before)).toBe(text);
  });

  test('that is a huge integer is whole', () => {
    expect(run('v = 7 ** 9999').steps[1][4].v).toEqual([String(7n ** 9999n)]);
  });

  test('that is a long string is sent once, and then only its new end', () => {
    const long = 'a'.repeat(50);
    expect(run(`s = "${long}"\nt = [s]\ns += "b"`).of('string')).toEqual([
      ['string', 0, null, long],
      ['string', 2, 0, 'b'],
    ]);
  });

  test('that is a chain of 50,000 objects is whole', () => {
    const chain = 'v = None\nv = [(v := (i, v)) for i in range(50000)][-1]';
    expect(Object.keys(run(chain).state().objects)).toHaveLength(50_000);
  });
});

test.for([
  ['v = [1, 2, 3]', 'v[0], v[2] = v[2], v[0]', [0, 1, [3]], [2, 1, [1]]],
  ['v = [1, 2, 3]', 'v[1] = 2; v.sort(); v[:] = v[:]'],
  ['v = [1, 2, 3]', 'v[0] = True', [0, 1, [true]]],
  ['v = [1, 2, 3, 4]', 'v[:] = [1, 9, 4]', [1, 2, [9]]],
  ['v = [1, 2, 3]', 'v.remove(2)', [1, 1, []]],
  ['v = [1, 2, 3]', 'heapq.heappush(v, 4)', [3, 0, [4]]],
  ['v = bytearray(2)', 'v[1] = 7', [1, 1, [7]]],
  ['v = bytearray(2)', 'memoryview(v)[1] = 7', [1, 1, [7]]],
  ['v = array("d", [0.5])', 'v.append(1.5)', [1, 0, [1.5]]],
  ['v = {"a": 1, "b": 2}', 'v["b"] = 3; del v["a"]', [3, 1, [3]], [0, 2, []]],
  ['v = defaultdict(int)', 'v[5]', [0, 0, [5, 0]]],
  ['v = defaultdict(int)', '"{a}".format_map(v)', [0, 0, ['a', 0]]],
  ['v = deque([1, 2, 3], 3)', 'v.append(4)', [0, 1, []], [2, 0, [4]]],
  ['v = [1, 2]', '[*iter(v.pop, 1)]', [1, 1, []], [0, 1, []]],
  ['import queue; q = queue.Queue(); q.put(1); v = q.queue', 'q.get()', [0, 1, []]],
  ['v = {1, 2}', 'v.update([2, 3, 3.0]); v -= {1, 5}', [2, 0, [3]], [0, 1, []]],
  ['v = {"a": 1}', 'v |= {"b": 2, "a": 3}', [2, 0, ['b', 2]], [1, 1, [3]]],
  ['v = {1, 2}', 'v.add(1); v.add(0)', [2, 0, [0]]],
])('after %s, %s writes no more than it must', ([before, line, ...writes]) => {
  const { of } = run(`${IMPORTS}${before}\n${line}`);
  expect(of('write').map((write) => write.slice(2))).toEqual(writes);
});

test.for(['n += 1', 'list((n := 1) for _ in "a")'])(
  'a waiting frame shows what %s did to its variable',
  (line) => {
    const { steps, state } = run(`def outer(n):
    def inner():
        nonlocal n
        ${line}
        pass
    inner()
outer(0)`);
    const { stack } = state(steps.findIndex((step) => step[1] === 4) + 1);
    expect(stack.slice(1)).toMatchObject([
      { args: { n: 0 }, locals: { n: 1 } },
      { locals: { n: 1 } },
    ]);
  },
);

test('data on a class is a global, and what a library put there is not', () => {
  const { globals } = run(`import abc, dataclasses
@dataclasses.dataclass
class Node(abc.ABC):
    key: int = 0
    made = 0
    @property
    def size(self): pass
Node.made += 1`).state();
  expect(globals).toEqual({ 'Node.made': 1 });
});

test.for(['None', '{"made": 1}', '{"made": Spy()}', 'Spy()'])(
  'a class whose __dataclass_fields__ is %s is like any other',
  (fields) => {
    const { state, ending, output } = run(`class Spy:
    def __getattr__(self, name): print(name)
class Node:
    __dataclass_fields__ = ${fields}
    made = 0
Node.made += 1`);
    expect([ending.reason, output]).toEqual(['finished', '']);
    expect(state().globals).toEqual({ 'Node.made': 1 });
  },
);

test('a class variable of a dataclass is a global', () => {
  const { globals } = run(`import dataclasses, typing
@dataclasses.dataclass
class Node:
    key: int = 0
    made: typing.ClassVar[int] = 0`).state();
  expect(globals).toEqual({ 'Node.made': 0 });
});

describe('tracing', () => {
  test('does not compare the class of a path that is opened', () => {
    const { output } = run(`class Loud(type):
    def __eq__(cls, other): print("eq")
class Path(metaclass=Loud):
    def __fspath__(self): return "/dev/null"
open(Path()).close()`);
    expect(output).toBe('');
  });

  test('runs none of the program, and keeps nothing alive', () => {
    const { output } = run(`class A:
    def __repr__(self): print("repr")
    def __getattribute__(self, name): print("get")
    def __bool__(self): print("bool")
    def __del__(self): print("gone")
class L(list):
    def __iter__(self): print("iter")
a = A()
a.x = 1
v = [[a], L([2]), iter([3])]
print(next(v[2]))
a = v = None
print("end")`);
    expect(output).toBe('3\ngone\nend\n');
  });

  test('hashes and compares no key', () => {
    const code = `from collections import OrderedDict
calls = [0]
class Key:
    def __hash__(self): calls[0] += 1; return 1
    def __eq__(self, other): calls[0] += 1; return self is other
a, b = Key(), Key()
d = OrderedDict({a: 1, (b,): 2})
d[a] = 3
d.move_to_end((b,), False)
s = {a, b}
s.discard(a)
print(calls)`;
    const { output, state } = run(code);
    expect(output).toBe(run(`exec(${JSON.stringify(code)}, {})`).output);
    const { globals, objects } = state();
    expect(objects[globals.d.ref].entries.map(([, value]) => value)).toEqual([2, 3]);
  });

  test('lets go of what the program has dropped', () => {
    const { ending } = run('for _ in range(400):\n  v = [bytes(10**6)]');
    expect(ending).toEqual({ reason: 'finished' });
  });

  test('lets go of long strings, but not of one in use', () => {
    const code = 'kept = "k" * 50\ns = ""\nfor _ in range(999):\n  s += "a" * 999\nagain = kept';
    const { ending, of } = run(code);
    expect([ending, of('string').length]).toEqual([{ reason: 'finished' }, 1000]);
  });

  test('adds nothing to what the program sees of itself', () => {
    const { output } = run(`def f(n):
    "Doc"
    def g(): nonlocal n; n += 1
    return sorted(locals())
print(f(1), f.__doc__, [name for name in globals() if name[0] != "_"])`);
    expect(output).toBe("['g', 'n'] Doc ['f']\n");
  });
});
