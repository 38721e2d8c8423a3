import type { Subject } from '../../subjects/run';
import { countWhile, memoised } from '../../trace/lists';
import type { Site, Span } from '../../trace/model';
import { latestStep, type LiveFrame } from '../../trace/position';
import { isAtNoLine } from '../../trace/top-level';

export interface Resumption {
  readonly site: Site;
  readonly span?: Span;
  readonly frames: number;
}

const tallyOf = memoised<
  Subject,
  { frames: readonly LiveFrame[]; counts: Map<string, Resumption> }
>(() => ({ frames: [], counts: new Map() }));

/**
 * How many of the waiting frames will resume at each place. A step changes only the end of a stack
 * that may be very deep, so only the frames that differ from the last time are counted again.
 */
export function countResumes(subject: Subject, frames: readonly LiveFrame[]): Resumption[] {
  const tally = tallyOf(subject);
  const { frames: last, counts } = tally;
  function add(frame: LiveFrame, change: number): void {
    if (isAtNoLine(frame)) return;
    const [site, { span }] = [subject.resumeSite(frame), latestStep(frame)];
    const key = `${site} ${span}`;
    counts.set(key, { site, span, frames: (counts.get(key)?.frames ?? 0) + change });
  }
  const kept = countWhile(frames, (frame) => frame === last[frame.depth - 1]);
  for (const frame of last.slice(kept)) add(frame, -1);
  for (const frame of frames.slice(kept)) add(frame, 1);
  tally.frames = frames;
  return [...counts.values()].filter(({ frames }) => frames > 0);
}
