import type { Reader } from '../../subjects/reader';
import type { Run } from '../../subjects/run';
import { seek } from '../../trace/position';

/** Within this many moves, a disk has gone each of the six ways between the pegs. */
const ALL_WAYS = 15;

/** Of an output of moves, lines that are as long as any. Other output has no such few. */
export function sampleLines({ trace, subject }: Run, wording: Reader['moveWording']): string[] {
  if (!subject.moves) return [];
  const end = seek(trace, trace.root.totals.steps);
  const count = subject.output.countBy(end);
  const first = Array.from({ length: ALL_WAYS }, (_, index) => BigInt(index + 1));
  // The middle move is the largest disk's, and the last has the largest number.
  return [...first, (count + 1n) / 2n, count]
    .filter((line) => line > 0n && line <= count)
    .map((line) => subject.output.textOf(line, () => end, wording));
}
