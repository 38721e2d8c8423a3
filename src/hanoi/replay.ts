import { itemAt } from '../trace/lists';
import { bestMove, brokenRule, fewestMoves, towersFrom } from './rules';
import type { BrokenRule, Move, Peg, StatedMove, Task, Towers } from './rules';

/** Moves in order. An array is one; a long list can keep itself more compactly. */
export interface MoveList {
  readonly length: number;
  at(index: number): StatedMove | undefined;
}

export type Verdict = 'optimal' | 'solved' | 'unfinished' | 'illegal';

/** Moves count from 1. Judging stops at the first illegal move. */
export interface Diagnosis {
  readonly verdict: Verdict;
  /** The first move off the shortest path. Past that path's end, none is expected. */
  readonly detour?: { readonly move: number; readonly expected: Move | undefined };
  /** The first legal move that names another disk than it takes. */
  readonly wrongDisk?: { readonly move: number; readonly named: number; readonly taken: number };
  readonly illegal?: { readonly move: number; readonly broken: BrokenRule };
}

export interface Replay {
  readonly diagnosis: Diagnosis;
  /** From the first illegal move on, the towers stay as they were before it. */
  towersAfter(moves: number): Towers;
}

/** Few enough moves to redo within a step, many enough to keep millions of moves small. */
const CHECKPOINT_SPACING = 512;

class Board {
  readonly pegOfDisk: Uint8Array;
  readonly towers: [number[], number[], number[]];

  constructor(pegOfDisk: Uint8Array) {
    this.pegOfDisk = pegOfDisk.slice();
    const [left, middle, right] = towersFrom(pegOfDisk);
    this.towers = [[...left], [...middle], [...right]];
  }

  /** Makes a move that is known to be legal, and gives the disk it took. */
  make(move: StatedMove | undefined): number {
    const { from, to } = move as { from: Peg; to: Peg };
    const disk = this.towers[from].pop() as number;
    this.towers[to].push(disk);
    this.pegOfDisk[disk - 1] = to;
    return disk;
  }
}

/** Plays moves from the start, and judges them. */
export function replay(task: Task, moves: MoveList): Replay {
  const board = new Board(new Uint8Array(task.disks).fill(task.from));
  const checkpoints = [board.pegOfDisk.slice()];
  let detour: Diagnosis['detour'];
  let wrongDisk: Diagnosis['wrongDisk'];
  let illegal: Diagnosis['illegal'];

  for (let move = 1; move <= moves.length; move++) {
    const stated = moves.at(move - 1) as StatedMove;
    if (!detour) {
      const expected = bestMove(board.pegOfDisk, task.to);
      const same = expected && expected.from === stated.from && expected.to === stated.to;
      if (!same) detour = { move, expected };
    }
    const broken = brokenRule(board.towers, stated);
    if (broken) {
      illegal = { move, broken };
      break;
    }
    const taken = board.make(stated);
    if (!wrongDisk && stated.disk !== undefined && stated.disk !== taken) {
      wrongDisk = { move, named: stated.disk, taken };
    }
    if (move % CHECKPOINT_SPACING === 0) checkpoints.push(board.pegOfDisk.slice());
  }

  function verdict(): Verdict {
    if (illegal) return 'illegal';
    if (board.towers[task.to].length < task.disks) return 'unfinished';
    return BigInt(moves.length) === fewestMoves(task.disks) ? 'optimal' : 'solved';
  }

  return {
    diagnosis: { verdict: verdict(), detour, wrongDisk, illegal },
    towersAfter(wanted) {
      const count = Math.min(wanted, illegal ? illegal.move - 1 : moves.length);
      const checkpoint = Math.floor(count / CHECKPOINT_SPACING);
      const redone = new Board(itemAt(checkpoints, checkpoint));
      for (let index = checkpoint * CHECKPOINT_SPACING; index < count; index++) {
        redone.make(moves.at(index));
      }
      return redone.towers;
    },
  };
}
