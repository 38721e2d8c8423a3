import { expect, test } from 'vitest';
import { exampleIn } from '../../src/engines/examples';
import { PROGRAM_LANGUAGES } from '../../src/engines/languages';
import { blanksIn, offeredCall } from '../../src/engines/offered-call';

test.each([
  ['f(n)', 'def f(n):\n    return f(n - 1)'],
  [
    'Solution().climb(n)',
    'class Solution:\n    def climb(self, n: int) -> int:\n        return self.climb(n - 1)',
  ],
  [
    'Solution().paths(grid, k)',
    `class Node:
    def __init__(self, key): self.key = key
    def show(self): print(self.key)
class Solution:
    def go(self, i, seen):
        """paths(
starts here"""
        return self.go(i + 1, seen)  # see paths

    def paths(
        self,
        grid: Dict[int, List[int]],
        k: int,
    ) -> Tuple[int, int]:
        return self.go(0, set())`,
  ],
  [
    'subsets(xs)',
    'def show(x): print(x)\ndef subsets(xs):\n  def go(i):\n    yield from go(i + 1)\n  return list(go(0))',
  ],
  ['sort(xs)', 'def merge(a, b): pass\ndef sort(xs): return merge(sort(xs), sort(xs))'],
  ['even(n)', 'def even(n): return odd(n - 1)\ndef odd(n): return even(n - 1)'],
  ['fib(n)', '@cache\ndef fib(n, memo={1: 1, 2: 1}, name="a, b", *rest, **more): pass'],
  ['f(a, k=k)', 'def f(a, /, *, k): pass'],
  ['list(walk(tree))', 'def walk(tree):\n\tyield from walk(tree.left)'],
  ['Tree(key).height()', 'class Tree:\n def __init__(s, key, left=None): pass\n def height(s): 1'],
  ['Maths.gcd(a, b)', 'class Maths:\n  @staticmethod\n  def gcd(a, b): pass'],
  ['Maths.gcd(a, b)', 'class Maths:\n  @classmethod\n  def gcd(cls, a, b): pass'],
  ['fact(n)', 'fact = lambda n: n * fact(n - 1) if n else 1'],
  ['계승(수)', 'def 계승(수): pass'],
  [undefined, '# def f(n):\nprint("def g(n):")'],
])('Python is offered %s', (call, code) => {
  expect(offeredCall('python', code)?.text).toBe(call);
});

test.each([
  ['climb(n)', 'function climb(n) {\n  return climb(n - 1);\n}\nmodule.exports = { climb };'],
  ['climb(n)', '/** @param {number} n */\nvar climb = function(n) {\n  if (n) { climb(n) }\n};'],
  ['f(n)', 'const f = n => n ? f(n - 1) : 0'],
  ['f(a, b)', 'const half = (1 + 2) / 2\nexport const f = (a, b, memo = {}, ...rest) => f(b, a)'],
  ['solve(n)', 'const go = (i) =>\n  go(i + 1)\nconst solve = (n) => go(n)'],
  [
    'solve(n)',
    'function solve(n) { return [n].map(go) }\nfunction go(i) { go(i) }\nmodule.exports = { solve, go }',
  ],
  ['outer(xs)', 'function outer(xs) {\n  const go = (i) => go(i + 1);\n  return go(0);\n}'],
  [
    'new Solution().climb(n)',
    'class Solution {\n  go(i) { return this.go(i) }\n  climb(n) {\n    for (;;) { this.go(n) }\n  }\n}',
  ],
  ['new Tree(key).size()', 'class Tree { constructor(key) {} get top() {} size() {} }'],
  ['Maths.gcd(a, b)', 'class Maths { static gcd(a, b) {} }'],
  ['[...walk(tree)]', 'function* walk(tree) { yield* walk(tree.left) }'],
  ['sum([head, ...tail])', 'function sum([head, ...tail]) { return sum(tail) }'],
  [undefined, '// function f(n) {}\nif (a) { console.log("function g(n) {}") }\nwhile (a) {}'],
])('JavaScript is offered %s', (call, code) => {
  expect(offeredCall('javascript', code)?.text).toBe(call);
});

test.each([
  ['f(n, memo)', 'function f(n: number, memo: Map<number, number>, k?: number): number {}'],
  ['map(xs, fn)', 'const map = <T, U>(xs: T[], fn: (x: T, i: number) => U): U[] => map(xs, fn);'],
  ['f(n)', 'const f: (n: number) => number = (n) => f(n - 1);'],
  [
    'top(n)',
    'function top<T>(n: T): { a: number } {\n  return go(n);\n}\nfunction go(n: any) { go(n) }',
  ],
  [
    'new Solution(size).climb(n)',
    `interface Shape { area(side: number): number; }
class Solution {
  constructor(private readonly size: number) {}
  private go(i: number): number { return this.go(i); }
  public climb(n: number): number { return this.go(n); }
}`,
  ],
])('TypeScript is offered %s', (call, code) => {
  expect(offeredCall('typescript', code)?.text).toBe(call);
});

test.each([
  ['f(n)', '#include <cstdio>\n#define N(x) {x}\nlong long f(int n)\n{\n  return f(n - 1);\n}'],
  ['sum(a, n)', 'int sum(const int a[], int n, int from = 0) { return sum(a, n); } int main() {}'],
  ['fill(grid, seen)', 'void fill(char grid[][N], map<int, vector<int>> &seen) { if (x) { } }'],
  ['apply(f, n)', 'int apply(int (*f)(int, int), int n);\nint apply(int (*f)(int, int), int n) {}'],
  ['tick()', 'void tick(void) { tick(); }'],
  [
    'Solution().climb(n)',
    'class Solution {\n  int go(int i) const { return go(i); }\npublic:\n  int climb(int n) { return go(n); }\n};',
  ],
  [
    'Tree(key).height()',
    'struct Tree { Tree(int key) : k(key), l(0) {} ~Tree() {} int height() {} };',
  ],
  ['Maths::gcd(a, b)', 'struct Maths { static int gcd(int a, int b) { return gcd(b, a); } };'],
  ['top(x)', 'template <class T> auto top(T x) -> T { return top(x); }'],
  [undefined, '// int f(int n) {}\nint main() { for (;;) { g(); } switch (n) {} }'],
])('C++ is offered %s', (call, code) => {
  expect(offeredCall('cpp', code)?.text).toBe(call);
});

test.each([
  ['towers(n, from)', '  void towers(int n, char from){ towers(n - 1, from); }'],
  [
    'new Solution().paths(grid)',
    'class Solution { int go(int i) { return go(i); } public List<int[]> paths(int[][] grid) { go(0); } }',
  ],
  [
    'Main.fib(n)',
    'public class Main { static long fib(int n) throws Exception { return fib(n); } public static void main(String[] args) { new Runnable() { public void run() {} }; } }',
  ],
  [undefined, 'record Point(int x, int y) {}'],
])('Java is offered %s', (call, code) => {
  expect(offeredCall('java', code)?.text).toBe(call);
});

test.each(PROGRAM_LANGUAGES.filter((language) => exampleIn(language, 'hanoi')))(
  'what is offered for a %s example is what it calls',
  (language) => {
    for (const name of ['hanoi', 'fibonacci-memo', 'binary-search', 'merge-sort', 'permutations']) {
      const code = exampleIn(language, name);
      const [callee] = offeredCall(language, code).text.split('(');
      const top = code.split('int main')[1] ?? code.match(/^(?!def|function)\S.*/gm).join('\n');
      expect(top).toContain(`${callee}(`);
    }
  },
);

test('the parameters that still lack a value are found, and no other use of their names', () => {
  const offer = { text: 'n(n, k=k)', parameters: ['n', 'k'] };
  expect(blanksIn(offer.text, offer)).toEqual([
    [2, 3],
    [7, 8],
  ]);
  expect(blanksIn('n("n", k=2 * k)', offer)).toEqual([]);
});
