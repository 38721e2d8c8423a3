import type { Subject } from '../../subjects/run';
import { countWhile, memoised } from '../../trace/lists';
import type { Site } from '../../trace/model';
import type { LiveFrame } from '../../trace/position';

const tallyOf = memoised<Subject, { frames: readonly LiveFrame[]; counts: Map<Site, number> }>(
  () => ({ frames: [], counts: new Map() }),
);

/**
 * How many of the waiting frames will resume at each site. A step changes only the end of a stack
 * that may be very deep, so only the frames that differ from the last time are counted again.
 */
export function countResumes(subject: Subject, frames: readonly LiveFrame[]): [Site, number][] {
  const tally = tallyOf(subject);
  const { frames: last, counts } = tally;
  function add(frame: LiveFrame, change: number): void {
    const site = subject.resumeSite(frame);
    counts.set(site, (counts.get(site) ?? 0) + change);
  }
  const kept = countWhile(frames, (frame) => frame === last[frame.depth - 1]);
  for (const frame of last.slice(kept)) add(frame, -1);
  for (const frame of frames.slice(kept)) add(frame, 1);
  tally.frames = frames;
  return [...counts].filter(([, count]) => count > 0);
}
