import { invocationOf, partAt, resumeSite } from '../hanoi/frames';
import type { PegNames } from '../hanoi/rules';
import type { Run } from '../hanoi/run';
import type { Setup } from '../hanoi/setup';
import { argumentsFor, goalOf, type Goal } from '../hanoi/solver';
import { isCorrect } from '../hanoi/variant';
import { callText } from '../trace/model';
import { latestStep, runningFrame, type Position } from '../trace/position';
import type { Catalogue, NamedGoal } from './catalogue';

export function nameGoal(pegs: PegNames, { n, from, to, aux }: Goal): NamedGoal {
  return { n, from: pegs[from], to: pegs[to], aux: pegs[aux] };
}

function narrateTest(setup: Setup, n: number, words: Catalogue['narration']): string {
  switch (setup.variant.base) {
    case 'guards':
      return n > 1 ? words.guardHolds(n) : words.guardFails;
    case 'zero':
      return n === 0 ? words.baseEmpty : words.notBase(n, 0);
    case 'silent':
      return n === 1 ? words.baseSilent : words.notBase(n, 1);
    default:
      return n === 1 ? words.baseMoves : words.notBase(n, 1);
  }
}

function narrateSolver(run: Run, setup: Setup, position: Position, catalogue: Catalogue): string {
  const words = catalogue.narration;
  const frame = runningFrame(position);
  const caller = position.frames.at(-2);
  const call = callText(frame.call);
  const goal = nameGoal(setup.pegs, goalOf(setup, frame.call));
  // A mistaken variant is only described: the reasons given for the right one would be false.
  const correct = isCorrect(setup.variant);
  const invocation = invocationOf(setup, frame);
  if (invocation) {
    const next = callText({ name: frame.call.name, args: argumentsFor(setup, invocation.goal) });
    const purpose = correct && invocation.goal.n > 0 ? invocation.part : 'plain';
    return words.invoke[purpose](next, nameGoal(setup.pegs, invocation.goal), goal.n);
  }
  switch (latestStep(frame).kind) {
    case 'call':
      return caller ? words.enter(call, goal) : words.start(goal);
    case 'test':
      return narrateTest(setup, goal.n, words);
    case 'move':
      return words[correct && goal.n > 1 ? 'moveFreed' : 'move'](position.outputs, goal);
    default: {
      if (!caller) return correct ? words.solved(goal, position.outputs) : words.ended(call);
      const part = partAt(resumeSite(run, caller));
      const resumesAt = part === undefined || part === 'base' ? 'end' : part;
      return words.resume(call, callText(caller.call), resumesAt);
    }
  }
}

/** One sentence that says what a step does, and why. */
export function narrate(run: Run, position: Position, words: Catalogue): string {
  if (!run.setup || position.frames.length === 0) return words.narration.nothingToMove;
  return narrateSolver(run, run.setup, position, words);
}
