import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataOf } from '../../src/analysis/data/choice';
import { recursionOf } from '../../src/analysis/recursion';
import { openTrace } from '../../src/subjects/opening';
import { isCall } from '../../src/trace/model';
import { runningFrame, seek } from '../../src/trace/position';
import { callText, resultText } from '../../src/trace/text';
import { localsOf } from '../../src/trace/variables';
import { runC, runCpp } from '../support/cpp';

const fixture = (name: string) => readFileSync(`tests/fixtures/programs/cpp/${name}`, 'utf8');

test('a program with Windows habits runs unchanged, and moves the towers', async () => {
  const { output, trace } = await runCpp(
    `#include "stdafx.h"
#include <iostream>
#include <conio.h>
#include <windows.h>
using namespace std;
int count;
void move(double n, char a, char b, char c) {
  if (n > 1) move(n - 1, a, c, b);
  cout << a << " -> " << b << endl, count++;
  if (n > 1) move(n - 1, c, b, a);
}
int _tmain() {
  char name[9], rest[9];
  int n;
  scanf_s("%s %d", name, 9, &n);
  cin >> rest + 1;
  move(n, name[0], rest[1], 'B');
  Sleep(9000);
  getch();
  system("pause");
}`,
    { input: 'Ax 2 C' },
  );
  expect(output).toBe('A -> B\nA -> C\nB -> C\n');
  expect(openTrace(trace).subject.moves?.task.disks).toBe(2);
});

test('a file that is read holds the input, and one that is written is output, line by line', async () => {
  const { of, errors } = await runCpp(
    `#include <fstream>
std::ifstream fin("x.in");
std::ofstream fout("x.out");
int main() {
  int a, b;
  fin >> a;
  fout << a << ' ';
  freopen("y.in", "r", stdin);
  freopen("y.out", "w", stdout);
  scanf("%*d %d", &b);
  printf("%d ", b);
  std::ifstream("x.out") >> b;
  fprintf(fopen("z.out", "a"), "%d", b);
  std::cerr << "ș";
}`,
    { input: '4 5' },
  );
  const printed = of('line').flatMap(([, line, text]) => (text ? [[line, text]] : []));
  expect(printed).toEqual([
    [7, '4 '],
    [11, '5 '],
    [13, '4'],
  ]);
  expect(errors).toBe('ș');
});

test('a call runs in place of main, after any statements that prepare for it', async () => {
  const code = `class Solution {
public:
  int sum(vector<int>& v, int at = 0) { return at == v.size() ? 0 : v[at] + sum(v, at + 1); }
};
int main() { puts("main"); }`;
  const call = 'vector<int> v{3, 4}; Solution().sum(v); // seven';
  const { trace, output, calls } = await runCpp(code, { call });
  expect([resultText(trace.root), output]).toEqual(['7', '']);
  expect(callText(calls('Solution.sum')[1])).toBe('Solution().sum({3, 4}, 1)');
  expect(trace.root.body.at(-1).site).toBe(7);
});

test.for([
  ['c', 'void main() {'],
  ['cpp', 'main()\n{'],
  ['cpp', 'int\nmain() {'],
])('in %s, a program may start at %j', async ([language, head]) => {
  const trie = 'struct Trie { struct Trie *next[26]; } root;';
  expect((await runCpp(`${trie}\n${head} puts("a"); }`, { language })).output).toBe('a\n');
});

test('a call may give a list or a number for a reference', async () => {
  const code =
    'int f(vector<pair<int, int>>& v, int n, int &sum) { return sum += n * v[1].second; }';
  const { trace } = await runCpp(code, { call: 'f({{1, 2}, {3, 4}}, 10, 2)' });
  expect(resultText(trace.root)).toBe('42');
});

test('an array of variable length may be set to zeros, as in g++', async () => {
  const code =
    'int main() {\nint n = 2, a[n + 1] = {0}, b[n][n]{}, c[2] = {0, 7};\ncout << a[2] << b[1][1] << c[1];\n}';
  expect((await runCpp(code)).output).toBe('007');
});

test('a variable that an inner one hides stays in sight, and is not changed by that', async () => {
  const { trace, state } = await runC('int main() {\nint x = 1;\n{\nint x = 2;\n}\nputs("");\n}');
  expect(state(4).stack[1].locals).toEqual({ x: 2, 'x (outer)': 1 });
  const fresh = (step: number) =>
    localsOf(runningFrame(seek(trace, BigInt(step))), step).flatMap(({ name, fresh }) =>
      fresh ? name : [],
    );
  expect([fresh(4), fresh(5), state(5).stack[1].locals]).toEqual([['x'], [], { x: 1 }]);
});

test('a bare function in C runs with a call, and not without', async () => {
  const code = 'void f(int n) {\n  if (n) f(n - 1);\n  printf("%d", n);\n}';
  expect((await runC(code, { call: 'f(2)' })).output).toBe('012');
  expect((await runC(code)).trace.root.totals.calls).toBe(1n);
});

test('a reference parameter names the variable that it is', async () => {
  const { calls } = await runCpp(`struct Node { Node *next; } *head = new Node();
int total;
void pass(int &x, int n) { if (n) pass(x, n - 1); }
void link(Node *&p) { if (p) link(p->next); }
void see(const string &s) {}
int main() {
  int a, grid[2][2];
  vector<vector<int>> v(2, vector<int>(3));
  pass(a, 1), pass(total, 0), pass(grid[1][0], 0), pass(v[1][2], 0);
  link(head);
  see("temporary");
}`);
  expect(calls('pass').map(({ aliases }) => aliases.x)).toEqual([
    ['a', 2],
    ['a', 2],
    ['total', 0],
    ['grid[1][0]', 2],
    ['v[1][2]', 2],
  ]);
  expect(calls('link').map(({ aliases }) => aliases.p)).toEqual([
    ['head', 0],
    ['p->next', 3],
  ]);
  expect([callText(calls('see')[0]), calls('see')[0].aliases]).toEqual([
    'see("temporary")',
    undefined,
  ]);
});

test('a big array shows its used part from the start, and is one object through a parameter', async () => {
  const { of, state, calls, trace } = await runC(`int a[100005], dp[1005][1005];
int f(int b[], int n) {
  if (n == 0) return dp[n + 1][2];
  b[n] = n;
  return f(b, n - 1);
}
int main() {
  memset(dp, -1, sizeof dp);
  return f(a, 3);
}`);
  const { globals, objects, stack } = state(calls('f')[2].entered);
  expect(stack.at(-1).locals.b).toEqual(globals.a);
  expect(objects[globals.a.ref]).toMatchObject({ items: [0, 0, 2, 3], capacity: 100_005 });
  const rows = objects[globals.dp.ref].items.map(({ ref }) => objects[ref].items);
  expect(rows).toEqual([
    [-1, -1, -1],
    [-1, -1, -1],
  ]);
  expect(of('write').map(([, , , removed, added]) => added.length - removed)).toEqual([
    0, 0, 0, 0, 0,
  ]);
  // The rest of dp is 0 at first and then -1, so nothing is said of it.
  const rests = trace.heap.shapes.flatMap(({ type, rest }) => (rest ? [[type, rest]] : []));
  expect(rests).toEqual([['int[100005]', '0']]);
});

test('what has no value yet shows so, and no value is taken for that', async () => {
  const { state, trace } = await runC(`int main() {
  int n, *p, a[2];
  double d; char c; bool b;
  unsigned char byte = 249;
  unsigned mask = 0xAAAAAAAA;
  a[1] = 0;
}`);
  const { stack, objects } = state(trace.root.totals.steps - 1n);
  const unset = { text: '?' };
  const { a, ...scalars } = stack[1].locals;
  expect(scalars).toEqual({
    n: unset,
    p: unset,
    d: unset,
    c: unset,
    b: unset,
    byte: { text: '249 or ?' },
    mask: 0xaaaaaaaa,
  });
  expect(objects[a.ref].items).toEqual([unset, 0]);
});

test('a pointer shows an array, the rest of one, or one value, as its function uses it', async () => {
  const { calls } = await runC(fixture('pointer-strings.c'));
  expect(
    calls('length')
      .map((call) => callText(call))
      .slice(-3),
  ).toEqual(['length("xy")', 'length("y")', 'length("")']);
  expect(callText(calls('length')[3])).toBe('length("cd")');
  expect(callText(calls('swap')[0])).toBe("swap(→ 'a', → 'd')");
});

test('a change to a long container is one small write', async () => {
  const { of, state } = await runCpp(`map<int, int> m;
unordered_set<int> u;
deque<int> q;
int main() {
  for (int i = 0; i < 2000; i++) {
    m[i * 37 % 2000] = i, u.insert(i), q.push_back(i);
    if (i % 3 == 2) m.erase(m.begin()), u.erase(i - 1), q.pop_front(), q.push_back(-i);
  }
}`);
  expect(
    Math.max(
      ...of('write')
        .slice(100)
        .map(([, , , removed, added]) => removed + added.length),
    ),
  ).toBe(2);
  const [map, set, queue] = [new Map(), new Set(), []];
  for (let i = 0; i < 2000; i++) {
    map.set((i * 37) % 2000, i);
    set.add(i);
    queue.push(i);
    if (i % 3 < 2) continue;
    map.delete(Math.min(...map.keys()));
    set.delete(i - 1);
    queue.push(-i);
    queue.shift();
  }
  const { globals, objects } = state();
  expect(objects[globals.m.ref].entries).toEqual([...map].sort(([one], [other]) => one - other));
  expect([objects[globals.u.ref].items, objects[globals.q.ref].items]).toEqual([[...set], queue]);
});

test('a call from one overload to another is no recursion', async () => {
  const code =
    'int f(int n, int k) { return n ? f(n - 1, k) : k; }\nint f(int n) { return f(n, 1); }';
  const { calls } = recursionOf((await runCpp(code, { call: 'f(1)' })).trace);
  expect(calls.map(({ call, level }) => [callText(call), level])).toEqual([
    ['f(1, 1)', 1],
    ['f(0, 1)', 2],
  ]);
});

test('a long line has a step for each statement', async () => {
  const code = `/* ${'수'.repeat(60)} */ int f(int n) { if (n == 0) return 1; int r = f(n - 1); return n * r; } int main() { f(1); }`;
  const { calls } = await runC(code);
  const marked = calls('f')[0].body.flatMap((step) =>
    isCall(step) ? [] : code.slice(...step.span),
  );
  const call = 'int r = f(n - 1);';
  expect(marked).toEqual(['int f(int n)', 'if (n == 0)', call, call, 'return n * r;']);
});

test('subscripts and tests are reported, so that a sort gets its ladder', async () => {
  const { trace } = await runCpp(fixture('interclasare.cpp'));
  const { subscripts, tests } = trace.usage.syntax;
  expect(subscripts.slice(0, 4)).toEqual([
    { holder: 'v', indexes: [['i']], use: 'read' },
    { holder: 'v', indexes: [['j']], use: 'read' },
    { holder: 'v', indexes: [['i']], use: 'take' },
    { holder: 'tmp', indexes: [['k']], use: 'store' },
  ]);
  expect(tests.map(({ text, body }) => [text, ...body])).toEqual([
    ['st < dr', 9, 21],
    ['i <= m && j <= dr', 14, 17],
    ['v[i] < v[j]', 15, 15],
  ]);
  expect(dataOf(trace).main.parts.bounds.parameters).toEqual(['st', 'dr']);
});
