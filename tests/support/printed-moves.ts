import { openMoveList } from '../../src/subjects/opening';
import type { Run } from '../../src/subjects/run';

/** What `impera check --json` would say of a run, in the oracle's terms. */
export function resultIn({ subject: { moves } }: Run) {
  if (!moves) return undefined;
  const { task, diagnosis, count } = moves;
  return {
    verdict: diagnosis.verdict,
    firstDetour: diagnosis.detour?.move ?? null,
    firstIllegal: diagnosis.illegal?.move ?? null,
    firstWrongDisk: diagnosis.wrongDisk?.move ?? null,
    task: `${task.disks} ${task.pegs[task.from]} ${task.pegs[task.to]}`,
    count: Number(count),
  };
}

export const resultOf = (text: string, corrections = {}) =>
  resultIn(openMoveList(text, corrections));
