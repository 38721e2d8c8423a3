import { hierarchy, tree, type HierarchyNode } from 'd3-hierarchy';
import type { Run } from '../hanoi/run';
import type { Catalogue } from '../wording';
import { labelOf, type NodeLabel } from './labels';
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

export interface TreeNode extends Outline, NodeLabel {
  /** Unique within a layout, and the same from step to step. */
  readonly key: string;
  /** The centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly badgeWidth: number;
  readonly tagWidth: number;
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

type Measured = NodeLabel & Pick<TreeNode, 'width' | 'badgeWidth' | 'tagWidth'>;

function measure(label: NodeLabel): Measured {
  const { badge, text, tag, repeated } = label;
  const badgeWidth = badge === undefined ? 0 : Math.max(18, textWidth(`${badge}`, TREE_FONT) + 6);
  const width = badgeWidth + textWidth(text, TREE_FONT) + 2 * PADDING;
  const chevron = tag?.kind === 'size' ? CHEVRON_WIDTH : 0;
  const tagWidth = tag ? textWidth(tag.text, TREE_FONT) + chevron + 10 : 0;
  return { badge, text, tag, repeated, width, badgeWidth, tagWidth };
}

/** An edge leaves a caller's side, or its underside near the end, to keep clear of the tag. */
function edgeBetween(caller: TreeNode, x: number, y: number): string {
  const top = y - NODE_HEIGHT / 2;
  const side = Math.sign(x - caller.x);
  const across = Math.abs(x - caller.x);
  if (across > caller.width / 2 + CORNER) {
    const start = caller.x + (side * caller.width) / 2;
    return `M${start},${caller.y}H${x - side * CORNER}Q${x},${caller.y} ${x},${caller.y + CORNER}V${top}`;
  }
  const start = caller.x + side * Math.min(across, caller.width / 2 - CORNER);
  const bottom = caller.y + NODE_HEIGHT / 2;
  const middle = (bottom + top) / 2;
  return `M${start},${bottom}C${start},${middle} ${x},${middle} ${x},${top}`;
}

export function layOutTree(
  run: Run,
  outline: Outline,
  short: boolean,
  words: Catalogue,
): TreeLayout {
  const root = hierarchy(outline, (node) => node.children);
  const measures = new Map<HierarchyNode<Outline>, Measured>();
  root.each((node) => measures.set(node, measure(labelOf(run, node.data, short, words))));
  const spanOf = (node: HierarchyNode<Outline>): number => {
    const { width = 0, tagWidth = 0 } = measures.get(node) ?? {};
    return Math.max(width, tagWidth);
  };

  const placed = new Map<HierarchyNode<Outline> | null, TreeNode>();
  let [left, right, bottom] = [0, 0, 0];
  tree<Outline>()
    .nodeSize([1, ROW_HEIGHT])
    .separation((one, other) => (spanOf(one) + spanOf(other)) / 2 + NODE_GAP)(root)
    .eachBefore((node) => {
      const { x, y, data } = node;
      const caller = placed.get(node.parent);
      const key = `${data.skipped ? 'gap' : 'call'}-${data.frame.entered}`;
      const edge = caller && edgeBetween(caller, x, y);
      const { frame, folded, skipped, children } = data;
      // Spelt out, since spreading two objects into one is several times slower.
      const { text, badge, tag, repeated, width, badgeWidth, tagWidth } = measures.get(
        node,
      ) as Measured;
      placed.set(node, {
        frame,
        folded,
        skipped,
        children,
        text,
        badge,
        tag,
        repeated,
        width,
        badgeWidth,
        tagWidth,
        key,
        x,
        y,
        edge,
      });
      left = Math.min(left, x - spanOf(node) / 2);
      right = Math.max(right, x + spanOf(node) / 2);
      bottom = Math.max(bottom, y + TAG_DROP + TAG_HEIGHT / 2);
    });

  const top = -NODE_HEIGHT / 2;
  return {
    nodes: [...placed.values()],
    bounds: { left, top, width: right - left, height: bottom - top },
  };
}

/** Whether two layouts' nodes with the same key would be drawn the same. */
export function looksAlike(one: TreeNode, other: TreeNode): boolean {
  return (
    one.frame.call === other.frame.call &&
    one.edge === other.edge &&
    one.text === other.text &&
    one.tag?.text === other.tag?.text
  );
}
