import { isCall, type Trace, type Variables } from '../trace/model';
import { outputAt, seekOutput, type Position } from '../trace/position';
import { forEachStep } from '../trace/walk';
import { replay, type Diagnosis, type MoveList, type Replay } from './replay';
import { towersFrom, type Move, type StatedMove, type Task, type Towers } from './rules';
import type { Setup } from './setup';
import { goalOf, moveOf } from './solver';
import { isCorrect } from './variant';

/** The index between a run's moves and its steps. Moves count from 1. */
export interface MoveIndex {
  readonly task: Task;
  readonly count: bigint;
  readonly diagnosis: Diagnosis;
  /** How many moves have been made, this step's included. */
  madeBy(position: Position): bigint;
  stepOf(move: bigint): bigint;
  at(move: bigint): StatedMove;
  towersAfter(moves: bigint): Towers;
}

/**
 * In a correct run a finished call has brought its disks to its target, so the towers follow from
 * the frames on the stack, however many moves came before.
 */
function towersFromStack(setup: Setup, frames: Position['frames']): Towers {
  const pegOfDisk = new Uint8Array(setup.disks).fill(setup.from);
  for (const { call, index } of frames) {
    for (const [place, item] of call.body.slice(0, index + 1).entries()) {
      if (isCall(item)) {
        const { n, to } = goalOf(setup, item);
        if (place < index) pegOfDisk.fill(to, 0, n);
      } else if (item.output !== undefined) {
        const { disk, to } = moveOf(setup, item.output as Variables);
        pegOfDisk[disk - 1] = to;
      }
    }
  }
  return towersFrom(pegOfDisk);
}

function replayOutputs(trace: Trace, setup: Setup): Replay {
  const moves: Move[] = [];
  forEachStep(trace.root, ({ output }) => {
    if (output !== undefined) moves.push(moveOf(setup, output as Variables));
  });
  return replay(setup, moves);
}

/** Each of the solver's outputs is one move. */
export function solverMoves(trace: Trace, setup: Setup): MoveIndex {
  const replayed = isCorrect(setup.variant) ? undefined : replayOutputs(trace, setup);
  return {
    task: setup,
    count: trace.root.totals.outputs,
    diagnosis: replayed?.diagnosis ?? { verdict: 'optimal' },
    madeBy: (position) => position.outputs,
    stepOf: (move) => seekOutput(trace, move).step,
    at: (move) => moveOf(setup, outputAt(seekOutput(trace, move)) as Variables),
    towersAfter: (moves) =>
      replayed?.towersAfter(Number(moves)) ??
      towersFromStack(setup, moves === 0n ? [] : seekOutput(trace, moves).frames),
  };
}

/** Moves that were read from text. Whoever holds the text knows at which steps they fall. */
export function listedMoves(
  { task, moves, replayed }: { task: Task; moves: MoveList; replayed: Replay },
  steps: Pick<MoveIndex, 'madeBy' | 'stepOf'>,
): MoveIndex {
  return {
    ...steps,
    task,
    count: BigInt(moves.length),
    diagnosis: replayed.diagnosis,
    at: (move) => moves.at(Number(move) - 1) as StatedMove,
    towersAfter: (count) => replayed.towersAfter(Number(count)),
  };
}
