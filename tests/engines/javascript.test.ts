import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_OUTPUT, MAX_STEPS } from '../../src/trace/limits';
import type { EngineEvent } from '../../src/engines/engine';
import { startEngine } from '../../src/engines/javascript/engine';
import { inspect } from '../../src/engines/javascript/guest/inspect';
import { printListing } from '../../src/hanoi/listings';
import { readSetup } from '../../src/hanoi/setup';
import { TOP_LEVEL } from '../../src/trace/model';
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
  const isReusable = engine.run(source, (batch) => batches.push(batch), {
    readInput: () => source.input,
  });
  const events = batches.flatMap((batch): EngineEvent[] => JSON.parse(batch)).slice(1);
  const steps = events.filter(([kind]) => ['line', 'return', 'yield', 'throw'].includes(kind));
  return {
    isReusable,
    events,
    steps,
    ending: events.at(-1)[1],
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
    (folder) =>
      readdirSync(folder)
        .filter((name) => name.includes('.'))
        .map((name) => join(folder, name)),
  );

  test.each(paths)('%s prints and calls the same', (path) => {
    const [code, input] = [readFileSync(path, 'utf8'), '3\nȘtefan\n하노이\n'];
    const plain = runNode(resolve(path), code, input);
    const { output, calls, ending, events } = trace(code, { input });
    expect(output).toBe(plain.stdout);
    expect(calls.map((call) => call[1]).sort()).toEqual(plain.lines.sort());
    expect(ending.reason).toBe(plain.status === 0 ? 'finished' : 'exception');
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
      [
        'syntax',
        {
          subscripts: [],
          tests: [{ line: 4, text: 'n === 0', names: ['n'], body: [4, 4] }],
          bulk: [],
        },
      ],
      ['shape', { kind: 'list', type: 'Array', open: '[', close: ']', elided: '[Circular]' }],
      ['new', 0, 0, []],
      ['line', 1, 0, 0, { seen: [0] }],
      ['line', 8, 0, 0, 0],
      ['call', 2, 'f', { n: 1, peg: 'A' }],
      ['write', 0, 0, 0, [1]],
      ['line', 3, 0, 0, 0],
      ['line', 4, 0, 0, 0],
      ['line', 5, 0, 0, 0],
      ['call', 2, 'f', { n: 0, peg: 'A' }],
      ['write', 0, 1, 0, [0]],
      ['line', 3, 0, 0, 0],
      ['return', 4, 0, 0, 0, 0.5],
      ['line', 5, 0, { half: 0.5 }, 0],
      ['line', 6, '0.5\n', 0, 0],
      ['return', 6, 0, 0, 0],
      ['return', 8, 0, 0, 0],
      ['end', { reason: 'finished' }],
    ]);
  });

  test('follow each turn of a loop, block variables and undeclared ones', () => {
    const { steps } = trace('for (let i = 0; i < 2; i++);\nfor (k of [7, 8]) continue;\nlet z;');
    expect(steps.map((step) => step[4]).filter(Boolean)).toEqual([
      { i: 0 },
      { i: 1 },
      { i: 2 },
      { i: [], k: 7 },
      { k: 8 },
      { z: ['undefined'] },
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
      ['throw', 2, 0, 0, 0, { text: 'RangeError: no' }],
      ['throw', 4, 0, 0, 0, { text: 'RangeError: no' }],
      ['end', { reason: 'exception', detail: 'RangeError: no', raisedAt: 4 }],
    ]);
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
    expect(calls).toEqual([['call', 5, 'Box.constructor', { item: 1 }, { this: [1] }, 0]]);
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
    ['async function* f() {}', { feature: 'async' }],
  ])('%s cannot be traced', (code, problem) => {
    expect(refusal(`let a;\n${code}`)).toEqual({ code: 'untraceable', line: 2, ...problem });
  });
});

describe('limits', () => {
  async function hitLimit(code: string, reason: string) {
    const run = trace(`globalThis.left = 1;\n${code}`);
    expect(run.events.filter(([kind]) => kind === 'end')).toHaveLength(1);
    expect(run.ending.reason).toBe(reason);
    if (!run.isReusable) engine = await startEngine();
    expect(trace('console.log(typeof left)').output).toBe('undefined\n');
    return run;
  }

  test('endless recursion through a built-in keeps its steps, whichever stack ends it', async () => {
    const run = await hitLimit('function f(n) { [n + 1].map(f); }\nf(0);', 'depth-limit');
    expect(run.calls.length).toBeGreaterThan(500);
  });

  test('endless recursion outside any frame', async () => {
    const { calls, ending } = await hitLimit('function f(a = f()) {}\nf();', 'depth-limit');
    expect([calls, ending.outOfStack]).toEqual([[], true]);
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
