import { keepingLast } from '../trace/lists';
import { isCall, type Trace } from '../trace/model';
import { seekOutput, type Position } from '../trace/position';
import { forEachStep } from '../trace/walk';
import { replay, type Diagnosis, type MoveList, type Replay } from './replay';
import { towersFrom, type Peg } from './rules';
import type { Move, StatedMove, Task, Towers } from './rules';
import type { Setup } from './setup';
import { goalOf, moveAt, moveIn, moveOf } from './solver';
import type { NamedMove } from './template';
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
  namedAt(move: bigint): Partial<NamedMove>;
  /** Asked twice, it gives one object, so a step that moves nothing lays out nothing. */
  towersAfter(moves: bigint): Towers;
}

/** A move by its pegs' names. A program's may name no disk, or a peg that does not exist. */
function named({ pegs }: Task, { disk, from, to }: StatedMove): Partial<NamedMove> {
  const nameOf = (peg?: Peg): string | undefined => (peg === undefined ? peg : pegs[peg]);
  return { disk, from: nameOf(from), to: nameOf(to) };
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
      } else {
        const move = moveIn(item);
        if (move) pegOfDisk[move.disk - 1] = moveOf(setup, move).to;
      }
    }
  }
  return towersFrom(pegOfDisk);
}

function replayOutputs(trace: Trace, setup: Setup): Replay {
  const moves: Move[] = [];
  forEachStep(trace.root, (step) => {
    const move = moveIn(step);
    if (move) moves.push(moveOf(setup, move));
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
    at: (move) => moveOf(setup, moveAt(seekOutput(trace, move))),
    namedAt: (move) => moveAt(seekOutput(trace, move)),
    towersAfter: keepingLast(
      (moves) =>
        replayed?.towersAfter(Number(moves)) ??
        towersFromStack(setup, moves === 0n ? [] : seekOutput(trace, moves).frames),
    ),
  };
}

/** Moves that were read from text. Whoever holds the text knows at which steps they fall. */
export function listedMoves(
  { task, moves, replayed }: { task: Task; moves: MoveList; replayed: Replay },
  steps: Pick<MoveIndex, 'madeBy' | 'stepOf'>,
): MoveIndex {
  const at = (move: bigint): StatedMove => moves.at(Number(move) - 1) as StatedMove;
  return {
    ...steps,
    task,
    count: BigInt(moves.length),
    diagnosis: replayed.diagnosis,
    at,
    namedAt: (move) => named(task, at(move)),
    towersAfter: keepingLast((count) => replayed.towersAfter(Number(count))),
  };
}
