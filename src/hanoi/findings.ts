import { memoised } from '../trace/lists';
import { runawayOf, type Runaway } from '../trace/runaway';
import type { MoveIndex } from './moves';
import type { BrokenRule, Move, PegNames, StatedMove } from './rules';
import { runSolver, type Run } from './run';
import { MAX_MISTAKEN_DISKS, type Setup } from './setup';

interface AtMove {
  readonly move: bigint;
  readonly stated: StatedMove;
  readonly pegs: PegNames;
}

/** Why a move takes another disk than it names. */
export type WrongDiskCause = 'silent-base' | 'buried' | 'elsewhere';

/** Something wrong with a run, and the step that shows it. */
export type Finding = { readonly step: bigint } & (
  | ({ readonly kind: 'detour'; readonly expected: Move | undefined } & AtMove)
  | ({
      readonly kind: 'wrong-disk';
      readonly named: number;
      readonly taken: number;
      readonly cause: WrongDiskCause;
    } & AtMove)
  | ({ readonly kind: 'illegal'; readonly broken: BrokenRule } & AtMove)
  // A user's program may only be deeper than the limit; the solver is known never to end.
  | ({ readonly kind: 'runaway'; readonly mayEnd: boolean } & Runaway)
);

function moveFindings(moves: MoveIndex, setup: Setup | undefined): Finding[] {
  const { detour, wrongDisk, illegal } = moves.diagnosis;
  const at = (number: number): AtMove & { step: bigint } => {
    const move = BigInt(number);
    return { move, step: moves.stepOf(move), stated: moves.at(move), pegs: moves.task.pegs };
  };
  const findings: Finding[] = [];
  if (detour) findings.push({ kind: 'detour', ...at(detour.move), expected: detour.expected });
  if (wrongDisk) {
    const { named, taken } = wrongDisk;
    const place = at(wrongDisk.move);
    const buried = moves
      .towersAfter(place.move - 1n)
      .some((tower) => tower.includes(named) && tower.includes(taken));
    // With the move before the calls, no call for n = 1 has run yet, so it cannot be to blame.
    const silent =
      setup?.variant.base === 'silent' && setup.variant.place !== 'before' && taken === 1;
    const cause = buried ? (silent ? 'silent-base' : 'buried') : 'elsewhere';
    findings.push({ kind: 'wrong-disk', ...place, named, taken, cause });
  }
  if (illegal) findings.push({ kind: 'illegal', ...at(illegal.move), broken: illegal.broken });
  return findings;
}

/** The first detour, wrong disk and illegal move, and runaway recursion: whichever the run has. */
export const findingsOf = memoised(({ trace, moves, setup }: Run): readonly Finding[] => {
  const findings = moves ? moveFindings(moves, setup) : [];
  const runaway = runawayOf(trace);
  const step = trace.root.totals.steps;
  if (runaway) findings.push({ kind: 'runaway', step, mayEnd: !setup, ...runaway });
  return findings;
});

/** Whether a run does all that it should, and nothing else. */
export function isFlawless(run: Run): boolean {
  const solved = (run.moves?.diagnosis.verdict ?? 'optimal') === 'optimal';
  return solved && run.trace.ending.reason === 'finished' && findingsOf(run).length === 0;
}

/** The fewest disks for which a variant goes wrong. */
export function smallestFailure(setup: Setup): number | undefined {
  for (let disks = 1; disks <= MAX_MISTAKEN_DISKS; disks++) {
    if (!isFlawless(runSolver({ ...setup, disks }))) return disks;
  }
  return undefined;
}
