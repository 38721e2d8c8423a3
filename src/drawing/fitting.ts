import { clamp } from '../trace/lists';
import type { Frame } from '../trace/position';
import type { Catalogue } from '../wording';
import type { Labeller } from './labels';
import type { Size } from './marks';
import { countShown, fullOutline } from './outline';
import { spanOf, treeLayouter, type Bounds, type TreeLayout, type TreeNode } from './tree';
import { TAG_DROP } from './tree-sizes';

/** No screen is wide enough for more nodes than this, so a larger tree is not even laid out. */
export const MAX_WHOLE_NODES = 160;
const MARGIN = 7;
/** A small tree grows to use its room, but not so far that it dwarfs the other views. */
const MAX_GROWTH = 1.45;

/** The whole tree, with the longest labels that let it fit the width, if any do. */
export function wholeTree(
  subject: Labeller,
  root: Frame,
  width: number,
  isOpen: (frame: Frame) => boolean,
  words: Catalogue,
): TreeLayout | undefined {
  if (countShown(root, isOpen, MAX_WHOLE_NODES) > MAX_WHOLE_NODES) return undefined;
  const outline = fullOutline(root, isOpen);
  return [false, true]
    .map((short) => treeLayouter(subject, short, words)(outline))
    .find(({ bounds }) => bounds.width <= width - 2 * MARGIN);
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

/** The view that keeps `focus` in sight, and as much of the rows around it as there is room for. */
export function aim(
  { nodes, bounds }: TreeLayout,
  room: Size,
  scale: number,
  focus?: TreeNode,
): Camera {
  const [top, bottom] = [bounds.top * scale, (bounds.top + bounds.height) * scale];
  const y = offsetAlong(top, bottom, room.height, ((focus?.y ?? 0) - TAG_DROP / 2) * scale);
  const edges = nodes
    .filter((node) => node.y * scale + y > -TAG_DROP && node.y * scale + y < room.height + TAG_DROP)
    .flatMap((node) => [-1, 1].map((side) => node.x + (side * spanOf(node)) / 2));
  const [left, right] = [Math.min(...edges) * scale, Math.max(...edges) * scale];
  return { x: offsetAlong(left, right, room.width, (focus?.x ?? 0) * scale), y, scale };
}
