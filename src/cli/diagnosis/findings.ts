// A run's findings, under the names that the command gives them.
import { verdictOf } from '../../subjects/findings';
import { USUAL_LISTING } from '../../subjects/reader';
import type { Run } from '../../subjects/run';
import type { Call } from '../../trace/model';
import { latestStep, runningFrame, seek } from '../../trace/position';
import type { Catalogue } from '../../wording';
import { explainFinding, type Finding, type ProgramFinding } from '../../wording/explain-finding';

/** A finding in its place, and in words. */
export interface Placed {
  readonly kind: ProgramFinding['kind'] | 'wrong-move';
  readonly step: bigint;
  readonly line: number;
  readonly call: Call;
  readonly message: string;
  /** The call is wrong, but the mistake may be in one under it. */
  readonly located?: false;
}

function placeAt({ trace, subject }: Run, step: bigint): Pick<Placed, 'step' | 'line' | 'call'> {
  const frame = runningFrame(seek(trace, step));
  const line = subject.sheet(USUAL_LISTING).lineOf(latestStep(frame).site);
  return { step, line, call: frame.call };
}

export function placed(run: Run, finding: Finding, words: Catalogue): Placed {
  const message = explainFinding(finding, words);
  if ('explain' in finding) {
    const { kind, step, line, call } = finding;
    return { kind, step, line, call, message };
  }
  // The solver's n falls with every call, so it never repeats one.
  const kind = finding.kind === 'runaway' ? 'base-missed' : 'wrong-move';
  return { kind, ...placeAt(run, finding.step), message };
}

/** A tower that a finished run leaves off its target has no move to blame, so its last stands in. */
function unfinishedTower(run: Run, words: Catalogue): Placed[] {
  const { moves } = run.subject;
  const message = verdictOf(run, words);
  if (moves?.diagnosis.verdict !== 'unfinished' || !message) return [];
  if (run.trace.ending.reason !== 'finished') return [];
  const step = moves.count > 0n ? moves.stepOf(moves.count) : run.trace.root.totals.steps;
  return [{ kind: 'wrong-move', ...placeAt(run, step), message }];
}

/** As for `impera check`, a longer way that solves the puzzle is no mistake. */
export function findingsIn(run: Run, words: Catalogue): Placed[] {
  const { findings, moves } = run.subject;
  const isSolved = moves?.diagnosis.verdict === 'solved';
  const own = findings.filter(({ kind }) => kind !== 'detour' || !isSolved);
  return [...own.map((finding) => placed(run, finding, words)), ...unfinishedTower(run, words)];
}
