import { scaleToFit } from '../../drawing/fitting';
import { boundedOutline, isOnStack, type Outline } from '../../drawing/outline';
import type { Size } from '../../drawing/towers';
import { layOutTree, type TreeLayout } from '../../drawing/tree';
import { ROW_HEIGHT } from '../../drawing/tree-sizes';
import { clamp, itemAt } from '../../trace/lists';
import type { Frame, Position } from '../../trace/position';
import { CATALOGUES } from '../../wording';
import type { Job } from '../format';
import { showsSubCalls, wholeLayout } from './scene';

/** The ways to draw a path, from the widest to the narrowest. */
const WAYS = [
  { short: false, siblings: Infinity },
  { short: true, siblings: Infinity },
  { short: true, siblings: 3 },
  { short: true, siblings: 1 },
];

/** One node for several siblings. A lone one is no wider than the node that would stand for it. */
function gathered(siblings: readonly Outline[]): readonly Outline[] {
  if (siblings.length < 2) return siblings;
  const skipped = siblings.reduce((sum, sibling) => sum + (sibling.skipped ?? 1), 0);
  return [{ frame: itemAt(siblings, 0).frame, folded: false, skipped, children: [] }];
}

/** Keeps `siblings` calls of each row, around the latest to be entered. */
function narrowed(outline: Outline, siblings: number, step: bigint): Outline {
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

/**
 * Lays out a job's tree so that a room holds all of it unshrunk: the whole tree, or else the path
 * to the running call, with nodes that count the siblings and the outer calls that do not fit.
 */
export function treeFitter(job: Job, room: Size): (position: Position) => TreeLayout {
  const { run, frame: top, levels } = job;
  const words = CATALOGUES[job.language];
  const fits = ({ bounds }: TreeLayout): boolean => scaleToFit(bounds, room) >= 1;
  const whole = wholeLayout(job, room.width);
  if (whole && fits(whole)) return () => whole;

  return (position) => {
    const path = position.frames.slice(top.depth - 1, top.depth - 1 + levels);
    const isOpen = (frame: Frame): boolean =>
      showsSubCalls(job, frame) && isOnStack(frame, position);
    const rows = Math.ceil(room.height / ROW_HEIGHT);
    for (let skipped = Math.max(path.length - rows, 0); ; skipped++) {
      const inner = boundedOutline(itemAt(path, skipped), position, isOpen);
      const outline = skipped ? { frame: top, folded: false, skipped, children: [inner] } : inner;
      for (const way of WAYS) {
        const shown = narrowed(outline, way.siblings, position.step);
        const layout = layOutTree(run, shown, way.short, words);
        if (fits(layout) || (skipped === path.length - 1 && way === WAYS.at(-1))) return layout;
      }
    }
  };
}
