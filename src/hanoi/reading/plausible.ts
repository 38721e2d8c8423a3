import type { CallEvidence } from './call';
import { STRAY, UNSTATED, type Found } from './found';
import { areUsualNumbers } from './weigh';
import { isNumber } from './tokens';
import { isFullLength, THREE_DISKS, TWO_DISKS, type Trial } from './trial';

/** The share of moves that must go between two different pegs, and that must be legal. */
const SOUND_SHARE = { asked: 0.5, unasked: 0.8 };
const LEGAL_SHARE = 0.9;

/**
 * Whether what was found is Hanoi at all. A text that someone gave as a list of moves gets the
 * benefit of the doubt; the output of a program, which comes with its `call`, does not.
 */
export function isHanoi(found: Found, trial: Trial, ignored: number, call?: CallEvidence): boolean {
  const { names, from, to } = found;
  const count = to.length;
  if (found.disks !== undefined) return !call || count >= TWO_DISKS || call.disks !== undefined;
  if (count >= THREE_DISKS && trial.shortest === count) return true;
  const isNumbered = names.every(isNumber);
  if (isNumbered && !areUsualNumbers(names) && call?.disks === undefined) return false;
  const isLegal = trial.legal >= LEGAL_SHARE * count;
  if (from[0] === UNSTATED && (isNumbered ? trial.shortest < count : names.length < 3))
    return false;
  const sound = to.filter(
    (peg, index) => peg !== STRAY && from[index] !== STRAY && from[index] !== peg,
  ).length;
  if (!call)
    return (
      sound >= SOUND_SHARE.asked * count &&
      (count >= TWO_DISKS || trial.legal > 0) &&
      (count >= TWO_DISKS || ignored <= THREE_DISKS)
    );
  const isSound = sound >= SOUND_SHARE.unasked * count;
  // A base case that prints nothing halves the list.
  const fitsCall = [1, 2].some((share) => (count + 1) * share === 2 ** (call.disks ?? 0));
  if (call.disks !== undefined && (!isNumbered || (isSound && fitsCall))) return true;
  if (count < THREE_DISKS)
    return count === TWO_DISKS && trial.shortest === count && (!isNumbered || found.disk[1] === 2);
  return isSound && (isLegal || isFullLength(count));
}
