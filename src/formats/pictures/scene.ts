import { wholeTree } from '../../drawing/fitting';
import { boundedOutline, isOnStack } from '../../drawing/outline';
import { layOutTree, type TreeLayout } from '../../drawing/tree';
import type { Frame, Position } from '../../trace/position';
import { CATALOGUES } from '../../wording';
import type { Job } from '../format';

/** Whether a frame's sub-calls are among the levels that a job keeps. */
export function showsSubCalls({ frame: top, levels }: Job, frame: Frame): boolean {
  return frame.depth - top.depth + 1 < levels;
}

/** All the levels that a job keeps, if they fit the width. */
export function wholeLayout(job: Job, width: number): TreeLayout | undefined {
  const isOpen = (frame: Frame): boolean => showsSubCalls(job, frame);
  return wholeTree(job.run, job.frame, width, isOpen, CATALOGUES[job.language]);
}

/** The job's tree with only the path to the running call open. */
export function pathLayout(job: Job, position: Position): TreeLayout {
  const isOpen = (frame: Frame): boolean => showsSubCalls(job, frame) && isOnStack(frame, position);
  return layOutTree(
    job.run,
    boundedOutline(job.frame, position, isOpen),
    false,
    CATALOGUES[job.language],
  );
}
