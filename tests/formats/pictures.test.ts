import { expect, test } from 'vitest';
import { planExport } from '../../src/formats';
import { refusalOf, runOf } from '../support/runs';
import { deepProgram, mixedProgram } from './samples';

const CONTEXT = { language: 'en', moveWording: () => [''] } as const;
const exported = (run, format, text = {}) =>
  [...planExport(run, format, text, CONTEXT).chunks()].join('');
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

test('a tree has a node for each call of the part that is asked for', () => {
  const nodes = (disks, text) =>
    count(exported(runOf(disks), 'svg', text), />hanoi\([^<]*<\/text>/g);
  expect([nodes(4, {}), nodes(4, { call: '4' }), nodes(64, { levels: '3' })]).toEqual([15, 7, 7]);
});

test('a tree too large to draw is refused, unless a step picks a path through it', () => {
  expect(refusalOf(() => exported(runOf(64), 'svg'))).toMatchObject({ unit: 'nodes', levels: 10 });
  expect(exported(runOf(64), 'svg', { move: '1' })).toContain('hanoi(1, A, B, C)');
});

test('at a step, a tree is whole up to six disks, and beyond that its plan says it is not', () => {
  const pathOnly = (disks, text) => planExport(runOf(disks), 'svg', text, CONTEXT).pathOnly;
  expect(count(exported(runOf(6), 'svg', { step: '1' }), />[ABC],[ABC],[ABC]</g)).toBe(63);
  expect([
    pathOnly(6, { step: '1' }),
    pathOnly(7, { step: '1' }),
    pathOnly(7, {}),
    pathOnly(7, { step: '1', levels: '7' }),
    pathOnly(7, { step: '1', view: 'stack' }),
  ]).toEqual([false, true, false, false, false]);
});

test('slides have a page for each stop, and a size close to the one foretold', () => {
  const pages = (disks, text) => count(exported(runOf(disks), 'slides', text), /<section>/g);
  expect([pages(3, {}), pages(3, { per: 'step' }), pages(3, { call: '4' }), pages(0, {})]).toEqual([
    8, 34, 4, 1,
  ]);
  expect(pages(64, { levels: '2' })).toBe(4);
  const ratio =
    Buffer.byteLength(exported(runOf(7), 'slides')) /
    planExport(runOf(7), 'slides', {}, CONTEXT).bytes;
  expect(Math.abs(ratio - 1)).toBeLessThan(0.15);
  expect(refusalOf(() => exported(runOf(11), 'slides'))).toMatchObject({
    count: 2048n,
    levels: 10,
  });
});

test.each(['tree', 'towers', 'stack'])('peg names stay text in a picture of the %s', (view) => {
  const svg = exported(runOf(2, { pegs: '<b>,&lt;,"' }), 'svg', { view });
  expect(svg).not.toMatch(/<b>|&lt;/);
  expect(svg).toContain('&#60;b&#62;');
});

test('a worksheet names no call but the outermost, and its key follows it', () => {
  const pages = exported(runOf(3), 'slides', { blank: true }).split('<section>').slice(1);
  expect(pages).toHaveLength(16);
  expect(pages.slice(0, 8).join('')).not.toMatch(/hanoi\([12]|\(aux\)|→/);
  expect(pages[9]).toMatch(/Key: .*hanoi\(1, A, C, B\)/);
});

test('a program’s slide marks the line that runs, as text', () => {
  const run = mixedProgram();
  const source = { ...run.trace.source, code: 'first\nif a <b> &c:\nthird\nfourth' };
  const pages = exported({ ...run, trace: { ...run.trace, source } }, 'slides').split('<section>');
  expect(pages[6]).toContain(
    '<div aria-current="step"><span>2</span><code>if a &#60;b&#62; &#38;c:</code>',
  );
});

test('a slide counts the outer calls of a path that is too deep for it', () => {
  const last = exported(deepProgram(100), 'slides').split('class="tree"').at(-1);
  const counted = Number(/>(\d+) more calls</.exec(last)[1]);
  expect(last).toContain('>f(99)<');
  expect(counted + count(last, />f\(\d+\)</g)).toBe(101);
});
