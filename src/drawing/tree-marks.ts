import type { Call } from '../trace/model';
import type { Frame, Position } from '../trace/position';
import { callParts } from '../trace/text';
import type { Tag } from './labels';
import { badge, box, label, path, present, type Mark } from './marks';
import { stateOf, type CallState } from './outline';
import { textWidth } from './text';
import { tagAt, type TreeNode } from './tree';
import { CHEVRON_WIDTH, NODE_HEIGHT, TAG_DROP, TAG_HEIGHT } from './tree-sizes';
import { SIDE_GAP, TREE_FONT } from './tree-sizes';

/** What a diagnosis says of a call. */
export type Standing = 'faulty' | 'asked' | 'cleared';

/** What the tree shows of a run. Without a position, the run is over. */
export interface Moment {
  readonly position?: Position;
  /** The step that entered the selected frame. */
  readonly selected?: bigint;
  /** The outermost helper on the stack. */
  readonly helper?: Frame;
  readonly labelFuture: boolean;
  /** On a worksheet, every node is a space to write in. */
  readonly blank?: boolean;
  readonly standingOf?: (call: Call) => Standing | undefined;
}

/** All that decides a node's marks. It is flat, so that a view can tell which nodes a step changed. */
export interface NodeState {
  readonly key: string;
  readonly node: TreeNode;
  readonly state: CallState | 'blank';
  readonly labelled: boolean;
  readonly selected: boolean;
  readonly standing: Standing | undefined;
  readonly tagTime: 'past' | 'now' | 'later';
  /** Empty where it would tell what is still to come. */
  readonly tagText: string;
  readonly tagWidth: number;
  /** What it has printed before its sub-calls, and after them. */
  readonly beforeText: string;
  readonly afterText: string;
  /** The name of the folded helper that is at work for it. */
  readonly helping: string;
}

export function nodeState(node: TreeNode, moment: Moment): NodeState {
  const { position, labelFuture, blank, helper } = moment;
  const { key, frame, tag, skipped } = node;
  const state = blank ? 'blank' : position ? stateOf(frame, position) : 'finished';
  const ahead = tag && position ? tag.step - position.step : -1n;
  const tagTime = blank || ahead > 0n ? 'later' : ahead === 0n ? 'now' : 'past';
  const { text = '', width = 0 } = tag ? tagAt(tag, position?.step) : {};
  const isTold = !blank && (tag?.kind === 'size' || tagTime !== 'later' || labelFuture);
  const printed = (side: Tag | undefined): string => {
    const isLater = side && position && side.step > position.step;
    return !side || blank || isLater ? '' : tagAt(side, position?.step).text;
  };
  const isHelped =
    state === 'waiting' && node.helpers === 'folded' && helper?.depth === frame.depth + 1;
  const standing = blank || skipped ? undefined : moment.standingOf?.(frame.call);
  const isLabelled = state !== 'future' || labelFuture || standing === 'faulty';
  return {
    key,
    node,
    state,
    labelled: skipped !== undefined || (!blank && isLabelled),
    selected: !blank && !skipped && frame.entered === moment.selected,
    standing,
    tagTime,
    tagText: isTold ? text : '',
    tagWidth: width,
    beforeText: printed(node.before),
    afterText: printed(node.after),
    helping: isHelped ? `${callParts(helper.call).name}(…)` : '',
  };
}

/** The edge from its caller, in the tree's own coordinates. */
export function edgeMarks({ node: { edge }, state }: NodeState): Mark[] {
  const lit = state === 'running' || state === 'waiting';
  return edge ? [path(edge, 'outlined', lit && 'lit', state === 'future' && state)] : [];
}

/** A ring round the node, and a sign at its corner. */
function signOf(width: number, standing: 'faulty' | 'asked'): Mark[] {
  const [tone, sign] =
    standing === 'faulty' ? (['danger', '!'] as const) : (['inked', '?'] as const);
  const [x, y, height] = [-width / 2, -NODE_HEIGHT / 2 + 3, NODE_HEIGHT + 5];
  return [
    box(
      0,
      0,
      { width: width + 5, height },
      height / 2,
      'hollow',
      standing === 'faulty' ? 'struck' : 'read',
    ),
    box(x, y, { width: 15, height: 15 }, 7.5, tone, 'parted'),
    label(x, y, sign, TREE_FONT - 1, 'reversed', 'bold'),
  ];
}

/** Around the node's centre. */
export function nodeMarks({ node, state, labelled, selected, standing }: NodeState): Mark[] {
  const { width, badge: disk, badgeWidth, text, inset } = node;
  const running = state === 'running';
  const isCleared = standing === 'cleared' && !running;
  const isRemembered = !node.skipped && node.frame.call.trait === 'remembered';
  const pill = box(
    0,
    0,
    { width, height: NODE_HEIGHT },
    NODE_HEIGHT / 2,
    'outlined',
    state !== 'blank' && state,
    node.repeated && (state === 'waiting' || state === 'finished') && 'repeated',
    isRemembered && state === 'finished' && 'remembered',
    node.skipped !== undefined && 'gap',
    selected && !running && 'selected',
    isCleared && 'cleared',
  );
  const signs = standing === 'faulty' || standing === 'asked' ? signOf(width, standing) : [];
  if (!labelled) return [pill, ...signs];
  const ink = running ? 'reversed' : state !== 'waiting' && 'muted';
  const left = (badgeWidth - width) / 2 + 3;
  return [
    pill,
    label(
      (badgeWidth - inset) / 2,
      0,
      text,
      TREE_FONT,
      ink,
      running && 'bold',
      isCleared && 'greyed',
    ),
    ...(disk === undefined ? [] : badge(left, 0, disk, badgeWidth, running && 'parted')),
    ...signs,
  ];
}

/** To the left of a node, under it or to its right, as `side` is -1, 0 or 1. */
function chip(node: TreeNode, side: number, text: string, isHelper = false): Mark[] {
  const width = textWidth(text, TREE_FONT) + 10;
  const [x, y] = [side * ((node.width + width) / 2 + SIDE_GAP), side ? 0 : TAG_DROP];
  const size = { width, height: TAG_HEIGHT };
  const pill = isHelper ? box(x, y, size, 8, 'running') : box(x, y, size, 2, 'repeated');
  return text ? [pill, label(x, y, text, TREE_FONT, isHelper && 'reversed')] : [];
}

/** Around the node's centre: what it printed, on the side of when. */
export function sideMarks({ node, beforeText, afterText }: NodeState): Mark[] {
  return [...chip(node, -1, beforeText), ...chip(node, 1, afterText)];
}

/** Around the node's centre: the helper at work. The layout keeps no room for it, so it lies on top. */
export function helperMarks({ node, helping }: NodeState): Mark[] {
  return chip(node, Number(node.isInline), helping, true);
}

/** Around the node's centre. An empty box shows that a move is to come; a result gives no sign. */
export function tagMarks({ node, state, standing, tagTime, tagText, tagWidth }: NodeState): Mark[] {
  const { tag, width, inset } = node;
  const [x, y] = inset > 0 ? [(width - inset) / 2 - 4, 0] : [0, TAG_DROP];
  const size = { width: tagWidth, height: TAG_HEIGHT };
  if (!tag || !(tagText || tag.kind === 'move' || state === 'blank')) return [];
  if (tag.kind === 'size' && tagText) {
    return [
      box(x, y, size, 4, 'finished'),
      label(x - CHEVRON_WIDTH / 2, y, tagText, TREE_FONT, 'muted'),
      path(`M${x + tagWidth / 2 - CHEVRON_WIDTH},${y - 2}l4,4l4,-4`, 'sign'),
    ];
  }
  if (tag.kind === 'print' && tagText && tagTime !== 'later') {
    return [box(x, y, size, 2, 'repeated'), label(x, y, tagText, TREE_FONT)];
  }
  if (standing === 'cleared' && tagText && tagTime === 'past')
    return [box(x, y, size, 4, 'finished'), label(x, y, tagText, TREE_FONT, 'muted')];
  const tone = tag.kind === 'thrown' ? 'danger' : 'success';
  const [fill, ink] = (
    {
      past: [[`${tone}-soft`], [tone]],
      now: [[tone], ['reversed', 'bold']],
      later: [['outlined', 'future'], ['muted']],
    } as const
  )[tagTime];
  const inNode = tagTime === 'now' ? 'parted' : tagText === '' && 'hollow';
  return present([
    box(x, y, size, 4, ...fill, inset > 0 && inNode),
    tagText !== '' && label(x, y, tagText, TREE_FONT, ...ink),
  ]);
}
