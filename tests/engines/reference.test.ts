import { describe, expect, test } from 'vitest';
import { referenceOf } from '../../src/engines/reference';
import { Refusal } from '../../src/trace/refusal';
import { resultText } from '../../src/trace/text';
import { callsIn, newbornOf, restaged, startOf } from '../support/staged';
import { traced } from '../support/traced';

const record = async ({ language, code, call }) => (await traced(language, code, call)).trace;

/** Each has the function whose first call is made again, the program, and the globals to set. */
const STAGED = {
  python: {
    scalars: [
      'f',
      `from fractions import Fraction
from decimal import Decimal
def f(*a): return repr(a)
f(-3, 2.0, 0.1, -0.0, 1e300, 1e-9, 10**30, float('-inf'), 1+2j, None, True, range(3), b'a\\n',
  Fraction(1, 3), Decimal('1.50'), '', 'it\\'s "ă" \\\\ \\n\\0\\u2028😀' * 9)`,
    ],
    containers: [
      'f',
      `from collections import *
P = namedtuple('P', 'x y')
class Stack(list): pass
def f(a): return a[0]['new'], a[1].y
s = Stack([1]); s.top = 1
inner = (1, (2, ()))
f([defaultdict(list), P(1, [2]), s, {inner: {3, 4}}, inner, deque([1]),
   Counter('aab'), OrderedDict(b=1), frozenset([inner]), set(), bytearray(b'a')])`,
    ],
    'names that hide built-ins': ['f', 'def f(a): return len(a)\nlist = set = 1\nf([{1}])'],
    'a ring, without its constructor': [
      'Node.size',
      `class Node:
    __slots__ = ('value', 'next')
    def __init__(self, value): print('made'); self.value = value; self.next = self
    def size(self, end): return 1 if self.next is end else 1 + self.next.size(end)
a, b = Node(1), Node(2)
a.next, b.next = b, a
a.size(a)`,
    ],
    'a long chain and a longer list': [
      'f',
      `class Node: pass
def f(node, pair, items): return node.value
head = pair = None
for i in range(1500): node = Node(); node.value = i; node.next = head; head = node; pair = (i, pair)
f(head, pair, list(range(10000)))`,
    ],
    'keywords and spreads': [
      'f',
      'def f(a, *b, c, **d): return a, b, c, d\nf(1, 2, [3], c=4, e=5)',
    ],
    'a static method': ['A.f', 'class A:\n    @staticmethod\n    def f(n): return n\nA.f(1)'],
    'a class method': ['A.f', 'class A:\n    @classmethod\n    def f(cls, n): return n\nA.f(1)'],
    'a private method': [
      'A.__f',
      'class A:\n    def __f(me, n): return n\n    def g(self): self.__f(1)\nA().g()',
    ],
    'a constructor': ['A.__init__', 'class A:\n    def __init__(self, n): self.n = n\nA(1)'],
    'a function as an argument': ['f', 'def g(): return 7\ndef f(h): return h()\nf(g)'],
    'globals that the top level went on to change': [
      'f',
      `grid, count = [[0], [1]], 0
def f(row):
    global count
    count += 1
    row.append(count)
    return grid
f(grid[1]); f(grid[0])`,
      ['grid', 'count'],
    ],
  },
  javascript: {
    scalars: [
      'f',
      `function f(...a) { return a; }
f(-3, 0.1, -0, 1e300, 10n ** 30n, -Infinity, NaN, null, undefined, true, '', 'it\\'s "ă" \\\\ \\n\\u2028😀'.repeat(9));`,
    ],
    containers: [
      'f',
      `class Stack extends Array {}
const f = (a) => a.length;
const key = [1], named = [2];
named[-1] = 0;
f([new Map([[key, new Set([key, 2])]]), [1, , 3, ,], named, new Int32Array([1, 2]), Stack.of(1),
  { 'a b': {} }, Object.create(null)]);`,
    ],
    'a ring, without its constructor': [
      'Node.size',
      `class Node {
  constructor(value) { console.log('made'); this.value = value; this.next = this; }
  size(end) { return this.next === end ? 1 : 1 + this.next.size(end); }
}
const a = new Node(1), b = new Node(2);
a.next = b; b.next = a;
a.size(a);`,
    ],
    'a long chain and a longer list': [
      'f',
      `function f(node, items) { return node.value; }
let head = null;
for (let value = 0; value < 1500; value++) head = { value, next: head };
f(head, Array(10000).fill(7));`,
    ],
    'a method that another overrides': [
      'A.f',
      'class A { f(n) { return n; } }\nclass B extends A { f(n) { return super.f(n) + 1; } }\nnew B().f(1);',
    ],
    'a static method': ['A.f', 'class A { static f(n) { return n; } }\nA.f(1);'],
    'a constructor': ['A.constructor', 'class A { constructor(n) { this.n = n; } }\nnew A(1);'],
    'arguments without parameters': ['f', 'function f() { return arguments[1]; }\nf(1, 2);'],
    'a function as an argument': ['f', 'const g = () => 7, f = (h) => h();\nf(g);'],
    'globals that the top level went on to change': [
      'f',
      `'use strict';
const path = [1], seen = new Set([1]), ages = { a: 1 }, WAYS = Object.freeze([1, 2]), N = 2;
let count = 0, best = [];
function f(list) {
  list.push(++count); seen.add(5); ages.b = 2; best = list; f.calls++;
  return path;
}
f.calls = 0;
f(path); f(path);`,
      ['path', 'seen', 'ages', 'WAYS', 'N', 'count', 'best', 'f.calls'],
    ],
  },
};

const UNWRITABLE = {
  python: {
    'an iterator': 'def f(a): pass\nf(iter([1]))',
    'a defaultdict with a function of its own':
      'from collections import defaultdict\ndef f(a): pass\nf(defaultdict(lambda: 9))',
  },
  javascript: {
    'a pattern': 'function f([head]) {}\nf([1]);',
    'a private field': 'class A { #n = 1; }\nfunction f(a) {}\nf(new A());',
    'a symbol': 'function f(a) {}\nf(Symbol());',
  },
};

describe.each(['python', 'javascript'])('a reference in %s', (language) => {
  test.each(Object.entries(STAGED[language]))('is given %s', async (_, [name, code, globals]) => {
    const trace = await record({ language, code });
    const [call] = callsIn(trace, name);
    const again = await restaged(trace, record, call, globals);
    expect(again.start).toEqual(startOf(trace, call, globals ?? []));
    expect(again.trace.ending.reason).toBe('finished');
    expect(newbornOf(again.call).filter((name) => !call.passing?.[name])).toEqual([]);
    expect(resultText(again.call)).toBe(resultText(call));
    expect(again.trace.root.totals.outputs).toBe(trace.root.totals.outputs + call.totals.outputs);
  });

  test.each(Object.entries(UNWRITABLE[language]))('is not run on %s', async (_, code) => {
    const trace = await record({ language, code });
    const reference = referenceOf(trace, () => expect.unreachable());
    expect(await reference.run({ call: callsIn(trace, 'f')[0], globals: {} })).toBeUndefined();
  });
});

test('a program that the engine refuses gives no run', async () => {
  const trace = await record({ language: 'python', code: 'def f(n): pass\nf(1)' });
  const refuse = () => Promise.reject(new Refusal({ code: 'program-too-long', limit: 1 }));
  const request = { call: callsIn(trace, 'f')[0], globals: {} };
  expect(await referenceOf(trace, refuse).run(request)).toBeUndefined();
});
