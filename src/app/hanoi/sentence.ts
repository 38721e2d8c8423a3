import { fewestMoves, sparePeg } from '../../hanoi/rules';
import { nameGoal } from '../../subjects/solver/narration';
import type { Catalogue } from '../../wording';
import { explainRule } from '../../wording/explain-finding';
import type { Puzzle } from './puzzle.svelte';

/** What the player most needs to hear just now. */
export function sentenceFor(puzzle: Puzzle, catalogue: Catalogue): string {
  const [{ task, made }, { refused, lifted }, hint] = [puzzle.game, puzzle.hand, puzzle.hint];
  const { pegs, disks } = task;
  const words = catalogue.puzzle;
  if (disks === 0) return catalogue.narration.nothingToMove;
  if (refused) return explainRule(refused, pegs, catalogue);
  if (hint) {
    const { move, goal } = hint;
    const named = { disk: move.disk, from: pegs[move.from], to: pegs[move.to] };
    const purpose = nameGoal(pegs, { ...goal, n: goal.disk, aux: sparePeg(goal.from, goal.to) });
    const advice =
      move.disk === goal.disk ? words.hintDirect(named) : words.hintToward(named, purpose);
    return `${advice} ${words.remaining(hint.remaining)}`;
  }
  const held = lifted === undefined ? undefined : puzzle.towers[lifted].at(-1);
  if (held !== undefined) return words.holding(held);
  if (!puzzle.solved) return words.task(disks, pegs[task.to]);
  const [count, fewest] = [BigInt(made.length), fewestMoves(disks)];
  return count === fewest
    ? words.perfect(made.length)
    : catalogue.diagnosis.verdicts.solved(count, fewest);
}
