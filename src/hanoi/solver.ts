import { makeCall, type Call, type Step, type Trace, type Variables } from '../trace/model';
import { outputAt, type Position } from '../trace/position';
import { DepthLimit, Recorder } from '../trace/recorder';
import { sparePeg, type Move, type Peg } from './rules';
import type { Setup } from './setup';
import type { NamedMove } from './template';
import { isTwoPeg, parametersOf, partsOf, type Role, type SolverSite } from './variant';

export interface SolverSource {
  readonly kind: 'solver';
  readonly setup: Setup;
}

const FUNCTION_NAME = 'hanoi';

/** What one call is asked to do. */
export interface Goal extends Readonly<Record<Role, Peg>> {
  readonly n: number;
}

export function argumentsFor({ variant, pegs }: Setup, goal: Goal): Variables {
  const args: Record<string, number | string> = { n: goal.n };
  for (const role of parametersOf(variant)) args[role] = pegs[goal[role]];
  return args;
}

/** The goal of one of the solver's calls. */
export function goalOf({ pegs }: Setup, { args }: Call): Goal {
  const from = pegs.indexOf(String(args.from)) as Peg;
  const to = pegs.indexOf(String(args.to)) as Peg;
  return { n: Number(args.n), from, to, aux: sparePeg(from, to) };
}

/** The move that one of the solver's steps makes, if it makes one. */
export function moveIn({ output }: Step): NamedMove | undefined {
  return output as NamedMove | undefined;
}

/** The move that the solver has just made at a position. */
export function moveAt(position: Position): NamedMove {
  return outputAt(position) as NamedMove;
}

export function moveOf({ pegs }: Setup, { disk, from, to }: NamedMove): Move {
  return { disk, from: pegs.indexOf(from) as Peg, to: pegs.indexOf(to) as Peg };
}

/** The goal that a call passes to its first or its second sub-call. */
export function subGoal({ variant }: Setup, goal: Goal, part: 'first' | 'second'): Goal {
  const { from, to, aux } = variant[part];
  return { n: goal.n - 1, from: goal[from], to: goal[to], aux: goal[aux] };
}

/** Runs the solver that the setup's variant describes, and records it. */
export function solve(setup: Setup, recorder = new Recorder({ share: true })): Trace<SolverSource> {
  const { variant, pegs } = setup;

  function passes(site: SolverSite, outcome: boolean): boolean {
    recorder.step({ kind: 'test', site });
    return outcome;
  }

  function move(site: SolverSite, { n, from, to }: Goal): void {
    recorder.step({ kind: 'move', site, output: { disk: n, from: pegs[from], to: pegs[to] } });
  }

  function hanoi(goal: Goal): void {
    recorder.call(FUNCTION_NAME, argumentsFor(setup, goal), 'enter', (): SolverSite => {
      const hasBaseTest = variant.base !== 'none' && !isTwoPeg(variant);
      if (hasBaseTest && passes('base-test', goal.n === (variant.base === 'zero' ? 0 : 1))) {
        if (variant.base === 'one') move('base-move', goal);
        return 'base-return';
      }
      for (const part of partsOf(variant)) {
        if (part === 'move') {
          move('move', goal);
        } else if (!isTwoPeg(variant) || passes(`${part}-test`, goal.n > 1)) {
          recorder.step({ kind: 'invoke', site: `${part}-call` });
          hanoi(subGoal(setup, goal, part));
        }
      }
      return 'end';
    });
  }

  const source: SolverSource = { kind: 'solver', setup };
  const { disks, from, to } = setup;
  const goal = { n: disks, from, to, aux: sparePeg(from, to) };
  if (disks === 0) {
    const args = argumentsFor(setup, goal);
    const root = makeCall({ name: FUNCTION_NAME, args }, [], { end: 'returned' });
    return { source, root, ending: { reason: 'finished' } };
  }
  try {
    hanoi(goal);
    return { source, root: recorder.finish(), ending: { reason: 'finished' } };
  } catch (error) {
    if (!(error instanceof DepthLimit)) throw error;
    return { source, root: recorder.finish(), ending: { reason: 'depth-limit' } };
  }
}
