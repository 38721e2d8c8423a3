import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedSlots } from '../../src/trace/changes';
import { areEqual } from '../../src/trace/equality';
import { Heap } from '../../src/trace/heap';
import { seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { brief, callText, written } from '../../src/trace/text';
import { objectsProgram } from '../formats/samples';
import { PYTHON } from '../support/events';

const SHAPES = [
  { kind: 'list', type: 'list', open: '[', close: ']', elided: '[...]' },
  { kind: 'record', type: 'Node', open: 'Node(', close: ')', pair: '=' },
  { kind: 'record', type: 'Object', open: '{ ', close: ' }', pair: ': ', empty: '{}' },
];
const [LIST, NODE, PLAIN] = [0, 1, 2];

/** Each row is an object's shape and then its slots. */
function heapOf(...rows) {
  const heap = new Heap(PYTHON);
  heap.shapes.push(...SHAPES);
  rows.forEach(([shape], id) => heap.declare(id, shape, 0));
  rows.forEach(([, ...slots], id) => heap.fill(id, slots));
  return heap;
}

test('an object is as a naive copy has it, at any step and in any order of asking', () => {
  const splice = fc.tuple(fc.nat(), fc.nat(3), fc.array(fc.nat(9), { maxLength: 3 }));
  const splices = fc.array(splice, { minLength: 300, maxLength: 300 });
  fc.assert(
    fc.property(splices, fc.array(fc.nat(301), { minLength: 40 }), (splices, steps) => {
      const heap = heapOf([LIST]);
      const copies = [[]];
      for (const [where, most, added] of splices) {
        const list = copies.at(-1);
        const start = where % (list.length + 1);
        const removed = Math.min(most, list.length - start);
        heap.write(copies.length, 0, start, removed, added);
        copies.push(list.toSpliced(start, removed, ...added));
      }
      for (const step of steps) {
        expect(heap.entries[0].slotsAt(step)).toEqual(copies[step] ?? copies.at(-1));
      }
    }),
    { numRuns: 40 },
  );
});

test('the changed items are those that differ, wherever later writes move them', () => {
  const heap = heapOf([LIST, 3, 2, 1]);
  heap.write(1, 0, 0, 3, [1, 2, 3]);
  heap.write(2, 0, 2, 1, [9]);
  heap.write(2, 0, 0, 0, [0]);
  heap.write(3, 0, 3, 1, []);
  const changedAt = (step) => [...changedSlots(heap.entries[0], step)].sort();
  expect([1, 2, 3, 4].map(changedAt)).toEqual([[0, 2], [0, 3], [], []]);
});

test('a short form leads with scalar fields, and the written form has them all', () => {
  const { entries } = heapOf(
    [NODE, 'left', [1], 'right', null, 'key', 50],
    [NODE, 'kids', [2]],
    [LIST, [2], "it's", 'a\nb'],
    [PLAIN, 'next', [4], 'val', 1],
    [PLAIN, 'next', [3], 'a b', 2],
  );
  expect(entries.map((object) => brief(object, 0))).toEqual([
    'Node(50)',
    'Node(…)',
    `[[...], "it's", 'a\\nb']`,
    "{ val: 1, next: { 'a b': 2, … } }",
    "{ 'a b': 2, next: { val: 1, … } }",
  ]);
  expect(written(entries[0], 0)).toBe(
    `Node(left=Node(kids=[[...], "it's", 'a\\nb']), right=None, key=50)`,
  );
});

test('equality is by value, to the last item, and through cycles and chains of any length', () => {
  const numbers = Array.from({ length: 500 }, (_, index) => index);
  const chain = (from, last) =>
    Array.from({ length: 30_000 }, (_, at) => [LIST, at < 29_999 ? [from + at + 1] : last]);
  const { entries } = heapOf(
    ...[[...numbers, 1], [...numbers, 1], [...numbers, 2], [[3]], [[4]], [{ text: '?' }]].map(
      (slots) => [LIST, ...slots],
    ),
    ...chain(6, 0),
    ...chain(30_006, 0),
    ...chain(60_006, 1),
  );
  const equal = (...ids) =>
    areEqual(...ids.map((id) => ({ variables: { x: entries[id] }, step: 0 })));
  expect([equal(0, 1), equal(3, 4), equal(6, 30_006)]).toEqual([true, true, true]);
  expect([equal(0, 2), equal(5, 5), equal(6, 60_006)]).toEqual([false, false, false]);
});

test('a state has each frame’s variables through their cells, and the objects that they reach', () => {
  const { trace } = objectsProgram();
  expect(Object.keys(stateAt(trace, seek(trace, 3n)).stack[1].locals)).toEqual(['xs', 'f', 'self']);
  const position = seek(trace, 4n);
  expect(callText(position.frames[1].call)).toBe(
    'Node(50).walk([1, Node(50), None, 2.0, ...], <function f>)',
  );
  const { stack, globals, objects } = stateAt(trace, position);
  expect({ locals: stack[1].locals, globals, objects }).toEqual({
    locals: {
      xs: { ref: '0' },
      f: { text: '<function f>' },
      self: { ref: '1' },
      total: `${'x'.repeat(50)}!`,
    },
    globals: { xs: { ref: '0' } },
    objects: {
      0: { kind: 'list', type: 'list', items: [7, 8, { ref: '1' }, null, 2, { ref: '0' }] },
      1: { kind: 'record', type: 'Node', fields: { key: 50, next: { ref: '2' } } },
      2: { kind: 'map', type: 'dict', entries: [[true, { text: 'nan' }]] },
    },
  });
});
