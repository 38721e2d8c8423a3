import { describe, expect, test } from 'vitest';
import { problemOf } from '../../src/trace/refusal';
import { runC, runCpp } from '../support/cpp';

const lineOf = (code: string) => code.split('\n').findIndex((line) => line.includes('// here')) + 1;

const inC = (body: string) => `#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
struct node { int key; struct node *next; };
int sign(int n) {
  if (n > 0) return 1;
}${body.includes('sign(') ? ' // here' : ''}
int main() {
  int zero = 0, a[3] = {1, 2, 3}, *p = a, grid[2][2];
  puts("before");
  ${body}
  puts("after");
}`;

const inCpp = (body: string) => `#include <bits/stdc++.h>
using namespace std;
int main() {
  puts("before");
  ${body}
  puts("after");
}`;

describe('a fault stops at its line, and keeps the trace', () => {
  test.for([
    ['struct node *n = NULL;\nzero = 1 +\n n->key; // here', { kind: 'null-pointer' }],
    ['grid[0][zero + 2] = 1; // here', { kind: 'out-of-bounds', index: 2, size: 2 }],
    ['p[zero - 1] = 1; // here', { kind: 'out-of-bounds', index: -1, size: 3 }],
    ['p = malloc(8);\nwhile (1) *p++ = 1; // here', { kind: 'out-of-bounds' }],
    ['zero = INT_MAX;\nzero++; // here', { kind: 'overflow' }],
    ['zero = -1;\nzero = INT_MIN / zero; // here', { kind: 'overflow' }],
    ['a[0] %= zero; // here', { kind: 'division-by-zero' }],
    ['zero = sign(0);', { kind: 'missing-return' }],
    ['int none[zero]; // here', { kind: 'array-size', size: 0 }],
    ['struct node *n = malloc(8);\nn->next->key = 1; // here', { kind: 'unset-pointer' }],
    ['struct node *n = malloc(8);\nfree(n);\nn = n->next; // here', { kind: 'freed' }],
    ['p = malloc(8);\nfree(p);\nfree(p); // here', { kind: 'freed' }],
    ['p = (int *) 0x7f000000;\n*p = 1; // here', { kind: 'bad-address' }],
    ['int room[zero + 5000000]; // here', { kind: 'stack-overflow' }],
    ['a[3] = 1; // here', { kind: 'out-of-bounds', index: 3, size: 3 }],
    ['char word[4];\nsprintf(word, "%d", 1234); // here', { kind: 'out-of-bounds' }],
    ['p = NULL;\nsscanf("1", "%d", p); // here', { kind: 'null-pointer' }],
    ['char *none = NULL;\nputs(none); // here', { kind: 'null-pointer' }],
    ['char *word = "abc";\nword[1] = 0; // here', { kind: 'read-only' }],
    ['scanf("%d", zero); // here', { kind: 'bad-address' }],
    ['assert(zero == 1); // here', { kind: 'aborted' }],
  ])('in C, %s', async ([body, fault]) => {
    const { ending, lastLine, output, trace } = await runC(inC(body));
    const raisedAt = Number(trace.root.totals.steps);
    expect(ending).toMatchObject({ reason: 'exception', raisedAt });
    expect([ending.fault, lastLine, output]).toEqual([fault, lineOf(inC(body)), 'before\n']);
  });

  test.for([
    ['vector<int> v(2);\nv[2] = 1; // here', { kind: 'out-of-bounds', index: 2, size: 2 }],
    ['stack<int> s;\ns.pop(); // here', { kind: 'empty-container' }],
    [
      'auto f = [](int n) -> int {\nif (n) return 1;\n}; // here\nf(0);',
      { kind: 'missing-return' },
    ],
  ])('in C++, %s', async ([body, fault]) => {
    const { ending, lastLine, output } = await runCpp(inCpp(body));
    expect([ending.fault, lastLine, output]).toEqual([fault, lineOf(inCpp(body)), 'before\n']);
  });

  test('but not at what C allows', async () => {
    const body = `int *end = a + 3, *one = p - 1, full[16] = {0}, *last = &full[16], n = 2, table[n][n];
      table[1][1] = 5;
      for (int k = 1; k < 40; k++) { { char room[k]; room[0] = 0; } sign (k); }
      printf("%d %d %d %d %g\\n", end[-1], one[1], last[-16], table[1][1], 1.0 / zero);
      sign (0);`;
    const { ending, output } = await runC(inC(body));
    expect([ending.reason, output]).toEqual(['finished', 'before\n3 1 0 5 inf\nafter\n']);
  });
});

test('an exception that nothing catches ends every call, also one from the compiled library', async () => {
  const { ending, calls } = await runCpp('int f(int n) {\nreturn n ? f(n - 1) : stoi("x");\n}', {
    call: 'f(1)',
  });
  expect(ending).toEqual({
    reason: 'exception',
    detail: 'std::invalid_argument: stoi: no conversion',
    raisedAt: 6,
  });
  expect(calls('f').map(({ end }) => end)).toEqual(['threw', 'threw']);
});

test.for([
  ['int main() {\nint room[5000000];\n}', { fault: { kind: 'stack-overflow' } }],
  ['int room[100000000];\nint main() {}', { reason: 'memory-limit' }],
])('%s has no room to begin', async ([code, ending]) => {
  expect((await runC(code)).ending).toMatchObject(ending);
});

test.for([
  ['for (;;) printf("%1000000d", 1);', 'output-limit'],
  ['for (;;) p = malloc(1 << 26);', 'memory-limit'],
])('%s ends at its limit', async ([body, reason]) => {
  const { ending, output } = await runC(inC(body));
  expect([ending.reason, output.slice(0, 7)]).toEqual([reason, 'before\n']);
});

describe('a program is refused', () => {
  const refusalOf = (code: string, options = {}) => runCpp(code, options).then(String, problemOf);

  test('at the line and column of a compiler error, whatever letters and amendments come before', async () => {
    const code = 'int count;\nint main() {\n  cout << "număr 수" << count << missing;\n}';
    expect(await refusalOf(code)).toEqual({
      code: 'syntax-error',
      line: 3,
      column: code.split('\n')[2].indexOf('missing') + 1,
      message: "use of undeclared identifier 'missing'",
    });
  });

  test('at its own line for an error inside a template', async () => {
    const code = 'struct P {};\nint main() {\n  P a, b;\n  max(a, b);\n}';
    expect(await refusalOf(code)).toMatchObject({ code: 'syntax-error', line: 4, column: 3 });
  });

  test('for a function that is never defined', async () => {
    const code = 'int f(int);\nint main() {\n  return f(1);\n}';
    expect(await refusalOf(code)).toEqual({ code: 'link-error', name: 'f', line: 3 });
  });

  test('for threads', async () => {
    const code = 'void f() {}\nint main() {\n  thread t(f);\n}';
    expect(await refusalOf(code)).toEqual({ code: 'untraceable', feature: 'threads', line: 3 });
  });
});
