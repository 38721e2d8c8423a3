import { describe, expect, test } from 'vitest';
import { contentsOf } from '../../src/app/stack/contents';
import { openSavedTrace } from '../../src/formats/open';
import { saveTrace } from '../../src/formats/trace';
import { parseBreakpoints, breakpointsText, readCondition } from '../../src/subjects/breakpoints';
import { Holdings } from '../../src/subjects/holdings';
import { breakpointTarget } from '../../src/trace/breakpoints';
import { conditionText, parseCondition } from '../../src/trace/conditions';
import { seek } from '../../src/trace/position';
import { findStep } from '../../src/trace/search';
import { stateAt } from '../../src/trace/state';
import { brief, callText } from '../../src/trace/text';
import { globalOf, localsOf } from '../../src/trace/variables';
import { recordsOf } from '../../src/trace/walk';
import { en } from '../../src/wording/en';
import { explainFinding } from '../../src/wording/explain-finding';
import { exported } from '../formats/samples';
import { range, refusalOf } from '../support/runs';
import { traced, tracedFixture } from '../support/traced';

const python = (code, call?) => traced('python', code, call);
const sentencesOf = ({ trace, subject }) =>
  range(trace.root.totals.steps).map((step) => subject.narrate(seek(trace, step), en, false));
const repeatsOf = ({ trace, subject }) =>
  recordsOf(trace.root).flatMap((call) =>
    subject.label(call, false).repeated ? callText(call) : [],
  );

describe('a call is a repeat', { timeout: 60_000 }, () => {
  test.each([
    'false-repeat.py',
    'false-repeat-lambda.py',
    'backtrack-repeat-mark.js',
    'method-repeat-mark.py',
    'method-repeat-mark.js',
    'cache-hits-hidden.py',
  ])('never in %s', async (name) => {
    const run = await tracedFixture(name);
    expect([repeatsOf(run), run.subject.hasRepeats()]).toEqual([[], false]);
  });

  test.each([
    [
      'def f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nf(4)',
      ['f(1)', 'f(1)', 'f(0)', 'f(2)'],
    ],
    ['def f(xs):\n  out = []\n  out += xs\n  return out\nf([1]); f([2]); f([1])', ['f([1])']],
    ['def f(xs): return len(xs)\na = [1]\nf(a)\na[0] = 2\nf(a)\na[0] = 1\nf(a)', ['f([1])']],
    ['def f(n):\n  print(n)\n  return n\nf(1); f(1)', ['f(1)']],
    ['log = []\ndef f(n):\n  log.append(n)\n  return n\nf(1); f(1)', []],
    ['c = 0\ndef f(n):\n  global c\n  c += 1\n  return n\nf(1); f(1)', []],
    ['def f(n): return 1\nf(1); f(1.0); f(True); f("1")', []],
    ['def make(k): return lambda x: x * k\nmake(1)(0); make(2)(0)', []],
    ['def f(it): return next(it)\nit = iter("aa")\nf(it); f(it)', []],
    ['def f(): return next(it)\nit = iter("aa")\nf(); f()', []],
    ['def f(g): return g(1)\nf(abs); f(abs)', ['f(<function abs>)']],
  ])('only if it does the same work: %j', async (code, repeats) => {
    const run = await python(code);
    expect(repeatsOf(run)).toEqual(repeats);
    expect(repeatsOf(openSavedTrace(saveTrace(run.trace)))).toEqual(repeats);
  });
});

test.each([
  ['def f(xs): f(xs + [1])\nf([0] * 50)', /^xs goes .* tests for no base case/],
  ['def f(xs):\n  xs.append(1)\n  f(xs)\nf([])', /xs goes \[\], \[1\], \[1, 1\],/],
  ['def f(xs): f(xs[:-1] + [xs[-1] + 1])\nf([0] * 50)', /^f keeps being called/],
  ['i = 0\ndef f():\n  global i\n  i += 1\n  f()\nf()', /the value of i changed in between/],
  ['def f(a, b): f(b[:], a[:])\nf([1], [2])', /^Line 1 calls f\(\[1\], \[2\]\) again/],
])('a runaway has the same arguments only by value: %j', async (code, sentence) => {
  const { subject } = await python(code);
  expect(explainFinding(subject.findings[0], en)).toMatch(sentence);
});

test('a method’s label names its object', async () => {
  for (const name of ['method-repeat-mark.py', 'method-repeat-mark.js']) {
    const labels = recordsOf((await tracedFixture(name)).trace.root).map((call) => callText(call));
    expect(labels.filter((label) => label.includes('count'))).toEqual(
      ['a', 'b', 'c', 'root'].map((node) => `Node('${node}').count()`),
    );
  }
});

test.each([
  ['python', 'class Node:\n  def __init__(self, k): self.k = k\nNode(5)', 'Node.__init__(5)'],
  ['javascript', 'class Node { constructor(k) {} }\nnew Node(5)', 'Node.constructor(5)'],
  ['javascript', 'function Node(k) { this.k = k }\nnew Node(5)', 'Node(5)'],
] as const)('a constructor’s label names no object: %s %j', async (language, code, label) => {
  const [call] = recordsOf((await traced(language, code)).trace.root);
  expect(callText(call)).toBe(label);
  expect(localsOf({ call, index: 0 }, call.entered)).toHaveLength(2);
});

test.each([
  ['python', 'def f(a, *b, k, **more): pass\nf(1, 2, 3, k=4, z=5)', 'f(1, 2, 3, k=4, z=5)'],
  ['python', 'def f(*args, **kwargs): pass\nf()', 'f()'],
  ['javascript', 'function f(a, ...b) {}\nf(1, 2, 3)', 'f(1, 2, 3)'],
  ['javascript', 'function f() { return arguments[1] }\nf(1, 2)', 'f(1, 2)'],
  ['javascript', 'function f([head, ...tail], n) {}\nf([1, 2], 3)', 'f(head=1, tail=[2], 3)'],
] as const)('a label shows the call that was made: %s %j', async (language, code, label) => {
  const { trace } = await traced(language, code);
  for (const { root } of [trace, openSavedTrace(saveTrace(trace)).trace]) {
    expect(callText(recordsOf(root)[0])).toBe(label);
  }
});

describe('the fields of a list or map', () => {
  const SUBCLASS = 'class S(list): pass\nx = S([7])\n';

  test.each([
    ['javascript', 'const x = [7];\nx[-1] = 2;', "[7, '-1': 2]", "x['-1'] = 2", { '-1': 2 }],
    ['javascript', 'const x = [];\nx[[1, 2]] = 3;', "['1,2': 3]", "x['1,2'] = 3", { '1,2': 3 }],
    ['javascript', 'const x = new Map();\nx[4] = 2;', 'Map(0) { 4: 2 }', 'x[4] = 2', { 4: 2 }],
    ['javascript', 'const x = Object.assign([7], { a: 1 });', '[7, a: 1]', 'x = [7, a', { a: 1 }],
    ['javascript', 'const x = [7];\nx.a = 1;\ndelete x.a;', '[7]', 'x.a = 1', undefined],
    ['python', `${SUBCLASS}x.top = 1`, 'S([7, top=1])', 'x.top = 1', { top: 1 }],
    ['python', `${SUBCLASS}setattr(x, "a", 1)`, 'S([7, a=1])', 'x.a = 1', { a: 1 }],
    ['python', `${SUBCLASS}vars(x)["a"] = 1`, 'S([7, a=1])', 'x.a = 1', { a: 1 }],
  ] as const)('show in %s %j', async (language, code, text, change, fields) => {
    const run = openSavedTrace(saveTrace((await traced(language, code)).trace));
    const { trace } = run;
    const last = trace.root.totals.steps;
    expect(brief(globalOf(trace, 'x', Number(last)), Number(last))).toBe(text);
    expect(sentencesOf(run).join()).toContain(change.replace(' = ', ' becomes '));
    const { globals, objects } = stateAt(trace, seek(trace, last));
    expect(objects[globals.x.ref].fields).toEqual(fields);
  });

  test('tell two calls apart', async () => {
    const code = 'const m = [];\nconst f = (n) => (m[n] ??= 1);\nf(-1); f(-1);';
    expect(repeatsOf(await traced('javascript', code))).toEqual([]);
  });
});

test('a sentence names the item that changed, a yield, a cache hit and a used None', async () => {
  const run = await python(
    [
      'from functools import cache',
      'class Box: pass',
      '@cache',
      'def one(): return 1',
      'def each(): yield 5',
      'def nothing(): pass',
      'grid = [[0, 0], [0, 0]]',
      'grid[1][0] = 7',
      'box = Box()',
      'box.memo = {}',
      'box.memo["a"] = 2',
      'grid.pop()',
      'a, b, c, d = 1, 2, 3, 4',
      'from collections import defaultdict; g = defaultdict(list)',
      'g[1].append(2)',
      'one(); one(); list(each()); nothing(); print(nothing())',
    ].join('\n'),
    'one() + 1',
  );
  expect(sentencesOf(run)).toEqual(
    expect.arrayContaining([
      'On line 8, grid[1][0] becomes 7.',
      'On line 10, box.memo becomes {}.',
      "On line 11, box.memo['a'] becomes 2.",
      'On line 12, grid becomes [[0, 0]].',
      'On line 13, a becomes 1, b becomes 2, c becomes 3, ….',
      'On line 15, g[1] becomes [2].',
      'one() gives the remembered result, 1.',
      'each() yields 5 and pauses, so line 16 goes on.',
      'nothing() returns to the top level, which resumes at line 16.',
      'nothing() returns None to the top level, which resumes at line 16.',
      'The call gives 2, and the run is over.',
    ]),
  );
});

test('a frame that leaves from `finally` names the line that raised', async () => {
  const run = await python('def f():\n  try:\n    1 / 0\n  finally:\n    print(1)\nf()');
  expect(sentencesOf(run).slice(-2)).toEqual([
    'Line 5 prints “1”. f() is left by the exception from line 3: ZeroDivisionError: division by zero',
    '<main> is left by an exception: ZeroDivisionError: division by zero',
  ]);
});

test('a runaway through a callback is named after its function', async () => {
  const { subject } = await python('def f(n): return (lambda d: f(n + d))(1)\nf(0)');
  expect(explainFinding(subject.findings[0], en)).toMatch(/^n goes 0, 1, 2/);
});

test.each([
  ['const x = new Array(2);\nx[1] = undefined;', '[<empty>, undefined]'],
  ['const x = [1, 2];\ndelete x[0];', '[<empty>, 2]'],
  ['function f(n) {\nx = arguments;\nn = 5;\n}\nf(1, 2);', '[5, 2]'],
])('a hole is no undefined, and `arguments` is a list: %j', async (code, text) => {
  const { trace } = await traced('javascript', code);
  const last = Number(trace.root.totals.steps);
  expect(brief(globalOf(trace, 'x', last), last)).toBe(text);
});

test('the picture of the stack shows the globals', async () => {
  const run = await tracedFixture('stale.py');
  expect(exported(run, 'svg', { view: 'stack', step: '18' })).toContain(
    'data=[6, 5, 3, 4, 2, 1]#1',
  );
});

describe('the stack', () => {
  const shown = (pieces) =>
    pieces.map(({ text, changed }) => (changed ? `*${text}*` : text)).join('');
  function holdingsAt({ trace }, step = trace.root.totals.steps - 1n) {
    const { frames } = seek(trace, step);
    return { frames, holdings: new Holdings(trace, frames, Number(step)) };
  }

  test('shows one list alike in every frame, with its tag and what just changed', async () => {
    const run = await tracedFixture('stale.py');
    const second = run.trace.heap.writes.at(2).step;
    const { frames, holdings } = holdingsAt(run, BigInt(second));
    const lists = frames.flatMap((frame) => localsOf(frame, second).slice(0, 1));
    const texts = [...lists, ...holdings.globals].map(({ value }) =>
      shown(holdings.piecesOf(value, 60)),
    );
    expect(texts).toEqual(Array(4).fill('[6, *5*, 3, 4, *2*, 1]#1'));
  });

  test('tags rows that are one object, and not rows that are merely equal', async () => {
    const { holdings } = holdingsAt(await python('same = [[0]] * 2\nequal = [[0], [0]]'));
    expect(holdings.globals.map(({ value }) => shown(holdings.piecesOf(value, 60)))).toEqual([
      '[[0]#2, [0]#2]',
      '[[0], [0]]',
    ]);
  });

  test('opens a long list by ranges, which lead to the changed item', async () => {
    const { holdings } = holdingsAt(await python('a = [0] * 25_000\na[12_345] = 1'));
    const [{ value }] = holdings.globals;
    let contents = contentsOf(value, holdings);
    while (contents.form === 'ranges') {
      expect(contents.ranges.length).toBeLessThanOrEqual(100);
      contents = contentsOf(
        value,
        holdings,
        contents.ranges.find(({ changed }) => changed),
      );
    }
    expect(contents.items.filter(({ changed }) => changed)).toMatchObject([
      { label: '12345', value: 1 },
    ]);
  });
});

describe('a condition', () => {
  const CODE = `seen = 0
def walk(n, path):
    global seen
    while n > 0:
        n -= 1
        half = n // 2
        path.append(n)
        seen += 1
walk(4, [])`;

  async function stops(line, read) {
    const run = await python(CODE);
    const [breakpoint] = parseBreakpoints(breakpointsText([{ site: line, condition: read(run) }]), [
      line,
    ]);
    const target = breakpointTarget(run.trace, [breakpoint]);
    const found = [];
    for (let step = 1n; (step = findStep(seek(run.trace, step), 1, target));) {
      found.push(localsOf(seek(run.trace, step).frames[1], Number(step))[0].value);
    }
    return [conditionText(breakpoint.condition), found];
  }

  test.each([
    ['half = 1', 'half = 1', [3, 2]],
    ['seen >= 3', 'seen ≥ 3', [1, 0]],
    ['n = 2', 'now.n = 2', [2]],
    ['seen > half', 'seen > now.half', [2, 1, 0]],
    ['half == n', 'half = now.n', [0]],
    ['seen != n', 'seen ≠ now.n', [3, 1, 0]],
    ['path = [3, 2, 1]', 'now.path = [3,2,1]', [1]],
  ])('%s can name locals, globals and what a parameter now is', async (typed, ...expected) => {
    expect(await stops(8, (run) => readCondition(run, 8, typed))).toEqual(expected);
  });

  test('in a released link still names the argument that the call was made with', async () => {
    expect(await stops(8, () => parseCondition('n = 4'))).toEqual(['n = 4', [3, 2, 1, 0]]);
  });

  test('is refused for a name that the line does not have', async () => {
    const run = await python(CODE);
    expect(refusalOf(() => readCondition(run, 8, 'mid = 1'))).toMatchObject({
      names: ['n', 'path', 'half', 'seen'],
    });
  });
});

test('jsonl tells a write as a change to each variable that holds the object', async () => {
  const run = await python(
    'def add(xs): xs.append(1)\ndef f(ys):\n  add(ys)\n  n = 0\na = []\nf(a)',
  );
  const changes = exported(run, 'jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .flatMap(({ site, locals, globals }) => (locals || globals ? [[site, locals, globals]] : []));
  expect(changes).toEqual([
    [5, undefined, { a: '[]' }],
    [1, { xs: '[1]' }, { a: '[1]' }],
    [4, { ys: '[1]', n: 0 }, undefined],
  ]);
});
