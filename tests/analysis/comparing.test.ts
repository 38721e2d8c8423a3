import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { referenceOf } from '../../src/engines/reference';
import { compareWith } from '../../src/subjects/program/comparison';
import { callText } from '../../src/trace/text';
import { CATALOGUES } from '../support/catalogues';
import { traced } from '../support/traced';

async function compared(code, solution, call?, language = 'python') {
  let runs = 0;
  const record = async (source) => (
    runs++,
    (await traced(language, source.code, source.call)).trace
  );
  const { trace } = await traced(language, code, call);
  const reference = referenceOf((await traced(language, solution, call)).trace, record);
  const { verdict, culprit, explain } = await compareWith(trace, reference);
  for (const words of Object.values(CATALOGUES))
    expect(explain(words)).not.toMatch(/undefined|\[object/);
  return { verdict, runs, blamed: culprit && callText(culprit), sentence: explain(CATALOGUES.en) };
}

const POWER = `def power(b, n):
    if n <= 1:
        return b
    half = power(b, n // 2)
    if n % 2 == 0:
        return half * half
    return half * half
`;

test('a reference answers from its own run where it made the same call', async () => {
  expect(await compared(POWER, POWER.replace(/\n$/, ' * b'), 'power(2, 12)')).toEqual({
    verdict: 'wrong',
    runs: 0,
    blamed: 'power(2, 3)',
    sentence:
      'power(2, 1) gave the right 2, but power(2, 3) made 4 of it on line 7. The reference returns 8, not 4.',
  });
});

test.each([
  ['a library call', 'def power(x, y):\n    return pow(x, y)'],
  ['a loop', 'def power(x, y):\n    r = 1\n    for _ in range(y):\n        r *= x\n    return r'],
  ['a helper', 'def power(x, y, r=1):\n    return r if y == 0 else power(x, y - 1, r * x)'],
])('a reference may be written with %s', async (_, solution) => {
  expect((await compared(POWER, solution, 'power(2, 12)')).blamed).toBe('power(2, 3)');
  expect((await compared(`${POWER}print(power(2, 6))`, solution)).blamed).toBe('power(2, 3)');
  expect((await compared(POWER, solution, 'power(2, 8)')).verdict).toBe('right');
});

test('with a call, what the top levels print before it does not count', async () => {
  const solution = 'def power(x, y):\n    return x ** y\nprint("solution")';
  expect((await compared(`${POWER}print(power(3, 2))`, solution, 'power(2, 8)')).verdict).toBe(
    'right',
  );
});

test('a top level that tries other values is not called wrong for that', async () => {
  const solution = 'def power(x, y):\n    return x ** y\nprint(power(2, 5))';
  expect((await compared(`${POWER}print(power(3, 2))`, solution)).verdict).toBe('unknown');
});

test('a mistake outside the calls is put there', async () => {
  const solution = 'def power(x, y):\n    return x ** y\nprint(power(2, 4))';
  expect(await compared(`${POWER}print(power(2, 4) + 1)`, solution)).toMatchObject({
    blamed: '<main>',
    sentence: expect.stringMatching(/outside them.*prints “16”, not “17”/),
  });
});

test('changes to arguments are compared', async () => {
  const code = `function flip(a, i, j) {\n  if (i + 1 >= j) return;\n  [a[i], a[j]] = [a[j], a[i]];\n  flip(a, i + 1, j - 1);\n}`;
  const solution =
    'function flip(a, i, j) { a.splice(i, j - i + 1, ...a.slice(i, j + 1).reverse()); }';
  expect(await compared(code, solution, 'flip([1, 2, 3, 4], 0, 3)', 'javascript')).toMatchObject({
    blamed: 'flip([4, 2, 3, 1], 1, 2)',
    sentence: expect.stringContaining('leaves a as [4, 3, 2, 1], not [4, 2, 3, 1]'),
  });
});

test('output is compared', async () => {
  const code = 'def up(n):\n    if n > 0:\n        print(n)\n        up(n - 1)';
  const solution = 'def up(n):\n    for i in range(n):\n        print(i + 1)';
  expect(await compared(code, solution, 'up(5)')).toMatchObject({
    blamed: 'up(2)',
    sentence: expect.stringContaining('As output line 1, the reference prints “1”, not “2”.'),
  });
});

test('sets, the order of keys and rounding make no difference', async () => {
  const code = 'def f(n):\n    return [{n, 1, 9}, {"b": 1, "a": 2}, 0.1 + 0.2, 2.0]';
  const solution = 'def f(n):\n    return [{9, 1, n}, {"a": 2, "b": 1}, 0.3, 2]';
  expect((await compared(code, solution, 'f(17)')).verdict).toBe('right');
});

test('a helper that the reference lacks is not guessed at', async () => {
  const code =
    'def go(n, r):\n    return r if n == 0 else go(n - 1, r + n)\ndef f(n):\n    return go(n, 1)';
  expect(await compared(code, 'def f(n):\n    return n * (n + 1) // 2', 'f(4)')).toMatchObject({
    verdict: 'wrong',
    blamed: undefined,
    sentence: expect.stringMatching(/^f\(4\) is wrong.*The reference has no function go\.$/),
  });
});

test('nor is a call on which the reference fails', async () => {
  const code = 'def f(n):\n    return 1 if n <= 0 else n * f(n - 2)';
  expect(
    await compared(code, 'import math\ndef f(n):\n    return math.factorial(n)', 'f(3)'),
  ).toMatchObject({
    // f(1) is right, whatever f(-1) is.
    blamed: 'f(3)',
  });
  const wrongBase = code.replace('1 if', '5 if');
  expect(
    await compared(wrongBase, 'import math\ndef f(n):\n    return math.factorial(n)', 'f(3)'),
  ).toMatchObject({
    blamed: undefined,
    sentence: expect.stringContaining('does not return for these values'),
  });
});

const LOMUTO = `def partition(a, lo, hi):
    i = lo
    for j in range(lo, hi):
        if a[j] < a[hi]:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[hi] = a[hi], a[i]
    return i
`;
const FIRST_AS_PIVOT = `def partition(a, lo, hi):
    pivot, rest = a[lo], a[lo + 1:hi + 1]
    small = [x for x in rest if x < pivot]
    a[lo:hi + 1] = small + [pivot] + [x for x in rest if x >= pivot]
    return lo + len(small)
`;
const quicksort = (gap) =>
  `def sort(a, lo, hi):\n    if lo < hi:\n        p = partition(a, lo, hi)\n        sort(a, lo, p - 1)\n        sort(a, p + ${gap}, hi)\n`;

test.each([
  '[52, 17, 85, 24, 63, 9, 71, 40]',
  '[5, 4, 1, 8, 7, 2, 6, 3]',
  '[8, 7, 6, 5, 4, 3, 2, 1]',
])('a right helper is not blamed for working otherwise than the reference’s: %s', async (items) => {
  const call = `sort(${items}, 0, 7)`;
  const { verdict, blamed } = await compared(
    LOMUTO + quicksort(2),
    FIRST_AS_PIVOT + quicksort(1),
    call,
  );
  expect(verdict).toBe('wrong');
  expect(blamed ?? '').not.toMatch(/^partition/);
});

test('a reference with state of its own does not answer for a later call', async () => {
  const walk = (seen, stop) =>
    `${seen} = set()\ndef go(n):\n    if n in ${seen}: return ${stop}\n    ${seen}.add(n)\n    return 1 + go((n + 1) % 4)\n`;
  const { verdict, blamed } = await compared(walk('seen', 1), walk('visited', 0), 'go(0)');
  expect([verdict, blamed]).toEqual(['wrong', undefined]);
});

test('a difference in a large grid is named by its place', async () => {
  const code = (value) =>
    `grid = [[0] * 9 for _ in range(9)]\ndef mark(r):\n    if r < 9:\n        grid[r][r] = ${value}\n        mark(r + 1)`;
  const { blamed, sentence } = await compared(code('1 + (r == 6)'), code('1'), 'mark(0)');
  expect([blamed, sentence]).toEqual([
    'mark(6)',
    expect.stringContaining('leaves grid[6][6] as 1, not 2.'),
  ]);
});

test('what a turtle draws is compared, wherever it starts', async () => {
  const code = readFileSync('src/engines/python/examples/koch.py', 'utf8').replace(
    '270, 3',
    '90, 2',
  );
  expect((await compared(code.replace('/ 3', '/ 4'), code)).blamed).toBe('koch(22.5, 1)');
  expect((await compared(code.replace('60, 0)', '60, 1)'), code)).blamed).toBe('koch(30.0, 1)');
  const turned = code.replace('turtle.left(angle)', 'turtle.right(-angle)');
  expect((await compared(turned, code, 'koch(9, 1)')).verdict).toBe('right');
});

const linked = (type, field, base) =>
  `class ${type}:\n    def __init__(self, ${field}, next=None):\n        self.${field}, self.next = ${field}, next
def build(n):\n    return ${type}(n, build(n - 1)) if n else None
def total(head):\n    return head.${field} + total(head.next) if head else ${base}`;

test.each([
  ['Node', 'data'],
  ['Cell', 'val'],
])('a program whose nodes are %s with %s is not wrong for that', async (type, field) => {
  const solution = linked('Node', 'val', 0);
  const [right, wrong] = [linked(type, field, 0), linked(type, field, 1)];
  expect((await compared(right, solution, 'total(build(3))')).verdict).toBe('right');
  expect((await compared(right, solution, 'build(3)')).verdict).toBe('unknown');
  expect(await compared(wrong, solution, 'total(build(3))')).toMatchObject({
    verdict: 'wrong',
    blamed: expect.toBeOneOf([undefined, 'total(None)']),
  });
});

test('a counter that only one object keeps makes no method wrong', async () => {
  const code = `class S:\n    def __init__(self): self.calls = 0\n    def f(self, n):\n        self.calls += 1\n        return n and n + self.f(n - 1)`;
  const solution = 'class S:\n    def f(self, n): return sum(range(n + 1))';
  expect((await compared(code, solution, 'S().f(3)')).verdict).toBe('right');
});

test('a helper is not blamed for what a wrong call gave it', async () => {
  const code = `def merge(a, b):\n    if not a or not b: return a + b\n    return [a[0]] + merge(a[1:], b) if a[0] < b[0] else [b[0]] + merge(a, b[1:])
def sort(a):\n    if len(a) <= 2: return a\n    return merge(sort(a[:2]), sort(a[2:]))`;
  const solution = 'def merge(a, b): return sorted(a + b)\ndef sort(a): return sorted(a)';
  expect((await compared(code, solution, 'sort([5, 2, 4, 1, 3])')).blamed).toMatch(
    /^sort\(\[(5, 2|4, 1)\]\)$/,
  );
});

test('a call that a correct program may never make is blamed with that said', async () => {
  const code = 'def f(n):\n    return int(n == 0) if n <= 0 else f(n - 1) + f(n - 3)';
  const solution = 'def f(n):\n    a = b = 1\n    for _ in range(n): a, b = b, a + b\n    return a';
  expect((await compared(code, solution, 'f(5)')).sentence).toMatch(/^f\(-\d\).*in a caller\.$/);
});

test('a parameter that the reference lacks is left out if it is a memo, or has its default', async () => {
  const fib =
    'def f(n, memo={}):\n    if n < 2: return 1\n    if n not in memo: memo[n] = f(n - 1) + f(n - 2)\n    return memo[n]';
  const loop = 'def f(n):\n    a, b = 0, 1\n    for _ in range(n): a, b = b, a + b\n    return a';
  expect((await compared(fib, loop, 'f(7)')).blamed).toBe('f(0, {})');
  const sum = 'def f(a, acc=0):\n    return f(a[1:], acc - a[0]) if a else acc';
  for (const solution of ['def f(a): return sum(a)', 'def f(a, i=0): return sum(a[i:])'])
    expect(await compared(sum, solution, 'f([4, 5])')).toMatchObject({
      blamed: undefined,
      sentence: expect.stringMatching(/^f\(\[4, 5\], 0\) is wrong\./),
    });
});

test('a function that returns what the reference’s stores is not blamed for that', async () => {
  const code = 'def f(n, out):\n    return f(n - 1, out) + [n + 1] if n else []\nprint(f(2, []))';
  const solution = 'def f(n, out):\n    out += range(1, n + 1)\nall = []\nf(2, all)\nprint(all)';
  expect(await compared(code, solution)).toMatchObject({ verdict: 'wrong', blamed: undefined });
});

test('to print the same is not enough if a board is filled in wrongly', async () => {
  const silent = readFileSync('src/engines/python/examples/queens.py', 'utf8');
  for (const code of [silent, silent.replace(/^place\((.*), 0\)/m, 'b = $1\nprint(place(b, 0))')]) {
    const { verdict, blamed } = await compared(code.replace('c == col or', 'c == col and'), code);
    expect([verdict, blamed]).toEqual(['wrong', expect.stringMatching(/^is_safe/)]);
  }
  const total = (body) => `def total(a):\n    return ${body}\na = [1, 2]\nprint(total(a))`;
  const [consuming, keeping] = [total('a.pop() + total(a) if a else 0'), total('sum(a)')];
  expect((await compared(consuming, keeping)).verdict).toBe('right');
});

test.each([
  [
    'another kind of dictionary',
    'from collections import Counter\ndef f(a): return Counter(a)',
    'def f(a): return {1: 1, 2: 1}',
  ],
  ['a result besides its work', 'def f(a):\n    a.sort()\n    return a', 'def f(a): a.sort()'],
  ['a changed copy', 'def f(a): return sorted(a)', 'def f(a):\n    a.sort()\n    return a'],
])('a program is not wrong for giving %s', async (_, code, solution) => {
  const [own, other] = [code, solution].map((text) => `items = [2, 1]\n${text}`);
  expect((await compared(own, other, 'f(items)')).verdict).toBe('right');
});

test('a base case that returns a running total is not blamed, but a counter is no total', async () => {
  const digits = (add, base, step) =>
    `total = 0\ndef f(n):\n    global total\n    total += ${add}\n    if n == 0: return ${base}\n    return ${step}`;
  const solution = 'def f(n): return sum(map(int, str(n)))';
  expect(
    await compared(digits('n % 10', 'total', 'f(n // 100)'), solution, 'f(4725)'),
  ).toMatchObject({
    blamed: undefined,
    sentence: expect.stringContaining('a global that the reference lacks'),
  });
  expect((await compared(digits(1, 1, 'n % 10 + f(n // 10)'), solution, 'f(47)')).blamed).toBe(
    'f(0)',
  );
});
