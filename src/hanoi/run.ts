import type { Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { solverMoves, type MoveIndex } from './moves';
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
}

export function openTrace(trace: Trace<Source>): Run {
  if (trace.source.kind === 'program') return { trace };
  const { setup } = trace.source;
  return { trace, setup, moves: solverMoves(trace, setup) };
}

export function runSolver(setup: Setup): Run {
  return openTrace(solve(setup));
}
