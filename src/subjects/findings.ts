import { runawayOf } from '../analysis/runaway';
import { fewestMoves } from '../hanoi/rules';
import type { Trace } from '../trace/model';
import type { Catalogue } from '../wording';
import type { Finding } from '../wording/explain-finding';
import type { Run } from './run';

export function runawayFindings(trace: Trace): Finding[] {
  const runaway = runawayOf(trace);
  return runaway ? [{ kind: 'runaway', step: trace.root.totals.steps, ...runaway }] : [];
}

/** What a run's moves come to. An illegal list has none, since its last finding says it all. */
export function verdictOf({ subject: { moves } }: Run, words: Catalogue): string | undefined {
  if (!moves || moves.diagnosis.verdict === 'illegal') return undefined;
  return words.diagnosis.verdicts[moves.diagnosis.verdict](
    moves.count,
    fewestMoves(moves.task.disks),
  );
}

/** Whether a run does all that it should, and nothing else. */
export function isFlawless({ trace, subject: { moves, findings } }: Run): boolean {
  const solved = (moves?.diagnosis.verdict ?? 'optimal') === 'optimal';
  return solved && trace.ending.reason === 'finished' && findings.length === 0;
}
