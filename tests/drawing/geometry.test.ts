import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aim, wholeTree } from '../../src/drawing/fitting';
import { boundedOutline, isOnStack } from '../../src/drawing/outline';
import { timelineScale } from '../../src/drawing/timeline';
import { layOutTowers, travellers } from '../../src/drawing/towers';
import { treeLayouter } from '../../src/drawing/tree';
import { rootFrame, seek } from '../../src/trace/position';
import { en } from '../../src/wording/en';
import { closedFormTowers } from '../support/oracles';
import { runOf } from '../support/runs';

const ROOM = { width: 520, height: 190 };

function pathTree(run, step, layOut = treeLayouter(run.subject, false, en)) {
  const position = seek(run.trace, step);
  const outline = boundedOutline(rootFrame(run.trace), position, (frame) =>
    isOnStack(frame, position),
  );
  return { position, layout: layOut(outline) };
}

test('at 64 disks no nodes overlap, the folded ones account for the rest, and the running one is in sight', () => {
  const run = runOf(64, { pegs: 'left,가운데,destination' });
  fc.assert(
    fc.property(fc.bigInt({ min: 1n, max: run.trace.root.totals.steps }), (step) => {
      const { position, layout } = pathTree(run, step);
      const nodes = layout.nodes.toSorted((one, other) => one.y - other.y || one.x - other.x);
      const overlapping = nodes.filter((node, index) => {
        const next = nodes[index + 1];
        return next?.y === node.y && next.x - node.x < (node.width + next.width) / 2;
      });
      expect(overlapping).toEqual([]);
      const sizes = nodes.map(({ folded, frame }) => (folded ? frame.call.totals.calls : 1n));
      expect(sizes.reduce((sum, size) => sum + size)).toBe(2n ** 64n - 1n);

      const running = nodes.find(({ frame }) => frame.entered === position.frames.at(-1).entered);
      const { x, y } = aim(layout, ROOM, 1, running);
      expect(Math.abs(running.x + x - ROOM.width / 2)).toBeLessThan(
        (ROOM.width - running.width) / 2,
      );
      expect(Math.abs(running.y + y - ROOM.height / 2)).toBeLessThan(ROOM.height / 2 - 12);
    }),
  );
});

test.each([runOf(9), runOf(64), runOf(3, { variant: 'no-base' })])(
  'a layout that takes over nodes of the last is the same as a fresh one (%#)',
  (run) => {
    const { steps } = run.trace.root.totals;
    const strides = fc.array(fc.bigInt({ min: -40n, max: 40n }), { maxLength: 8 });
    const layOut = treeLayouter(run.subject, false, en);
    // Comparing the frames' records would walk every call.
    const drawn = ({ layout }) => [
      layout.bounds,
      layout.nodes.map(({ frame, ...node }) => ({ ...node, frame: frame.entered })),
    ];
    fc.assert(
      fc.property(fc.bigInt({ min: 1n, max: steps }), strides, (step, strides) => {
        for (const stride of strides) {
          step = ((step + stride + steps) % steps) + 1n;
          expect(drawn(pathTree(run, step, layOut))).toEqual(drawn(pathTree(run, step)));
        }
      }),
      { numRuns: 30 },
    );
  },
);

test('a step at 64 disks makes anew only the nodes at the end of the path', () => {
  const run = runOf(64);
  const layOut = treeLayouter(run.subject, false, en);
  // From the call for 4 disks into those for 3 and for 2.
  const before = pathTree(run, 182n, layOut).layout.nodes;
  const after = pathTree(run, 187n, layOut).layout.nodes;
  expect(after.filter((node) => !before.includes(node)).map(({ badge }) => badge)).toEqual([
    3, 2, 1, 1, 2,
  ]);
});

test('the whole tree is shown when it fits, with short labels if need be', () => {
  const whole = (disks) =>
    wholeTree(runOf(disks).subject, rootFrame(runOf(disks).trace), 830, () => true, en);
  expect(whole(3).nodes.map(({ text }) => text)).toContain('hanoi(1, C, B, A)');
  expect(whole(4).nodes).toHaveLength(15);
  expect([whole(5), whole(64)]).toEqual([undefined, undefined]);
});

/** The ends of a path's pieces. Its curves are corners, which stay within those. */
function cornersOf(path: string) {
  const corners = [];
  for (const [, command, list] of path.matchAll(/([MHVQC])([^MHVQC]+)/g)) {
    const numbers = list.split(/[ ,]/).map(Number);
    const [x, y] = corners.at(-1) ?? [];
    corners.push({ H: [numbers[0], y], V: [x, numbers[0]] }[command] ?? numbers.slice(-2));
  }
  return corners;
}

test('whichever calls are opened, no edge crosses another call or its tag', () => {
  const run = runOf(7);
  const opened = fc.func(fc.boolean());
  fc.assert(
    fc.property(
      fc.bigInt({ min: 1n, max: run.trace.root.totals.steps }),
      opened,
      (step, opened) => {
        const position = seek(run.trace, step);
        const isOpen = (frame) => isOnStack(frame, position) || opened(frame.entered);
        const outline = boundedOutline(rootFrame(run.trace), position, isOpen);
        const { nodes } = treeLayouter(run.subject, false, en)(outline);
        const crossed = nodes.slice(1).flatMap((node, place) => {
          const caller = nodes.slice(0, place + 1).findLast(({ y }) => y < node.y);
          const corners = cornersOf(node.edge);
          const crosses = (x, width, top, bottom) =>
            corners.slice(1).some(([x2, y2], index) => {
              const [x1, y1] = corners[index];
              const across = Math.max(x1, x2) > x - width / 2 && Math.min(x1, x2) < x + width / 2;
              return across && Math.max(y1, y2) > top && Math.min(y1, y2) < bottom;
            });
          return nodes
            .filter((other) => other !== node && other !== caller)
            .filter(
              ({ x, y, width, tagWidth }) =>
                crosses(x, width, y - 12, y + 12) || crosses(x, tagWidth, y + 15.5, y + 32.5),
            )
            .map(({ text }) => `${node.text} crosses ${text}`);
        });
        expect(crossed).toEqual([]);
      },
    ),
  );
});

test('a chain of 1,000 frames is folded to its two ends', () => {
  const run = runOf(3, { variant: 'no-base' });
  const { nodes } = pathTree(run, run.trace.root.totals.steps).layout;
  expect(nodes.map(({ skipped }) => skipped ?? 1)).toEqual([1, 1, 1, 994, 1, 1, 1]);
});

test('64 disks stay inside the drawing, and each peg’s top and bottom disks are numbered', () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 0n, max: 2n ** 64n - 1n }), (move) => {
      const towers = closedFormTowers(64, move);
      const { disks } = layOutTowers(towers, ROOM);
      const ends = towers.flatMap((tower) => [tower[0], tower.at(-1)]);
      expect(disks.filter(({ y, x, width }) => y < 0 || x < width / 2)).toEqual([]);
      expect(disks.filter(({ disk, numbered }) => ends.includes(disk) && !numbered)).toEqual([]);
    }),
  );
});

test('at 64 disks, moving one of the smallest leaves every other disk where it is', () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 1n, max: 2n ** 62n }), fc.constantFrom(1, 2), (round, disk) => {
      const move = 4n * round - (disk === 1 ? 1n : 2n);
      const others = (move) =>
        layOutTowers(closedFormTowers(64, move), ROOM).disks.filter((box) => box.disk !== disk);
      expect(others(move)).toEqual(others(move - 1n));
    }),
  );
});

test('disks fit any room without overlapping, and all are numbered where all would fit one peg', () => {
  const cases = [fc.integer({ min: 1, max: 64 }), fc.integer({ min: 100, max: 600 })] as const;
  fc.assert(
    fc.property(...cases, fc.bigInt({ min: 0n, max: 2n ** 64n }), (count, height, move) => {
      const towers = closedFormTowers(count, move % 2n ** BigInt(count));
      const { disks, floor } = layOutTowers(towers, { width: 520, height });
      for (const tower of towers) {
        let below = floor;
        for (const disk of tower) {
          const box = disks.find((box) => box.disk === disk);
          expect(box.y + box.height).toBeCloseTo(below);
          below = box.y;
        }
        expect(below).toBeGreaterThan(0);
      }
      if (count * 13 <= height - 44) expect(disks.filter(({ numbered }) => !numbered)).toEqual([]);
    }),
  );
});

test('only a disk or a block from the top of one peg travels', () => {
  const travelled = (before, after) =>
    travellers(layOutTowers(before, ROOM), layOutTowers(after, ROOM)).map(([{ disk }]) => disk);
  expect(travelled([[3, 2, 1], [], []], [[3], [2, 1], []])).toEqual([2, 1]);
  expect(travelled([[3, 2, 1], [], []], [[3], [2], [1]])).toEqual([]);
  expect(travelled([[3, 2, 1], [], []], [[3, 1], [2], []])).toEqual([]);
  expect(travelled([[3, 2], [1], []], [[3], [2, 1], []])).toEqual([]);
});

test('the timeline reaches both ends of any run', () => {
  const { steps } = runOf(64).trace.root.totals;
  const scale = timelineScale(steps);
  expect([scale.stepAt(0), scale.stepAt(scale.lastNotch)]).toEqual([1n, steps]);
  expect(scale.notchOf(scale.stepAt(1234))).toBe(1234);
});
