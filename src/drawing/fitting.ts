import { clamp } from '../trace/lists';
import { isCall, type Trace } from '../trace/model';
import { holdsStep, rootFrame, seek, subFrame, type Frame } from '../trace/position';
import type { Catalogue } from '../wording';
import type { Labeller } from './labels';
import type { Size } from './marks';
import {
  boundedOutline,
  countShown,
  fullOutline,
  isOnStack,
  type Branches,
  type Outline,
} from './outline';
import { spanOf, treeLayouter, type Bounds, type TreeLayout, type TreeNode } from './tree';
import { ROW_HEIGHT, TAG_DROP, TREE_MARGIN as MARGIN } from './tree-sizes';

/** No screen is wide enough for more nodes than this, so a larger tree is not even laid out. */
export const MAX_WHOLE_NODES = 160;
/** A small tree grows to use its room, but not so far that it dwarfs the other views. */
const MAX_GROWTH = 1.45;

/** The whole tree, with the longest labels that let it fit the width, if any do. */
export function wholeTree(
  subject: Labeller,
  root: Frame,
  width: number,
  isOpen: (frame: Frame) => boolean,
  words: Catalogue,
  rowHeight = ROW_HEIGHT,
  branches?: Branches,
): TreeLayout | undefined {
  if (countShown(root, isOpen, MAX_WHOLE_NODES, branches) > MAX_WHOLE_NODES) return undefined;
  const outline = fullOutline(root, isOpen, branches);
  return [false, true]
    .map((short) => treeLayouter(subject, short, words, rowHeight)(outline))
    .find(({ bounds }) => bounds.width <= width - 2 * MARGIN);
}

/** Whether a longest path from the root, down to `depth`, fits a width. */
export function holdsPath(
  layOut: (outline: Outline) => TreeLayout,
  trace: Trace,
  depth: number,
  width: number,
  branches?: Branches,
): boolean {
  let last = rootFrame(trace);
  while (last.depth < depth) {
    const { body, totals } = last.call;
    last = subFrame(
      last,
      body.findIndex((item) => isCall(item) && item.totals.depth === totals.depth - 1),
    );
  }
  const position = seek(trace, last.entered);
  const isOpen = (frame: Frame): boolean => frame.depth < depth && isOnStack(frame, position);
  const { nodes } = layOut(boundedOutline(rootFrame(trace), position, isOpen, branches));
  const [left, right] = edgesOf(nodes.filter(({ frame }) => isOnStack(frame, position)));
  return right - left <= width - 2 * MARGIN;
}

function edgesOf(nodes: readonly TreeNode[]): [left: number, right: number] {
  const edges = nodes.flatMap((node) => [-1, 1].map((side) => node.x + (side * spanOf(node)) / 2));
  return [Math.min(...edges), Math.max(...edges)];
}

/** Maps the tree to its room: a point goes to `scale * point + (x, y)`. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export function scaleToFit(bounds: Bounds, room: Size, most = MAX_GROWTH): number {
  const across = (room.width - 2 * MARGIN) / bounds.width;
  const down = (room.height - 2 * MARGIN) / bounds.height;
  return clamp(Math.min(across, down), 0.01, most);
}

/** Where to put an axis: centred if it fits, and else centred on `point` without passing an edge. */
function offsetAlong(start: number, end: number, space: number, point: number): number {
  if (end - start <= space - MARGIN) return (space - start - end) / 2;
  return clamp(space / 2 - point, space - MARGIN - end, MARGIN - start);
}

/** The view that keeps `focus` in sight, then the path to it, then as much else as there is room for. */
export function aim(
  { nodes, bounds }: TreeLayout,
  room: Size,
  scale: number,
  focus?: TreeNode,
): Camera {
  const [top, bottom] = [bounds.top * scale, (bounds.top + bounds.height) * scale];
  const y = offsetAlong(top, bottom, room.height, ((focus?.y ?? 0) - TAG_DROP / 2) * scale);
  const inSight = nodes.filter(
    (node) => node.y * scale + y > -TAG_DROP && node.y * scale + y < room.height + TAG_DROP,
  );
  const [left, right] = edgesOf(inSight);
  const path = inSight.filter(({ frame }) => focus && holdsStep(frame, focus.frame.entered));
  // Of a path with a gap, the far end matters less than the calls around the focus.
  const gap = path.findLastIndex(({ skipped }) => skipped);
  const [first, last] = edgesOf(path.slice(Math.max(gap, 0)));
  const pathFits = last > first && (last - first) * scale <= room.width - MARGIN;
  const middle = pathFits ? (first + last) / 2 : (focus?.x ?? 0);
  return { x: offsetAlong(left * scale, right * scale, room.width, middle * scale), y, scale };
}
