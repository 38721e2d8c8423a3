import { aim, scaleToFit } from '../../drawing/fitting';
import { isOnStack, stateOf, type CallState } from '../../drawing/outline';
import type { Size } from '../../drawing/towers';
import { tagAt, type TreeLayout, type TreeNode } from '../../drawing/tree';
import { NODE_HEIGHT, TAG_DROP, TAG_HEIGHT, TREE_FONT } from '../../drawing/tree-sizes';
import type { Position } from '../../trace/position';
import { element, type Content } from './markup';
import { badge, BLANK, box, label, PAPER, type Look, type Picture } from './shapes';

const MARGIN = 12;
const DASHED = '3 3';

const LOOKS: Record<CallState, { fill: string; stroke: string; ink: string }> = {
  finished: { fill: PAPER.sunken, stroke: PAPER.outline, ink: PAPER.ink },
  waiting: { fill: PAPER.surface, stroke: PAPER.accent, ink: PAPER.ink },
  running: { fill: PAPER.accent, stroke: PAPER.accent, ink: PAPER.surface },
  future: { fill: PAPER.surface, stroke: PAPER.outline, ink: PAPER.muted },
};

function drawTag({ x, y, tag }: TreeNode, position: Position | undefined): Content {
  if (!tag) return undefined;
  const { text, width } = tagAt(tag, position?.step);
  const pending = tag.kind === 'size' || (position !== undefined && tag.step > position.step);
  let [fill, ink]: [string, string] =
    tag.kind === 'thrown' ? [PAPER.dangerSoft, PAPER.danger] : [PAPER.successSoft, PAPER.success];
  if (pending) [fill, ink] = [PAPER.sunken, PAPER.muted];
  else if (tag.step === position?.step) [fill, ink] = [ink, PAPER.surface];
  return [
    box(x, y + TAG_DROP, { width, height: TAG_HEIGHT }, 4, { fill }),
    label(x, y + TAG_DROP, text, TREE_FONT, { fill: ink }),
  ];
}

function outlineOf({ frame }: TreeNode, position: Position | undefined, litWidth: number): Look {
  const state = position ? stateOf(frame, position) : 'finished';
  return {
    stroke: LOOKS[state].stroke,
    'stroke-dasharray': state === 'future' ? DASHED : undefined,
    'stroke-width': position && isOnStack(frame, position) ? litWidth : 1,
  };
}

function drawNode(node: TreeNode, position: Position | undefined): Content {
  const { x, y, width, badgeWidth, frame } = node;
  const state = position ? stateOf(frame, position) : 'finished';
  const fill = node.repeated && state === 'finished' ? PAPER.highlight : LOOKS[state].fill;
  return [
    box(x, y, { width, height: NODE_HEIGHT }, NODE_HEIGHT / 2, {
      fill,
      ...outlineOf(node, position, 2),
    }),
    node.badge !== undefined &&
      badge(x - width / 2 + 3 + badgeWidth / 2, y, node.badge, badgeWidth),
    label(x + badgeWidth / 2, y, node.text, TREE_FONT, { fill: LOOKS[state].ink }),
    drawTag(node, position),
  ];
}

/** Edges come first, since the one to an only child runs behind a tag. */
function drawNodes(nodes: readonly TreeNode[], position: Position | undefined): Content {
  return [
    nodes.map(
      (node) =>
        node.edge &&
        element('path', { d: node.edge, fill: 'none', ...outlineOf(node, position, 3) }),
    ),
    nodes.map((node) => drawNode(node, position)),
  ];
}

function drawBlank({ x, y, width, edge, tag, tagWidth }: TreeNode): Content {
  return [
    edge && element('path', { d: edge, ...BLANK }),
    box(x, y, { width, height: NODE_HEIGHT }, NODE_HEIGHT / 2, BLANK),
    tag && box(x, y + TAG_DROP, { width: tagWidth, height: TAG_HEIGHT }, 4, BLANK),
  ];
}

/** All of a layout. Without a position, every call is drawn alike. */
export function treePicture({ nodes, bounds }: TreeLayout, position?: Position): Picture {
  const transform = `translate(${Math.round(MARGIN - bounds.left)} ${MARGIN - bounds.top})`;
  return {
    width: bounds.width + 2 * MARGIN,
    height: bounds.height + 2 * MARGIN,
    content: element('g', { transform }, drawNodes(nodes, position)),
  };
}

/** As much of a layout as fits a room at a readable size, around the running call. */
export function treeWindow(
  layout: TreeLayout,
  position: Position,
  room: Size,
  blank: boolean,
): Picture {
  const focus = layout.nodes.findLast(({ frame }) => isOnStack(frame, position));
  const { x, y, scale } = aim(layout, room, Math.max(scaleToFit(layout.bounds, room), 1), focus);
  const inSight = layout.nodes.filter((node) => {
    const down = node.y * scale + y;
    // Paper cannot be panned, so a row is drawn whole or not at all.
    return (
      down >= (NODE_HEIGHT / 2) * scale && down <= room.height - (TAG_DROP + TAG_HEIGHT / 2) * scale
    );
  });
  const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale.toFixed(3)})`;
  return {
    ...room,
    content: element(
      'g',
      { transform },
      blank ? inSight.map(drawBlank) : drawNodes(inSight, position),
    ),
  };
}
