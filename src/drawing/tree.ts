import { hierarchy, tree, type HierarchyNode, type HierarchyPointNode } from 'd3-hierarchy';
import type { Run } from '../hanoi/run';
import type { Catalogue } from '../wording';
import { labelOf, type NodeLabel, type Tag } from './labels';
import type { Outline } from './outline';
import { textWidth } from './text';

/*
 *        ┌──( 2  hanoi(2, A, B, C) )──┐      a node
 *        │           A→B              │      its tag: its own move, between its two calls
 *   ( 1  hanoi(…) )           ( 1  hanoi(…) )
 */
export const TREE_FONT = 12;
export const NODE_HEIGHT = 24;
export const TAG_HEIGHT = 17;
/** From a node's centre to its tag's centre. */
export const TAG_DROP = 24;
export const ROW_HEIGHT = 52;
const NODE_GAP = 8;
const PADDING = 7;
const CORNER = 12;
/** Beside a folded node's size, for the sign that it opens. */
export const CHEVRON_WIDTH = 12;

/** All of a node but its place. */
interface Shape extends Omit<Outline, 'children'>, NodeLabel {
  /** Unique within a layout, and the same from step to step. */
  readonly key: string;
  /** Whether its sub-calls are shown. */
  readonly open: boolean;
  readonly width: number;
  readonly badgeWidth: number;
  readonly tagWidth: number;
}

export interface TreeNode extends Shape {
  /** The centre. */
  readonly x: number;
  readonly y: number;
  /** The path of the edge from its caller. */
  readonly edge?: string;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface TreeLayout {
  /** Each caller before its sub-calls. */
  readonly nodes: readonly TreeNode[];
  readonly bounds: Bounds;
}

/** A node, with what its edge was drawn from. */
interface Placed {
  readonly node: TreeNode;
  readonly caller: TreeNode | undefined;
  readonly blocked: boolean;
}

/** A tag as it reads at a step or, without one, after the run, when it is at its widest. */
export function tagAt(tag: Tag, step?: bigint): { text: string; width: number } {
  const { outcome } = tag;
  const { text } = outcome && (step === undefined || step >= outcome.step) ? outcome : tag;
  const chevron = tag.kind === 'size' ? CHEVRON_WIDTH : 0;
  return { text, width: textWidth(text, TREE_FONT) + chevron + 10 };
}

function shapeOf({ frame, folded, skipped, children }: Outline, label: NodeLabel): Shape {
  const { badge, text, tag } = label;
  const badgeWidth = badge === undefined ? 0 : Math.max(18, textWidth(`${badge}`, TREE_FONT) + 6);
  const width = badgeWidth + textWidth(text, TREE_FONT) + 2 * PADDING;
  const tagWidth = tag ? tagAt(tag).width : 0;
  const key = `${skipped ? 'gap' : 'call'}-${frame.entered}`;
  const open = children.length > 0;
  return { ...label, frame, folded, skipped, key, open, width, badgeWidth, tagWidth };
}

function spanOf({ width, tagWidth }: Shape): number {
  return Math.max(width, tagWidth);
}

/** The strip between one row's tags and the next row's nodes, from a node's centre. */
const LANE_DROP = (TAG_DROP + TAG_HEIGHT / 2 + ROW_HEIGHT - NODE_HEIGHT / 2) / 2;

/**
 * An edge leaves a caller's side, or its underside near the end, to keep clear of the tag. Where a
 * neighbour is in the way, it goes along the lane under that neighbour.
 */
function edgeBetween(caller: TreeNode, x: number, y: number, blocked: boolean): string {
  const top = y - NODE_HEIGHT / 2;
  const side = Math.sign(x - caller.x);
  const across = Math.abs(x - caller.x);
  const isFar = across > caller.width / 2 + CORNER;
  if (isFar && !blocked) {
    const start = caller.x + (side * caller.width) / 2;
    return `M${start},${caller.y}H${x - side * CORNER}Q${x},${caller.y} ${x},${caller.y + CORNER}V${top}`;
  }
  const start = caller.x + side * Math.min(across, caller.width / 2 - CORNER);
  const bottom = caller.y + NODE_HEIGHT / 2;
  if (isFar) {
    const lane = caller.y + LANE_DROP;
    const turn = side * CORNER;
    return `M${start},${bottom}V${lane - CORNER}Q${start},${lane} ${start + turn},${lane}H${x - turn / 2}Q${x},${lane} ${x},${top}`;
  }
  const middle = (bottom + top) / 2;
  return `M${start},${bottom}C${start},${middle} ${x},${middle} ${x},${top}`;
}

type Point = HierarchyPointNode<Outline>;

/** The nodes that lie under or beyond a neighbour of their caller, as a tidy tree lets them. */
function tuckedUnder(root: Point, spanAt: (point: Point) => number): Set<Point> {
  const tucked = new Set<Point>();
  const lastInRow: Point[] = [];
  function tuck({ children = [] }: Point, neighbour: Point, side: 1 | -1): void {
    const reach = spanAt(neighbour) / 2 + NODE_GAP;
    for (const child of children) if (side * (neighbour.x - child.x) < reach) tucked.add(child);
  }
  root.eachBefore((point) => {
    const left = lastInRow[point.depth];
    lastInRow[point.depth] = point;
    if (!left) return;
    tuck(left, point, 1);
    tuck(point, left, -1);
  });
  return tucked;
}

function boundsOf(nodes: readonly TreeNode[]): Bounds {
  let [left, right, bottom] = [0, 0, 0];
  for (const node of nodes) {
    left = Math.min(left, node.x - spanOf(node) / 2);
    right = Math.max(right, node.x + spanOf(node) / 2);
    bottom = Math.max(bottom, node.y + TAG_DROP + TAG_HEIGHT / 2);
  }
  const top = -NODE_HEIGHT / 2;
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * Lays out one outline of a run after another. A step changes only the end of the path, so each
 * layout takes over the nodes of the last that are still right, and a view need not draw those again.
 */
export function treeLayouter(
  run: Run,
  short: boolean,
  words: Catalogue,
): (outline: Outline) => TreeLayout {
  let last = new Map<bigint, Placed>();

  function lastOf({ frame, folded, skipped }: Outline): Placed | undefined {
    const placed = last.get(frame.entered);
    return placed?.node.folded === folded && placed.node.skipped === skipped ? placed : undefined;
  }

  return (outline) => {
    const root = hierarchy(outline, (node) => node.children);
    const shapes = new Map<HierarchyNode<Outline>, Shape>();
    root.eachBefore((node) => {
      const { data } = node;
      shapes.set(node, lastOf(data)?.node ?? shapeOf(data, labelOf(run, data, short, words)));
    });
    const shapeAt = (node: HierarchyNode<Outline>): Shape => shapes.get(node) as Shape;

    const tidy = tree<Outline>()
      .nodeSize([1, ROW_HEIGHT])
      .separation((one, other) => (spanOf(shapeAt(one)) + spanOf(shapeAt(other))) / 2 + NODE_GAP);
    const points = tidy(root);
    const tucked = tuckedUnder(points, (point) => spanOf(shapeAt(point)));

    const placed = new Map<bigint, Placed>();
    points.eachBefore((point) => {
      const { y, data, parent } = point;
      // Rounded, or the last bits of a sum would make a node that has not moved look as if it had.
      const x = Math.floor(point.x * 64 + 0.5) / 64;
      const caller = parent ? placed.get(parent.data.frame.entered)?.node : undefined;
      const blocked = tucked.has(point);
      let now = lastOf(data);
      if (
        now?.node.x !== x ||
        now.node.y !== y ||
        now.caller !== caller ||
        now.blocked !== blocked
      ) {
        const edge = caller && edgeBetween(caller, x, y, blocked);
        now = { node: { ...shapeAt(point), x, y, edge }, caller, blocked };
      }
      placed.set(data.frame.entered, now);
    });
    last = placed;
    const nodes = Array.from(placed.values(), ({ node }) => node);
    return { nodes, bounds: boundsOf(nodes) };
  };
}

export function layOutTree(
  run: Run,
  outline: Outline,
  short: boolean,
  words: Catalogue,
): TreeLayout {
  return treeLayouter(run, short, words)(outline);
}
