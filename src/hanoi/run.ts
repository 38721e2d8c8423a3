import type { Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import type { Problem } from '../trace/refusal';
import { solverMoves, type MoveIndex } from './moves';
import type { Reading } from './reading';
import type { Setup } from './setup';
import { solve, type SolverSource } from './solver';

export type Source = SolverSource | ProgramSource;

/** A trace, with what it means as Towers of Hanoi. Views and exporters read one of these. */
export interface Run {
  readonly trace: Trace<Source>;
  /** Present if the built-in solver ran. */
  readonly setup?: Setup;
  /** Present if the output is a list of moves. */
  readonly moves?: MoveIndex;
  /** Present if the moves were read from text. */
  readonly reading?: Reading;
  /** Why output that looks like moves cannot be judged without corrections. */
  readonly unread?: Problem;
  /** The trace is the solver's, standing in for the unknown program behind a flawless list. */
  readonly reconstructed?: true;
}

export function solverRun(trace: Trace<Source>, setup: Setup): Run {
  return { trace, setup, moves: solverMoves(trace, setup) };
}

export function runSolver(setup: Setup): Run {
  return solverRun(solve(setup), setup);
}
