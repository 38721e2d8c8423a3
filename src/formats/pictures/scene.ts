import { boundedOutline, isOnStack } from '../../drawing/outline';
import { layOutTree, type TreeLayout } from '../../drawing/tree';
import type { Frame, Position } from '../../trace/position';
import { CATALOGUES } from '../../wording';
import type { Job } from '../format';

/** Whether a frame's sub-calls are among the levels that a job keeps. */
export function showsSubCalls({ frame: top, levels }: Job, frame: Frame): boolean {
  return frame.depth - top.depth + 1 < levels;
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
