import { hierarchy, tree, type HierarchyNode } from 'd3-hierarchy';
import { TOP_LEVEL } from '../trace/model';
import type { Catalogue } from '../wording';
import { labelOf, type Labeller, type NodeLabel, type Tag } from './labels';
import type { Outline } from './outline';
import { textWidth } from './text';
import { edgeBetween, tuckedUnder } from './tree-edges';
import { footOf, hasInlineTags } from './tree-rows';
import { CHEVRON_WIDTH, NODE_GAP, NODE_HEIGHT, ROW_HEIGHT } from './tree-sizes';
import { SIDE_GAP, TREE_FONT } from './tree-sizes';

const PADDING = 7;

/** All of a node but its place. */
interface Shape extends Omit<Outline, 'children'>, NodeLabel {
  /** Unique within a layout, and the same from step to step. */
  readonly key: string;
  /** Whether its sub-calls are shown. */
  readonly open: boolean;
  readonly width: number;
  readonly badgeWidth: number;
  readonly tagWidth: number;
  /** How much of its width is for the tag, where that stands inside it. */
  readonly inset: number;
  /** The room on either side, for what it printed. */
  readonly margin: number;
  /** Whether there is no room under it. */
  readonly isInline: boolean;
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
  const { text } = tag.later?.findLast((stage) => step === undefined || stage.step <= step) ?? tag;
  const chevron = tag.kind === 'size' ? CHEVRON_WIDTH : 0;
  return { text, width: textWidth(text, TREE_FONT) + chevron + 10 };
}

function shapeOf(outline: Outline, label: NodeLabel, inline: boolean): Shape {
  const { frame, folded, skipped, helpers, children } = outline;
  const { badge, text, tag, before, after } = label;
  const badgeWidth = badge === undefined ? 0 : Math.max(18, textWidth(`${badge}`, TREE_FONT) + 6);
  const tagWidth = tag ? tagAt(tag).width : 0;
  const inset = inline && tag ? tagWidth + PADDING : 0;
  const width = badgeWidth + textWidth(text, TREE_FONT) + 2 * PADDING + inset;
  const key = `${skipped ? 'gap' : 'call'}-${frame.entered}`;
  const open = children.length > 0;
  const sides = [before, after].map((side) => (side ? tagAt(side).width + SIDE_GAP : 0));
  const margin = Math.max(...sides, helpers ? 3 : 0);
  const sizes = { width, badgeWidth, tagWidth, inset, margin, isInline: inline };
  return { ...label, frame, folded, skipped, helpers, key, open, ...sizes };
}

export function spanOf({ width, margin, tagWidth }: Shape): number {
  return Math.max(width + 2 * margin, tagWidth);
}

function boundsOf(nodes: readonly TreeNode[], rowHeight: number): Bounds {
  let [left, right, bottom] = [0, 0, 0];
  for (const node of nodes) {
    left = Math.min(left, node.x - spanOf(node) / 2);
    right = Math.max(right, node.x + spanOf(node) / 2);
    bottom = Math.max(bottom, node.y + footOf(rowHeight));
  }
  const top = -NODE_HEIGHT / 2;
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * Lays out one outline of a run after another. A step changes only the end of the path, so each
 * layout takes over the nodes of the last that are still right, and a view need not draw those again.
 */
export function treeLayouter(
  subject: Labeller,
  short: boolean,
  words: Catalogue,
  rowHeight = ROW_HEIGHT,
): (outline: Outline) => TreeLayout {
  const inline = hasInlineTags(rowHeight);
  let last = new Map<bigint, Placed>();

  function lastOf({ frame, folded, skipped, helpers }: Outline): Placed | undefined {
    const placed = last.get(frame.entered);
    const isSame = placed?.node.folded === folded && placed.node.skipped === skipped;
    const isAsBefore = isSame && placed.node.helpers === helpers;
    return isAsBefore && placed.node.frame.call === frame.call ? placed : undefined;
  }

  return (outline) => {
    const root = hierarchy(outline, (node) => node.children);
    // A program's top level takes no row, unless it is all there is.
    const hidden =
      outline.frame.call.name === TOP_LEVEL && outline.children.length > 0 ? root : undefined;
    const shapes = new Map<HierarchyNode<Outline>, Shape>();
    root.eachBefore((node) => {
      const { data } = node;
      const label = (): NodeLabel =>
        node === hidden ? { text: '' } : labelOf(subject, data, short, words);
      shapes.set(node, lastOf(data)?.node ?? shapeOf(data, label(), inline));
    });
    const shapeAt = (node: HierarchyNode<Outline>): Shape => shapes.get(node) as Shape;

    const tidy = tree<Outline>()
      .nodeSize([1, rowHeight])
      .separation((one, other) => (spanOf(shapeAt(one)) + spanOf(shapeAt(other))) / 2 + NODE_GAP);
    const points = tidy(root);
    const tucked = tuckedUnder(points, (point) => spanOf(shapeAt(point)));

    const placed = new Map<bigint, Placed>();
    points.eachBefore((point) => {
      if (point === hidden) return;
      const { data, parent } = point;
      const y = point.y - (hidden ? rowHeight : 0);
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
    return { nodes, bounds: boundsOf(nodes, rowHeight) };
  };
}
