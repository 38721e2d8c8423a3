import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_OUTPUT, MAX_STEPS, MAX_VALUE_LENGTH } from '../../src/trace/limits';
import type { EngineEvent } from '../../src/engines/engine';
import { startEngine } from '../../src/engines/javascript/engine';
import { inspect } from '../../src/engines/javascript/guest/inspect';
import { printListing } from '../../src/hanoi/listings';
import { readSetup } from '../../src/hanoi/setup';
import { MAX_DEPTH, TOP_LEVEL } from '../../src/trace/model';
import type { ProgramSource } from '../../src/trace/program';
import { problemOf } from '../../src/trace/refusal';

let engine = await startEngine();

function trace(code: string, rest: Partial<ProgramSource> = {}) {
  const batches: string[] = [];
  const source: ProgramSource = {
    kind: 'program',
    language: 'javascript',
    code,
    input: '',
    ...rest,
  };
  const isReusable = engine.run(source, (batch) => batches.push(batch));
  const events = batches.flatMap((batch): EngineEvent[] => JSON.parse(batch));
  const steps = events.filter((event) => event[0] !== 'call' && event[0] !== 'end');
  return {
    isReusable,
    events,
    steps,
    end: events.at(-1),
    calls: events.filter((event) => event[0] === 'call').slice(1),
    output: steps.map((step) => step[2] || '').join(''),
  };
}

function refusal(code: string, rest?: Partial<ProgramSource>) {
  try {
    return trace(code, rest);
  } catch (error) {
    return problemOf(error);
  }
}

interface Coverage {
  result: {
    url: string;
    functions: { functionName: string; ranges: { startOffset: number; count: number }[] }[];
  }[];
}

/** Runs plain Node, where V8's own coverage counts the calls of the function on each line. */
function runNode(path: string, code: string, input: string) {
  const folder = mkdtempSync(join(tmpdir(), 'impera-'));
  // A pipe from Node is a socket, which `/dev/stdin` cannot open. The fixtures are CommonJS.
  const command = 'cp "$1" "$2" && cat | "$0" "$2"';
  const copy = join(folder, path.endsWith('.mjs') ? 'main.mjs' : 'main.cjs');
  const coverage = join(folder, 'coverage');
  const { stdout, status } = spawnSync('sh', ['-c', command, process.execPath, path, copy], {
    input,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, NODE_V8_COVERAGE: coverage },
  });
  const { result }: Coverage = JSON.parse(
    readFileSync(join(coverage, readdirSync(coverage)[0]), 'utf8'),
  );
  rmSync(folder, { recursive: true });
  const lines = result
    .filter(({ url }) => url.endsWith(pathToFileURL(copy).pathname))
    .flatMap(({ functions }) => functions.slice(1))
    .filter(({ functionName }) => !functionName.endsWith('_initializer>'))
    .flatMap(({ ranges: [{ startOffset, count }] }) =>
      Array<number>(count).fill(code.slice(0, startOffset).split('\n').length),
    );
  return { stdout, status, lines };
}

describe('against plain Node', () => {
  const paths = ['src/engines/javascript/examples', 'tests/fixtures/programs/javascript'].flatMap(
    (folder) => readdirSync(folder).map((name) => join(folder, name)),
  );

  test.each(paths)('%s prints and calls the same', (path) => {
    const [code, input] = [readFileSync(path, 'utf8'), '3\nȘtefan\n하노이\n'];
    const plain = runNode(resolve(path), code, input);
    const { output, calls, end, events } = trace(code, { input });
    expect(output).toBe(plain.stdout);
    expect(calls.map((call) => call[1]).sort()).toEqual(plain.lines.sort());
    expect(end?.[1]).toBe(plain.status === 0 ? 'finished' : 'exception');
    expect(events.filter(([kind]) => kind === 'return' || kind === 'throw')).toHaveLength(
      calls.length + 1,
    );
  });

  test('nested values are laid out the same', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(fc.nat(999), fc.double(), fc.string(), fc.boolean()),
        fc.array(fc.nat(9999), { maxLength: 120, size: 'max' }),
        fc.array(tie('value')),
        fc.dictionary(fc.stringMatching(/^[a-c 1]{1,4}$/), tie('value')),
      ),
    }));
    fc.assert(
      fc.property(value, (each) => {
        expect(inspect(each)).toBe(format('%O', each));
      }),
      { numRuns: 500 },
    );
  });
});

describe('steps', () => {
  test('show the state after each line, and a call after its calling line', () => {
    const code = `const seen = [];
      function f(n, peg = 'A') {
        seen.push(n);
        if (n === 0) return 0.5;
        const half = f(n - 1);
        console.log(half);
      }
      f(1);`;
    expect(trace(code).events).toEqual([
      ['call', 1, TOP_LEVEL, {}],
      ['line', 1, 0, 0, { seen: '[]' }],
      ['line', 8, 0, 0, 0],
      ['call', 2, 'f', { n: 1, peg: "'A'" }],
      ['line', 3, 0, 0, { seen: '[1]' }],
      ['line', 4, 0, 0, 0],
      ['line', 5, 0, 0, 0],
      ['call', 2, 'f', { n: 0, peg: "'A'" }],
      ['line', 3, 0, 0, { seen: '[1, 0]' }],
      ['return', 4, 0, 0, 0, 0.5],
      ['line', 5, 0, { half: 0.5 }, 0],
      ['line', 6, '0.5\n', 0, 0],
      ['return', 6, 0, 0, 0, null],
      ['return', 8, 0, 0, 0, null],
      ['end', 'finished', null],
    ]);
  });

  test('follow each turn of a loop, block variables and undeclared ones', () => {
    const { steps } = trace('for (let i = 0; i < 2; i++);\nfor (k of [7, 8]) continue;\nlet z;');
    expect(steps.map((step) => step[4]).filter(Boolean)).toEqual([
      { i: 0 },
      { i: 1 },
      { i: 2 },
      { i: null, k: 7 },
      { k: 8 },
      { z: 'undefined' },
    ]);
  });

  test('put a call on its own line of a long statement', () => {
    const { events } = trace('const f = () => 1;\nconst x =\n  f() +\n  f();');
    const before = events.filter((_, index) => events[index + 1]?.[0] === 'call');
    expect(before.map((event) => event[1])).toEqual([3, 4]);
  });

  test('name methods, assigned arrows and the rest', () => {
    const { calls } = trace(
      'class A { m() {} }\nconst f = () => [1].map(() => new A().m());\nf();',
    );
    expect(calls.map((call) => call[2])).toEqual(['f', '<lambda>', 'A.m']);
  });

  test('leave frames by an exception', () => {
    expect(
      trace('function f() {\n  throw new RangeError("no");\n}\nf();').events.slice(-3),
    ).toEqual([
      ['throw', 2, 0, 0, 0, 'RangeError: no'],
      ['throw', 4, 0, 0, 0, 'RangeError: no'],
      ['end', 'exception', 'RangeError: no'],
    ]);
  });

  test('shorten values, and never run the program to show one', () => {
    const { steps, calls, output } = trace(`const long = Array(1e5).fill(1), ring = [-0, 2n];
      ring.push(ring);
      const lazy = { get x() { console.log('ran'); } }, fs = require('fs');
      const proxy = new Proxy({}, { ownKeys() { console.log('ran'); return []; } });`);
    expect(Object.assign({}, ...steps.map((step) => step[4]))).toEqual({
      long: `${`[${'1, '.repeat(99)}`.slice(0, MAX_VALUE_LENGTH - 1)}…`,
      ring: '[-0, 2n, [Circular]]',
      lazy: '{ x: [Getter] }',
      proxy: '…',
    });
    expect([calls, output]).toEqual([[], '']);
  });

  test('prompt gives each line, then null', () => {
    expect(trace('console.log(prompt("n?"), prompt(), prompt())', { input: 'a\r\nb' }).output).toBe(
      'a b null\n',
    );
  });
});

describe('TypeScript', () => {
  const language = 'typescript';

  test('runs the listing unchanged', () => {
    const { text } = printListing(readSetup({}), language);
    expect(trace(text, { language, input: '2\n' }).output).toBe(
      'Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n',
    );
  });

  test('keeps lines, and makes no frame of an enum', () => {
    const code = `interface Sized {
        size: number;
      }
      enum Peg { A, B }
      class Box<T> { constructor(private item: T) {} }
      console.log(new Box<Peg>(Peg.B));`;
    const { calls, output } = trace(code, { language });
    expect(calls).toEqual([['call', 5, 'Box.constructor', { item: 1 }]]);
    expect(output).toBe('Box { item: 1 }\n');
  });
});

describe('refusals', () => {
  test.each(['javascript', 'typescript'] as const)(
    'a syntax error in %s has its place',
    (language) => {
      expect(refusal('let a = 1;\r\nlet b = ;', { language })).toMatchObject({
        code: 'syntax-error',
        line: 2,
        column: 9,
      });
    },
  );

  test.each([
    ['async function f() {}', { feature: 'async' }],
    ['await 1;', { feature: 'async' }],
    ['setTimeout(f);', { feature: 'async', name: 'setTimeout' }],
    ['Promise.resolve();', { feature: 'async', name: 'Promise' }],
    ['function* f() {}', { feature: 'generator' }],
    ['require("http");', { feature: 'module', name: 'http' }],
    ['import "./other.js";', { feature: 'module', name: './other.js' }],
  ])('%s cannot be traced', (code, problem) => {
    expect(refusal(`let a;\n${code}`)).toEqual({ code: 'untraceable', line: 2, ...problem });
  });
});

describe('limits', () => {
  async function hitLimit(code: string, reason: string) {
    const run = trace(`globalThis.left = 1;\n${code}`);
    expect(run.events.filter(([kind]) => kind === 'end')).toEqual([['end', reason, null]]);
    expect(run.end?.[0]).toBe('end');
    if (!run.isReusable) engine = await startEngine();
    expect(trace('console.log(typeof left)').output).toBe('undefined\n');
    return run;
  }

  test('a function with many variables may recurse to the greatest depth', () => {
    const variables = Array.from({ length: 40 }, (_, index) => `v${index} = n`).join();
    const code = `function f(n) { const ${variables}; return n > 1 ? 1 + f(n - 1) : 1; }`;
    expect(trace(`${code} console.log(f(${MAX_DEPTH}))`).output).toBe(`${MAX_DEPTH}\n`);
  });

  test('endless recursion through a built-in keeps its steps, whichever stack ends it', async () => {
    const run = await hitLimit('function f(n) { [n + 1].map(f); }\nf(0);', 'depth-limit');
    expect(run.calls.length).toBeGreaterThan(MAX_DEPTH / 2);
  });

  test('endless recursion leaves its frames open, even if it catches errors', async () => {
    const run = await hitLimit('function f() { try { f(); } catch { f(); } }\nf();', 'depth-limit');
    expect(run.calls).toHaveLength(MAX_DEPTH);
    expect(run.steps.every(([kind]) => kind === 'line')).toBe(true);
    expect(run.isReusable).toBe(true);
  });

  test('endless recursion outside any frame', async () => {
    expect((await hitLimit('function f(a = f()) {}\nf();', 'depth-limit')).calls).toEqual([]);
  });

  test('an endless loop', async () => {
    expect((await hitLimit('for (;;);', 'step-limit')).events).toHaveLength(MAX_STEPS + 1);
  });

  test('a flood of output', async () => {
    const { output } = await hitLimit('for (;;) console.log("x".repeat(99999));', 'output-limit');
    expect(output.length).toBe(MAX_OUTPUT);
  });

  test.each([
    'new Array(1e5).fill(0)',
    '"x".repeat(2 ** 29)',
    'Array.from({ length: 1e4 }, Object)',
  ])('runaway memory by %s, even if the error is caught', async (value) => {
    const code = `console.log(1); globalThis.all = []; for (;;) try { all.push(${value}); } catch {}`;
    expect((await hitLimit(code, 'memory-limit')).output).toBe('1\n');
  });
});
