import { clamp, countWhile, itemAt, memoised } from '../trace/lists';
import { isCall, type Call } from '../trace/model';
import { subFrame, type Frame, type Position } from '../trace/position';

export type CallState = 'finished' | 'waiting' | 'running' | 'future';

/** The part of the recursion tree that is shown. */
export interface Outline {
  readonly frame: Frame;
  /** It has sub-calls, and they are not shown. */
  readonly folded: boolean;
  /** Set if this stands for several calls, of which `frame` is the first: siblings, or a chain. */
  readonly skipped?: number;
  /** Present if some of its sub-calls are helpers. */
  readonly helpers?: Helpers;
  readonly children: readonly Outline[];
}

export type Helpers = 'folded' | 'shown';

/** The places in a frame's body of the sub-calls that have nodes. */
export type Branches = (frame: Frame) => { indexes: readonly number[]; helpers?: Helpers };

/** A loop can make any number of calls; this many of them around the cursor are shown. */
const MAX_SIBLINGS = 12;
/** Deeper than any built-in run that ends. A longer stack shows only its two ends. */
export const MAX_CHAIN = 70;
export const CHAIN_END = 3;
/** More than anyone opens by hand. It bounds the recursion, whatever a link asks to open. */
const MAX_ROWS = 500;

export function stateOf(frame: Frame, position: Position): CallState {
  if (position.step < frame.entered) return 'future';
  if (!isOnStack(frame, position)) return 'finished';
  return frame.depth === position.frames.length ? 'running' : 'waiting';
}

export function isOnStack(frame: Frame, position: Position): boolean {
  return position.frames[frame.depth - 1]?.entered === frame.entered;
}

const subCallIndexes = memoised((call: Call): number[] =>
  call.body.flatMap((item, index) => (isCall(item) ? [index] : [])),
);

const allBranches: Branches = ({ call }) => ({ indexes: subCallIndexes(call) });

const recursingIndexes = memoised((isHelper: (call: Call) => boolean) =>
  memoised((call: Call) =>
    subCallIndexes(call).filter((index) => !isHelper(call.body[index] as Call)),
  ),
);

/** The step that enters the top level. Opening that, which has no node, opens every node's helpers. */
export const ALL_HELPERS = 1n;

/** Helpers fold into their caller, unless that is among the frames that were `opened`. */
export function branchesOf(
  isHelper: ((call: Call) => boolean) | undefined,
  opened: readonly bigint[],
): Branches {
  return (frame) => {
    const { call, entered } = frame;
    const all = subCallIndexes(call);
    const indexes = isHelper && !isHelper(call) ? recursingIndexes(isHelper)(call) : all;
    if (indexes.length === all.length) return { indexes };
    const isOpened = opened.includes(entered) || opened.includes(ALL_HELPERS);
    return isOpened ? { indexes: all, helpers: 'shown' } : { indexes, helpers: 'folded' };
  };
}

function gap(frame: Frame, skipped: number, children: readonly Outline[] = []): Outline {
  return { frame, folded: false, skipped, children };
}

/** Every frame that `isOpen` admits, with its sub-calls, and nothing left out. */
export function fullOutline(
  frame: Frame,
  isOpen: (frame: Frame) => boolean,
  branches = allBranches,
): Outline {
  const { indexes, helpers } = branches(frame);
  if (!isOpen(frame)) return { frame, folded: indexes.length > 0, helpers, children: [] };
  const children = indexes.map((index) => fullOutline(subFrame(frame, index), isOpen, branches));
  return { frame, folded: false, helpers, children };
}

/** The depths of the first frame that a gap in the stack stands for, and of the frame after the gap. */
type Elided = readonly [first: number, next: number];

function elidedIn(top: Frame, { frames: { length } }: Position): Elided | undefined {
  return length - top.depth >= MAX_CHAIN
    ? [top.depth + CHAIN_END, length - CHAIN_END + 1]
    : undefined;
}

/** As `fullOutline`, but kept small at any size: long rows and long chains get gaps. */
export function boundedOutline(
  top: Frame,
  position: Position,
  isOpen: (frame: Frame) => boolean,
  branches = allBranches,
  elided = elidedIn(top, position),
): Outline {
  function outlineOf(frame: Frame, row: number): Outline {
    const { indexes, helpers } = branches(frame);
    if (row === MAX_ROWS || !isOpen(frame))
      return { frame, folded: indexes.length > 0, helpers, children: [] };

    const below = (frame: Frame): Outline => outlineOf(frame, row + 1);
    const live = isOnStack(frame, position) ? position.frames[frame.depth - 1] : undefined;
    if (live && frame.depth === elided?.[0]) {
      return gap(frame, elided[1] - frame.depth, [below(itemAt(position.frames, elided[1] - 1))]);
    }

    const behind = live ? countWhile(indexes, (index) => index < live.index) : 0;
    const first = Math.max(0, Math.min(behind - MAX_SIBLINGS / 2, indexes.length - MAX_SIBLINGS));
    const end = Math.min(first + MAX_SIBLINGS, indexes.length);
    const at = (place: number): Frame => subFrame(frame, itemAt(indexes, place));
    const children = indexes.slice(first, end).map((index) => below(subFrame(frame, index)));
    if (first > 0) children.unshift(gap(at(0), first));
    if (end < indexes.length) children.push(gap(at(end), indexes.length - end));
    return { frame, folded: false, helpers, children };
  }
  return outlineOf(top, 1);
}

/** One node for several siblings. A lone one is no wider than the node that would stand for it. */
function gathered(siblings: readonly Outline[]): readonly Outline[] {
  if (siblings.length < 2) return siblings;
  const skipped = siblings.reduce((sum, sibling) => sum + (sibling.skipped ?? 1), 0);
  return [gap(itemAt(siblings, 0).frame, skipped)];
}

/** Keeps `siblings` calls of each row, around the latest to be entered by a step. */
export function narrowed(outline: Outline, siblings: number, step: bigint): Outline {
  const { children } = outline;
  const kept = Math.min(siblings, children.length);
  const latest = children.findLastIndex(({ frame }) => frame.entered <= step);
  const first = clamp(latest - Math.floor(kept / 2), 0, children.length - kept);
  return {
    ...outline,
    children: [
      ...gathered(children.slice(0, first)),
      ...children.slice(first, first + kept).map((child) => narrowed(child, siblings, step)),
      ...gathered(children.slice(first + kept)),
    ],
  };
}

/** How many nodes `fullOutline` would have. Counting stops soon after `limit`. */
export function countShown(
  frame: Frame,
  isOpen: (frame: Frame) => boolean,
  limit: number,
  branches = allBranches,
): number {
  let count = 1;
  for (const index of isOpen(frame) ? branches(frame).indexes : []) {
    if (count > limit) break;
    count += countShown(subFrame(frame, index), isOpen, limit - count, branches);
  }
  return count;
}
