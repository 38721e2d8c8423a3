import type { MoveIndex } from './moves';
import type { BrokenRule, Move, PegNames, StatedMove } from './rules';
import type { Variant } from './variant';

interface AtMove {
  readonly move: bigint;
  readonly stated: StatedMove;
  readonly pegs: PegNames;
}

/** Why a move takes another disk than it names. */
export type WrongDiskCause = 'silent-base' | 'buried' | 'elsewhere';

/** Something wrong with a move, and the step that makes it. */
export type MoveFinding = { readonly step: bigint } & (
  | ({ readonly kind: 'detour'; readonly expected: Move | undefined } & AtMove)
  | ({
      readonly kind: 'wrong-disk';
      readonly named: number;
      readonly taken: number;
      readonly cause: WrongDiskCause;
    } & AtMove)
  | ({ readonly kind: 'illegal'; readonly broken: BrokenRule } & AtMove)
);

/**
 * The first detour, wrong disk and illegal move, in the order of their moves and then of their
 * gravity. The `variant` that made them may show a cause.
 */
export function moveFindings(moves: MoveIndex, variant?: Variant): MoveFinding[] {
  const { detour, wrongDisk, illegal } = moves.diagnosis;
  const at = (number: number): AtMove & { step: bigint } => {
    const move = BigInt(number);
    return { move, step: moves.stepOf(move), stated: moves.at(move), pegs: moves.task.pegs };
  };
  const findings: MoveFinding[] = [];
  if (detour) findings.push({ kind: 'detour', ...at(detour.move), expected: detour.expected });
  if (wrongDisk) {
    const { named, taken } = wrongDisk;
    const place = at(wrongDisk.move);
    const buried = moves
      .towersAfter(place.move - 1n)
      .some((tower) => tower.includes(named) && tower.includes(taken));
    // With the move before the calls, no call for n = 1 has run yet, so it cannot be to blame.
    const silent = variant?.base === 'silent' && variant.place !== 'before' && taken === 1;
    const cause = buried ? (silent ? 'silent-base' : 'buried') : 'elsewhere';
    findings.push({ kind: 'wrong-disk', ...place, named, taken, cause });
  }
  if (illegal) findings.push({ kind: 'illegal', ...at(illegal.move), broken: illegal.broken });
  return findings.sort((one, other) => Number(one.move - other.move));
}
