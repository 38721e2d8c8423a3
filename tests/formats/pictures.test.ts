import { expect, test } from 'vitest';
import { COLOURS } from '../../src/drawing/palette';
import { planExport } from '../../src/formats';
import { openTrace } from '../../src/subjects/opening';
import { USUAL_VIEW } from '../../src/subjects/view-state';
import { readerOf } from '../support/catalogues';
import { refusalOf, runOf } from '../support/runs';
import { deepProgram, mixedProgram } from './samples';

const CONTEXT = readerOf();
const exported = (run, format, text = {}) =>
  [...planExport(run, format, text, CONTEXT).chunks()].join('');
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

const NODE = />(hanoi\(\d+, )?[ABC], ?[ABC], ?[ABC]\)?</g;
const svgOf = (run, text = {}, view = undefined) =>
  [
    ...planExport(run, 'svg', text, {
      ...CONTEXT,
      onScreen: view && { ...USUAL_VIEW, ...view },
    }).chunks(),
  ].join('');
const textsIn = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

test('a tree has a node for each call of the part that is asked for', () => {
  const nodes = (disks, text) => count(svgOf(runOf(disks), text), NODE);
  expect([nodes(4, {}), nodes(4, { call: '4' }), nodes(64, { levels: '3' })]).toEqual([15, 7, 7]);
  expect(nodes(6, {})).toBe(63);
});

test('a tree too large to draw is refused, unless a step picks a path through it', () => {
  expect(refusalOf(() => exported(runOf(64), 'svg'))).toMatchObject({ unit: 'nodes', levels: 10 });
  expect(exported(runOf(64), 'svg', { move: '1' })).toContain('hanoi(1, A, B, C)');
});

test('at a step, a tree is whole while it can be read, and beyond that its plan says it is not', () => {
  const abridged = (disks, text) => planExport(runOf(disks), 'svg', text, CONTEXT).abridged;
  expect(count(svgOf(runOf(4), { move: '15' }), NODE)).toBe(15);
  expect([
    abridged(4, { step: '1' }),
    abridged(5, { step: '1' }),
    abridged(7, {}),
    abridged(7, { step: '1', levels: '7' }),
    abridged(7, { step: '1', view: 'stack' }),
  ]).toEqual([false, true, false, false, false]);
});

test.each(['tree', 'towers', 'stack'])(
  'the %s of four disks is a slide with 12 pt text',
  (view) => {
    for (const place of [{}, { move: '5' }]) {
      const svg = svgOf(runOf(4), { view, ...place });
      const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg).map(Number);
      const scale = Number(/scale\(([\d.]+)\)/.exec(svg)[1]);
      const sizes = [...svg.matchAll(/font-size="([\d.]+)"/g)].map(([, size]) => Number(size));
      expect(width / height).toBeCloseTo(16 / 9, 2);
      // A slide is 960 pt wide.
      expect((Math.min(...sizes) * scale * 960) / width).toBeGreaterThanOrEqual(12);
    }
  },
);

test.each(['svg', 'slides'])('%s takes its colours from the theme', (format) => {
  const grounds = (text) =>
    exported(runOf(2), format, text)
      .match(/<\/title><rect[^>]*>/g)
      .join();
  const [light, dark] = COLOURS.surface;
  expect(grounds({})).toContain(light);
  expect(grounds({ theme: 'dark' })).toContain(dark);
  expect(grounds({ theme: 'dark' })).not.toContain(light);
  expect(refusalOf(() => grounds({ theme: 'blue' })).code).toBe('unknown-choice');
});

test('an illegal move is marked on the towers from its step on', () => {
  const run = runOf(3, { variant: 'swapped-second' });
  const towers = (move) => svgOf(run, { view: 'towers', move: String(move) });
  const arrow = new RegExp(`<path[^>]*stroke="${COLOURS.danger[0]}"`);
  expect([4, 5, 7].map((move) => arrow.test(towers(move)))).toEqual([false, true, true]);
  expect(textsIn(towers(7))).toContain('stopped at illegal move 5');
});

test('each waiting frame says where it resumes, unless Predict may ask', () => {
  const places = (view) =>
    textsIn(svgOf(runOf(3), { view: 'stack' }, view)).filter((text) => /line|wait/.test(text));
  expect(places({ step: 9n })).toEqual([
    'resumes at line 11',
    'resumes at line 11',
    'running line 7',
  ]);
  const round = { seed: 1, chosen: [] };
  expect(places({ step: 9n, round })).toEqual(['waiting', 'waiting', 'running line 7']);
});

test('as on the screen, a call to come has no label, and Levels to open folds the tree', () => {
  expect(count(svgOf(runOf(3), {}, { step: 4n }), NODE)).toBe(2);
  expect(count(svgOf(runOf(3), {}, { step: 34n }), NODE)).toBe(7);
  const folded = svgOf(runOf(3), {}, { step: 34n, levels: 1 });
  expect(count(folded, NODE)).toBe(3);
  expect(textsIn(folded).filter((text) => text === '3 calls')).toHaveLength(2);
});

test.each([
  [5, 'A,B,C'],
  [5, 'Source,Auxiliary,Destination'],
  [8, 'Source,Auxiliary,Destination'],
])(
  'on slides and worksheets of %i disks on %s, trees keep their root and every node',
  (n, pegs) => {
    const trees = exported(runOf(n, { pegs }), 'slides', { blank: true })
      .split('class="tree"')
      .slice(1)
      .map((page) => page.slice(0, page.indexOf('</svg>')));
    const NODES = /translate\((\S+) (\S+)\)"><rect x="(\S+)" y="(\S+)"/g;
    expect(trees).toHaveLength(2 * 2 ** n);
    for (const [page, tree] of trees.entries()) {
      const [, width, height, x, y, scale] =
        /viewBox="0 0 (\d+) (\d+)".*?translate\((\S+) (\S+)\) scale\((\S+)\)/
          .exec(tree)
          .map(Number);
      const edges = [...tree.matchAll(NODES)].flatMap((node) => {
        const [, across, down, left, top] = node.map(Number);
        return [-1, 1].flatMap((side) => [
          (x + (across + side * left) * scale) / width,
          (y + (down + side * top) * scale) / height,
        ]);
      });
      expect(edges.length).toBeGreaterThanOrEqual(12);
      expect(edges.filter((edge) => !(edge > 0 && edge < 1))).toEqual([]);
      if (page >= 2 ** n) expect(textsIn(tree)[1]).toBe(String(n));
    }
  },
);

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
  const pages = exported(openTrace({ ...run.trace, source }), 'slides').split('<section>');
  expect(pages[6]).toContain(
    '<div aria-current="step"><span>2</span><code>if a &#60;b&#62; &#38;c:</code>',
  );
});

test('a slide has the whole function where the stack leaves room', () => {
  for (const page of exported(runOf(5), 'slides').split('<section>').slice(1)) {
    expect(page).toMatch(/procedure hanoi.*end procedure/s);
  }
});

test('at the end of a run too large to draw whole, the picture has its top levels', () => {
  const svg = svgOf(runOf(6), {}, { step: runOf(6).trace.root.totals.steps });
  expect(count(svg, NODE)).toBe(15);
});

test('a slide counts the outer calls of a path that is too deep for it', () => {
  const last = exported(deepProgram(100), 'slides').split('class="tree"').at(-1);
  const counted = Number(/>(\d+) more calls</.exec(last)[1]);
  expect(last).toContain('>f(99)<');
  expect(last).toContain('>f(0)<');
  expect(last).not.toContain('main');
  expect(counted + count(last, />f\(\d+\)</g)).toBe(100);
});
