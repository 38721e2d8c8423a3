import { fewestMoves } from '../../hanoi/rules';
import type { Catalogue } from '../../wording';
import { asPowerOfTwo, superscript } from '../../wording/numbers';

/** In a correct run every count is a power of two, or one less. */
export function briefCount(count: bigint, words: Catalogue): string {
  const isPower = asPowerOfTwo(count - 1n) !== undefined;
  if (isPower) return `2${superscript(count.toString(2).length - 1)}`;
  return asPowerOfTwo(count) ?? words.number(count);
}

export function countingFormulas(
  disks: number,
  words: Catalogue,
): [base: string, recurrence: string, sum: string] {
  const sum = `T(${disks}) = 2${superscript(disks)} − 1 = ${words.number(fewestMoves(disks))}`;
  return ['T(1) = 1', 'T(n) = 2·T(n−1) + 1', sum];
}
