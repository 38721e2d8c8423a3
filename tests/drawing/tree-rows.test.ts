import { expect, test } from 'vitest';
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

test('rows do not tighten for a path that cannot fit anyway', () => {
  expect(rowHeightToFit(64, 500)).toBeUndefined();
});
