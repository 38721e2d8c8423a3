// What only C, C++ and Java report, from events written by hand.
import { describe, expect, test } from 'vitest';
import { marksOf } from '../../src/app/code/annotations';
import { openSavedTrace } from '../../src/formats/open';
import { codeDrawer } from '../../src/formats/pictures/code';
import { planTrace } from '../../src/formats/trace';
import { openTrace } from '../../src/subjects/opening';
import { exhibitOf } from '../../src/subjects/pictures/data';
import { stackPicture } from '../../src/subjects/pictures/stack';
import { narrate, sceneOf } from '../../src/subjects/scene';
import { USUAL_VIEW } from '../../src/subjects/view-state';
import { UNSET } from '../../src/trace/encoded';
import { areEqual } from '../../src/trace/equality';
import { FAULT_KINDS } from '../../src/trace/model';
import { operandAt } from '../../src/trace/operands';
import { rootFrame, runningFrame, seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { brief, callText, written } from '../../src/trace/text';
import { CATALOGUES, readerOf } from '../support/catalogues';
import { CPP, traceFrom } from '../support/events';

const LONG_LINE = 'a'.repeat(100) + 'f(n - 1);' + 'b'.repeat(300);
const CODE = `${LONG_LINE}\n`.repeat(9);
const START = [
  ['notation', CPP],
  ['call', 1, '<main>', {}],
  ['call', 7, 'main', {}],
];
const END = [
  ['return', 9, 0, 0, 0, 0],
  ['return', 1, 0, 0, 0],
];
const arrayOf = (capacity, rest) => [
  'shape',
  { kind: 'list', type: 'int[]', open: '{', close: ', …}', capacity, rest },
];

/** Each run is saved and opened again, so that every test shows that too. */
function runOf(events, ending?) {
  const trace = traceFrom([...START, ...events], CODE, ending, 'cpp');
  return openSavedTrace([...planTrace(openTrace(trace).trace).chunks()].join(''));
}

const sceneAt = (run, step, view = {}) =>
  sceneOf({ run, view: { ...USUAL_VIEW, step: BigInt(step), ...view } }, readerOf());

const textsIn = (marks) => marks.flatMap((mark) => mark.text ?? textsIn(mark.marks ?? []));

const stackAt = (run, step) =>
  textsIn(
    stackPicture(sceneAt(run, step), {
      width: 640,
      height: 400,
      zoom: [1, 1],
      top: rootFrame(run.trace),
    }).marks,
  );

describe('a program that starts at main', () => {
  const run = runOf([
    ['shape', { kind: 'cell', type: 'cell', open: '', close: '' }],
    ['new', 0, 0, [5]],
    ['line', 8, 0, { a: [0], b: UNSET }, 0],
    ['call', 2, 'f', { x: 5, y: 1 }, { x: [0] }, 0, 0, 0, { x: ['a', 2], y: ['g[3]', 0] }],
    ['return', 3, 0, 0, 0],
    ...END,
  ]);

  test('has no frame for its top level, and nothing resumes there', () => {
    expect([1, 2].map((step) => stackAt(run, step).filter((text) => /main/.test(text)))).toEqual([
      [],
      ['main()'],
    ]);
    expect(marksOf(sceneAt(run, 1)).running).toBeUndefined();
    expect(marksOf(sceneAt(run, 4)).resumes).toEqual([{ line: 8, note: 'resumes here' }]);
    expect([2, 6].map((step) => narrate(sceneAt(run, step)))).toEqual([
      'main() gets a frame of its own, at depth 1.',
      'main() returns 0.',
    ]);
  });

  test('says whose variable a reference parameter is, and what ? means', () => {
    expect(stackAt(run, 4)).toEqual(
      expect.arrayContaining([
        'x=5 (is a in main())  y=1 (is the global g[3])',
        'a=5  b=?',
        '? = no value yet',
      ]),
    );
    expect(narrate(sceneAt(run, 3))).toBe('On line 8, a becomes 5, b has no value yet.');
  });

  test('gives a condition nothing for a variable with no value', () => {
    const frame = runningFrame(seek(run.trace, 3n));
    expect(['a', 'b'].map((name) => operandAt(run.trace, frame, name, 20))).toEqual([5, undefined]);
  });

  test('is told that it called nothing, if only main ran', () => {
    expect(runOf(END).subject.summary(CATALOGUES.en)).toMatch(/^Only main ran/);
    expect(run.subject.summary(CATALOGUES.en)).toMatch(/^The whole run/);
  });
});

test.each([
  ['at its own header', ['line', 7, 0, 0, 0], []],
  ['once the last global is set', ['line', 3, 0, 0, { m: 1 }], []],
  ['from another line, as Python may', ['line', 9, 0, 0, 0], ['<main>']],
])('where main is called %s', (_, before, below) => {
  const top = [['line', 2, 0, 0, { n: 3 }], before];
  const events = [...START.toSpliced(2, 0, ...top), ...END];
  const run = openTrace(traceFrom(events, CODE, undefined, 'java'));
  expect(marksOf(sceneAt(run, 2)).running).toEqual({ line: 2 });
  expect(marksOf(sceneAt(run, 4)).resumes).toHaveLength(below.length);
  expect(stackAt(run, 4).filter((text) => /main/.test(text))).toEqual([...below, 'main()']);
});

describe.each(Object.keys(CATALOGUES))('in %s', (language) => {
  test('each fault has a sentence of its own, with its line, that speaks of no exception', () => {
    const told = FAULT_KINDS.map((kind) =>
      runOf([['line', 8, 0, 0, 0]], {
        reason: 'exception',
        raisedAt: 3,
        fault: { kind },
      }).subject.summary(CATALOGUES[language]),
    );
    expect(new Set(told).size).toBe(FAULT_KINDS.length);
    for (const sentence of told) {
      expect(sentence).toMatch(/8.*\.$/);
      expect(sentence).not.toMatch(/undefined|excep|예외/);
    }
  });
});

test('the step of a fault says what went wrong', () => {
  const fault = { kind: 'out-of-bounds', index: 5, size: 5 };
  const run = runOf([['line', 8, 0, 0, 0]], { reason: 'exception', raisedAt: 3, fault });
  expect(narrate(sceneAt(run, 3))).toBe(
    'The program stopped at line 8 of main(). It used index 5, which is out of bounds: the indexes go from 0 to 4.',
  );
});

test('a char is written as one, and is not the string that holds only it', () => {
  const { trace } = runOf(
    [
      ['string', 0, null, 'a'],
      ['call', 2, 'f', { c: 'a', s: [0], quote: "'", end: '\0', said: 'say "hi"' }],
    ],
    { reason: 'stopped' },
  );
  const { call } = runningFrame(seek(trace, 3n));
  expect(callText(call)).toBe(String.raw`f('a', "a", '\'', '\0', "say \"hi\"")`);
  const [character, string] = [call.args.c, call.args.s].map((v) => ({
    variables: { v },
    step: 3,
  }));
  expect(areEqual(character, string)).toBe(false);
});

describe('a span', () => {
  const run = runOf([
    ['span', 100, 109],
    ['stderr', 'oh'],
    ['line', 1, 0, 0, 0],
    ['span', 10, 20],
    ['call', 1, 'f', { n: 1 }],
    ['span', 30, 40],
    ['return', 1, 0, 0, 0],
    ...END,
  ]);

  test('places the step and the notes of the code view', () => {
    expect(marksOf(sceneAt(run, 5, { frame: 2 }))).toMatchObject({
      running: { line: 1, span: [30, 40] },
      selected: { line: 1, span: [100, 109] },
      resumes: [{ line: 1, span: [100, 109] }],
    });
    expect(marksOf(sceneAt(run, 5)).header).toEqual({ line: 1, span: [10, 20], note: 'n=1' });
    expect(marksOf(sceneAt(run, 6)).running).toEqual({ line: 9 });
    expect(narrate(sceneAt(run, 3))).toContain('oh');
  });

  test('is marked on a slide, however far along its line it is', () => {
    expect(codeDrawer({ text: CODE }, 100)(1, [100, 109]).text).toMatch(
      /…a+<mark>f\(n - 1\);<\/mark>b+…/,
    );
  });
});

describe('a large array', () => {
  const run = runOf([
    arrayOf(1000, '0'),
    arrayOf(3, '?'),
    ['new', 0, 0, []],
    ['new', 1, 1, [7]],
    ['line', 8, 0, { a: [0], few: [1] }, 0],
    ['write', 0, 0, 0, [0, 0, 5]],
    ['write', 1, 1, 0, [8, 9]],
    ['line', 8, 0, 0, 0],
    ...END,
  ]);
  const { entries } = run.trace.heap;

  test('is written with what its other items hold, as long as there are any', () => {
    expect([3, 4].flatMap((step) => entries.map((array) => written(array, step)))).toEqual([
      '{0, …, 0}',
      '{7, ?, ?}',
      '{0, 0, 5, 0, …, 0}',
      '{7, 8, 9}',
    ]);
    expect(stateAt(run.trace, seek(run.trace, 4n)).objects[0]).toMatchObject({
      items: [0, 0, 5],
      capacity: 1000,
      rest: '0',
    });
  });

  test('says nothing of what its other items hold, if that is not known', () => {
    const { heap } = runOf([arrayOf(9, undefined), ['new', 0, 0, [1]], ...END]).trace;
    expect(written(heap.entries[0], 3)).toBe('{1, …}');
  });

  test('does not seem to grow: only the item that was set is new', () => {
    expect(narrate(sceneAt(run, 4))).toBe(
      'On line 8, a[2] becomes 5, few[1] becomes 8, few[2] becomes 9.',
    );
    const [before, after] = [3, 4].map((step) => exhibitOf(sceneAt(run, step, { pinned: 'a' })));
    expect(before.description).toBe('a: 0, 0, 0, …. 1,000 items, all 0 from index 3');
    expect([...after.figure.strip.written]).toEqual([2]);
  });

  test('gives a condition nothing while some of it has no value', () => {
    const textAt = (step) => operandAt(run.trace, runningFrame(seek(run.trace, step)), 'few', 40);
    expect([3n, 4n].map(textAt)).toEqual([undefined, '{7, 8, 9}']);
  });
});

test('a memo has its hits, though no subscript tells of the store that filled it', () => {
  const read = { holder: 'memo', indexes: [['n']], use: 'read' };
  const lookUp = (n) => [
    ['call', 2, 'f', { n }],
    ['access', [0, 0, n]],
    ['line', 3, 0, 0, 0],
  ];
  const leave = ['return', 4, 0, 0, 0, 8];
  const run = runOf([
    ['syntax', { subscripts: [read], tests: [], bulk: [] }],
    arrayOf(1000, '0'),
    ['new', 0, 0, [0, 0, 0]],
    ['line', 8, 0, 0, { memo: [0] }],
    ...lookUp(2),
    ...[...lookUp(1), ['write', 0, 1, 1, [8]], leave],
    ...[...lookUp(1), leave],
    leave,
    ...END,
  ]);
  expect(exhibitOf(sceneAt(run, 12)).caption).toContain('1 hit so far');
});

test('an array of vectors is not told as a grid', () => {
  const run = runOf([
    arrayOf(1000, undefined),
    ['shape', { kind: 'list', type: 'vector<int>', open: '{', close: '}' }],
    ...[0, 1].map((id) => ['new', id, 1, []]),
    ['new', 2, 0, [[0], [1]]],
    ['line', 8, 0, { g: [2] }, 0],
    ['write', 1, 0, 0, [4, 5]],
    ['line', 8, 0, 0, 0],
    ...END,
  ]);
  expect(exhibitOf(sceneAt(run, 4, { pinned: 'g' })).caption).toBe(
    'g · 1,000 items, unused from index 2',
  );
});

describe('a pointer to a pointer', () => {
  const run = runOf([
    [
      'shape',
      { kind: 'list', type: 'Node**', open: '→ ', close: '', unordered: true, pointer: true },
    ],
    ['shape', { kind: 'record', type: 'Node', open: 'Node{', close: '}', pair: ' = ' }],
    ['new', 0, 1, ['key', 5, 'next', null]],
    ['new', 1, 0, [[0]]],
    ['call', 2, 'add', { at: [1] }],
    ['new', 2, 0, [null]],
    ['call', 2, 'add', { at: [2] }],
    ['new', 3, 1, ['key', UNSET, 'next', null]],
    ['write', 0, 3, 1, [[3]]],
    ['write', 2, 0, 1, [[3]]],
    ['line', 3, 0, 0, 0],
    ['write', 3, 1, 1, [8]],
    ['line', 4, 0, 0, 0],
    ...[5, 5].map((line) => ['return', line, 0, 0, 0]),
    ...END,
  ]);

  test('does not change when what it points to does', () => {
    expect([5, 6].map((step) => narrate(sceneAt(run, step)))).toEqual([
      'On line 3, *at becomes Node(?).',
      'On line 4, (*at).key becomes 8.',
    ]);
  });

  test('has the picture of the nodes that it leads to', () => {
    const { figure, strips } = exhibitOf(sceneAt(run, 6));
    expect(figure).toMatchObject({ kind: 'chain', path: [0, 3] });
    expect([...figure.tags]).toEqual([[3, ['*at']]]);
    expect(strips).toBeUndefined();
  });
});

test.each([
  [['n', 'a', '\0', '\0', UNSET], true, '"na"'],
  [[["'\\xed'"], ["'\\x95'"], ["'\\x9c'"], '%', '\0'], true, '"한%"'],
  [[["'\\xed'"], '\0'], true, String.raw`{'\xed', '\0'}`],
  [['a', '\0', 'b'], true, String.raw`{'a', '\0', 'b'}`],
  [['a', UNSET, '\0'], true, String.raw`{'a', ?, '\0'}`],
  [['a', 'b'], true, "{'a', 'b'}"],
  [['a', '\0'], false, String.raw`{'a', '\0'}`],
])('the chars %j, terminated: %s, are %s in a label', (items, terminated, text) => {
  const shape = { kind: 'list', type: 'char[]', open: '{', close: '}', terminated };
  const { heap } = runOf([['shape', shape], ['new', 0, 0, items], ...END]).trace;
  expect(brief(heap.entries[0], 3)).toBe(text);
  expect(written(heap.entries[0], 3)).toMatch(/^\{/);
});

test.each([
  [['7\n', 0, 0], 'Line 3 prints “7”.'],
  [['\n', 0, 0], 'Line 3 prints a line break.'],
  [[' \n', 0, 0], 'Line 3 prints only white space.'],
  [[0, 0, { count: 1 }], 'On line 3, count becomes 1.'],
])('a return with the effects %j tells them first', (effects, told) => {
  const run = runOf([['call', 2, 'f', {}], ['return', 3, ...effects], ...END]);
  expect(narrate(sceneAt(run, 4))).toBe(`${told} f() returns to main(), which resumes at line 7.`);
});
