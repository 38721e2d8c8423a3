import { expect, test } from 'vitest';
import { wholeTree } from '../../src/drawing/fitting';
import { boundedOutline, isOnStack } from '../../src/drawing/outline';
import { treeLayouter } from '../../src/drawing/tree';
import { rowHeightToFit } from '../../src/drawing/tree-rows';
import { rootFrame, seek } from '../../src/trace/position';
import { en } from '../../src/wording/en';
import { range, runOf } from '../support/runs';

test.each([260, 300, 380, 500])(
  'in a room %i high, rows tighten until every path of 8 disks fits, with no overlap',
  (room) => {
    const { trace, subject } = runOf(8);
    const layOut = treeLayouter(subject, false, en, rowHeightToFit(8, room));
    for (const step of range(trace.root.totals.steps).filter((step) => step % 13n === 0n)) {
      const position = seek(trace, step);
      const { nodes, bounds } = layOut(
        boundedOutline(rootFrame(trace), position, (frame) => isOnStack(frame, position)),
      );
      expect(bounds.height).toBeLessThanOrEqual(room);
      const overlaps = (one, other) =>
        one !== other &&
        one.y === other.y &&
        Math.abs(one.x - other.x) < (one.width + other.width) / 2;
      expect(nodes.filter((one) => nodes.some((other) => overlaps(one, other)))).toEqual([]);
    }
  },
);

test.each([
  ['Stânga,Mijloc,Dreapta', 'S,D,M', 'S→D'],
  ['left,lower,right', 'le,ri,lo', 'le→ri'],
  ['왼쪽,가운데,오른쪽', '왼,오,가', '왼→오'],
])('with pegs %s, three disks are whole on a phone by their initials', (pegs, text, move) => {
  const { trace, subject } = runOf(3, { pegs });
  const { nodes } = wholeTree(subject.terse, rootFrame(trace), 440, () => true, en);
  expect(nodes).toHaveLength(7);
  expect(nodes[0]).toMatchObject({ text, tag: { text: move } });
});

test('rows do not tighten for a path that cannot fit anyway', () => {
  expect(rowHeightToFit(64, 500)).toBeUndefined();
});
