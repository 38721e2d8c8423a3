import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { beforeEach, describe, expect, test } from 'vitest';
import { withPlainLineEnds } from '../../src/engines/source';
import { openTrace } from '../../src/subjects/opening';
import { MAX_OUTPUT, MAX_PROGRAM_DEPTH, MAX_STEPS } from '../../src/trace/limits';
import { exhibitAt } from '../pictures/support';
import { folderOf } from '../support/hosts';
import { inMain, problemOf, traceJava } from './java';
import { requireProgram } from './programs';

beforeEach((context) => void requireProgram(context, 'javac'));

const fixture = (name: string) => readFileSync(`tests/fixtures/programs/java/${name}`, 'utf8');

describe.concurrent('a call', () => {
  const SOLUTION = `class Solution {
    Map<Integer, Integer> memo = new HashMap<>();
    private int f(int n) {
        if (n < 2) return n;
        if (!memo.containsKey(n)) memo.put(n, f(n - 1) + f(n - 2));
        return memo.get(n);
    }
}`;

  test.for(['f(7)', 'new Solution().f(7);'])('%s runs a method of an object', async (call) => {
    const { calls, result, of } = await traceJava(SOLUTION, { call });
    expect(calls.slice(0, 3)).toEqual(['<main>', 'Solution', 'Solution.f']);
    expect(result).toBe(13);
    expect(of('return').at(-1)[1]).toBe(10);
  });

  test('runs a bare method that returns nothing, and shows no class around it', async () => {
    const code = `import java.time.*;
class Pair { int n; }
void down(List<Integer> seen, int n) {
    if (n > 0) down(seen, n - 1);
    System.out.print(new Pair().n + n);
}`;
    const { calls, output, result, of } = await traceJava(code, { call: 'down(List.of(), 1)' });
    expect([calls, output, result]).toEqual([['<main>', 'down', 'down'], '01', undefined]);
    expect(of('call')[1]).toEqual(['call', 3, 'down', { seen: [0], n: 1 }]);
  });

  test('takes the place of main, after the static fields are set', async () => {
    const code = `package a.b;\n${inMain('System.exit(1);', 'static char[] c = {65}; static char f() { return c[0]; }')}`;
    expect(await traceJava(code, { call: 'Main.f()' })).toMatchObject({
      calls: ['<main>', 'f'],
      result: 'A',
    });
  });

  test('is not needed for a program that only declares things', async () => {
    expect(await traceJava(SOLUTION)).toMatchObject({
      calls: ['<main>'],
      ending: { reason: 'finished' },
    });
  });
});

describe.concurrent('javac’s first error', () => {
  test.for([
    ['syntax', inMain('\tint a = 1\nint b;'), undefined, 2, 11, /';' expected/],
    ['types', inMain('int[] a = {1}; a[a[0]] = b;'), undefined, 2, 26, /symbol: variable b$/],
    ['a bare method', 'int f(int n) {\n  return n +;\n}', 'f(1)', 2, 13, /illegal start/],
    ['a class closed early', 'class S {\n}\n  int f() { return 1; }\n}', 'f()', 3, 3, /expected/],
    ['the call', 'static void f(int n) {}', 'f("x")', 3, 3, /String cannot be converted/],
  ] as const)('in %s is at its own place', async ([, code, call, line, column, message]) => {
    expect(await problemOf(code, { call })).toEqual({
      code: 'syntax-error',
      line,
      column,
      message: expect.stringMatching(message),
    });
  });
});

describe.concurrent('a run ends', () => {
  test('at the line that threw, with Java’s own words', async () => {
    const members = `static int f(int[][] a, int i) {
      try { return a[i][0] + f(a, i + 1);
      } finally {
        System.out.print(i);
      }
    }`;
    const { ending, lineOf, output } = await traceJava(
      inMain('f(new int[][] {{1}, null}, 0);', members),
    );
    expect(ending.detail).toBe(
      'NullPointerException: Cannot load from int array because "a[i]" is null',
    );
    expect([ending.reason, lineOf(ending.raisedAt), output]).toEqual(['exception', 5, '10']);
  });

  test('with what went wrong in a static initialiser', async () => {
    const { ending, lineOf } = await traceJava(inMain('', 'static int[] a = new int[-1];'));
    expect([ending.detail, lineOf(ending.raisedAt)]).toEqual(['NegativeArraySizeException: -1', 4]);
  });

  test('at System.exit, without the finally', async () => {
    const code = inMain(
      'try { System.out.print(1); System.exit(3); } finally { System.out.print(2); }',
    );
    expect(await traceJava(code)).toMatchObject({ output: '1', ending: { reason: 'finished' } });
  });

  test('at the depth limit, even if the program catches everything', async () => {
    const members = 'static void f(int n) { try { f(n + 1); } catch (Throwable t) { f(n); } }';
    const { ending, trace } = await traceJava(inMain('f(0);', members));
    expect(ending).toEqual({ reason: 'depth-limit' });
    expect(trace.root.totals.depth).toBe(MAX_PROGRAM_DEPTH + 1);
  });

  test('at the step limit', async () => {
    const { ending, trace } = await traceJava(inMain('while (true) {}'));
    expect([ending.reason, trace.root.totals.steps]).toEqual(['step-limit', BigInt(MAX_STEPS)]);
  });

  test('at the output limit', async () => {
    const code = inMain('for (;;) System.out.print("x".repeat(999_999));');
    const { ending, output } = await traceJava(code);
    expect([ending.reason, output.length]).toEqual(['output-limit', MAX_OUTPUT]);
  });

  test.for([
    ['memory-limit', 'long[] a = new long[200_000_000];'],
    ['size-limit', 'byte[] a = new byte[20_000_000];\na[a.length - 1] = 1;'],
  ])('at the %s', async ([reason, statements]) => {
    expect((await traceJava(inMain(statements))).ending).toEqual({ reason });
  });
});

describe.concurrent('threads', () => {
  test('that are alone run to their end inside start()', async () => {
    const statements = 'new Thread(null, Main::solve, "", 1 << 26).start();';
    const members = 'static void solve() { System.out.print("done"); }';
    expect(await traceJava(inMain(statements, members))).toMatchObject({
      calls: ['<main>', 'main', 'solve'],
      output: 'done',
      ending: { reason: 'finished' },
    });
  });

  test.for([
    'for (int i = 0; i < 2; i++) new Thread(() -> {}).start();',
    'java.util.concurrent.Executors.newCachedThreadPool().submit(() -> 1).get();',
  ])('are refused in %s', async (statements) => {
    expect(await problemOf(inMain(statements))).toEqual({
      code: 'untraceable',
      line: 2,
      feature: 'threads',
    });
  });
});

test('the corners of the language print what they do under plain java', async () => {
  const plain = promisify(execFile)('java', ['tests/fixtures/programs/java/syntax/Corners.java']);
  const { ending, output } = await traceJava(fixture('syntax/Corners.java'));
  expect([ending.reason, output]).toEqual(['finished', withPlainLineEnds((await plain).stdout)]);
});

test('standard error is kept apart, and input is not asked for until it is read', async () => {
  const statements = 'new Scanner(System.in); System.err.print("e"); System.out.println("o");';
  expect(await traceJava(inMain(statements))).toMatchObject({
    output: 'o\n',
    errors: 'e',
    reads: 0,
  });
});

test('streams on a FileDescriptor are the program’s own', async () => {
  const statements = `var out = new FileOutputStream(FileDescriptor.out);
    for (byte each : new FileInputStream(FileDescriptor.in).readAllBytes()) out.write(each);`;
  expect(await traceJava(inMain(statements), { input: 'ș한😀' })).toMatchObject({
    output: 'ș한😀',
  });
});

test('what would write round the probes is refused', async () => {
  expect(await problemOf(inMain('new Formatter(new StringBuilder());'))).toEqual({
    code: 'untraceable',
    line: 2,
    feature: 'module',
    name: 'java.util.Formatter',
  });
});

test('each statement of a program on one line is a step', async () => {
  const { spans, trace } = await traceJava(fixture('OneLine.java'));
  expect(spans()[0]).toBe('static int calls;');
  expect(spans().slice(2, 12)).toEqual([
    'public static void main(String[] args)',
    'int i = 0;',
    'System.out.println(fib(i));',
    'static int fib(int n)',
    'calls++;',
    'if (n < 2)',
    'return n;',
    'System.out.println(fib(i));',
    'i += 3;',
    'while (i < 4);',
  ]);
  expect(trace.usage.syntax).toMatchObject({ tests: [], bulk: [] });
});

test('a long array holds only its used beginning, and a char is no string', async () => {
  const statements = `char[][] a = new char[5000][5000];
    a[1][2] = 'x'; a[1][4000] = 0;
    String s = "x";
    Arrays.fill(a[0], 0, 2, s.charAt(0));`;
  const { stateBefore, of } = await traceJava(inMain(statements));
  const { stack, objects } = stateBefore(2);
  const rows = objects[stack[1].locals.a.ref].items.slice(0, 3).map(({ ref }) => objects[ref]);
  expect(rows.map(({ items }) => items.join(''))).toEqual(['xx', '\0\0x', '']);
  expect(rows[0]).toMatchObject({ capacity: 5000, rest: "'\\0'" });
  expect(of('string').map((event) => event[3])).toEqual(['x']);
});

test('a class beside the program makes no steps, but its changes are seen', async () => {
  const folder = folderOf({ 'Box.java': 'class Box { int n; void add() { n++; } }' });
  const code = inMain('Box box = new Box();\nbox.add();');
  const { calls, of } = await traceJava(code, { folder });
  expect([calls, of('write')]).toEqual([['<main>', 'main'], [['write', 1, 1, 1, [1]]]]);
});

test('the tables of use give a picture its pointers, and a test its outcome', async () => {
  const { trace } = await traceJava(fixture('MergeSort.java'));
  const { subscripts, tests, bulk } = trace.usage.syntax;
  expect(subscripts[0]).toEqual({ holder: 'elements', indexes: [['i']], use: 'read' });
  expect(tests[0]).toEqual({ line: 6, text: 'from < to', names: ['from', 'to'], body: [7, 10] });
  expect(bulk).toEqual([30]);
  const step = trace.usage.accesses[0].step;
  expect(exhibitAt(openTrace(trace), step).description).toContain(
    'The call works on: 0..1. i = 0. j = 1. Read: elements[0] = 86, elements[1] = 3.',
  );
});

test('a static field with no initialiser gets its value on its own line', async () => {
  const members = 'static int n, m;\nstatic int[] a;\nstatic int k = 3;';
  const { of } = await traceJava(inMain('n = k;', members));
  expect(of('line').map(([, line, , , globals]) => [line, globals])).toEqual([
    [4, { n: 0, m: 0 }],
    [5, { a: null }],
    [6, { k: 3 }],
    [1, 0],
    [2, { n: 3 }],
  ]);
});

test('a test that compares references names no values', async () => {
  const tests = ['x == y', 's != ""', 'x == n', 's == null', 's.length() == n', 'a[0] == a[1]'];
  const { of } = await traceJava(
    inMain(
      'Integer x = 1000, y = 1000; int n = 1; String s = ""; Integer[] a = {x, y};\n' +
        tests.map((test) => `if (${test})\nn++;`).join('\n'),
    ),
  );
  expect(of('syntax')[0][1].tests.map(({ names }) => names)).toEqual([
    [],
    [],
    ['x', 'n'],
    ['s'],
    ['s', 'n'],
  ]);
});
