import { itemAt } from '../trace/lists';
import { bestMove, fewestMoves, sparePeg, type Move, type Peg, type Task } from './rules';

export interface Hint {
  readonly move: Move;
  /** The move of the largest disk that is not yet on the target. Everything else is for its sake. */
  readonly goal: Move;
  /** How many moves the shortest way still takes, this one included. */
  readonly remaining: bigint;
}

/** A game of the puzzle. All its moves are legal. */
export interface Game {
  readonly task: Task;
  readonly made: readonly Move[];
  /** The moves that were taken back, in the order in which they would be made again. */
  readonly undone: readonly Move[];
}

/** The peg of each disk, from disk 1 up, after some legal moves. */
export function placeDisks({ disks, from }: Task, moves: readonly Move[]): Peg[] {
  const pegOfDisk = Array<Peg>(disks).fill(from);
  for (const { disk, to } of moves) pegOfDisk[disk - 1] = to;
  return pegOfDisk;
}

/** The best move from any legal position, unless the puzzle is solved. */
export function hintFor(pegOfDisk: readonly Peg[], target: Peg): Hint | undefined {
  const move = bestMove(pegOfDisk, target);
  if (!move) return undefined;
  const largest = pegOfDisk.findLastIndex((peg) => peg !== target) + 1;
  let remaining = 0n;
  for (let disk = largest, to = target; disk >= 1; disk--) {
    const from = itemAt(pegOfDisk, disk - 1);
    if (from === to) continue;
    // Its own move, and then the tower of all the smaller disks must follow it.
    remaining += 1n + fewestMoves(disk - 1);
    to = sparePeg(from, to);
  }
  return {
    move,
    goal: { disk: largest, from: itemAt(pegOfDisk, largest - 1), to: target },
    remaining,
  };
}
