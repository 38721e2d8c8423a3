import { invocationOf, partAt, resumeSite } from '../../hanoi/frames';
import type { MoveIndex } from '../../hanoi/moves';
import type { PegNames } from '../../hanoi/rules';
import type { Setup } from '../../hanoi/setup';
import { argumentsFor, goalOf, type Goal } from '../../hanoi/solver';
import { isCorrect } from '../../hanoi/variant';
import { callText } from '../../trace/text';
import { latestStep, runningFrame, type Frame, type Position } from '../../trace/position';
import type { Catalogue, NamedGoal } from '../../wording/catalogue';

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

export function narrateStep(
  setup: Setup,
  position: Position,
  catalogue: Catalogue,
  moves: MoveIndex,
): string {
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
    case 'move': {
      const illegal = moves.diagnosis.illegal?.move ?? Infinity;
      if (position.outputs > illegal)
        return catalogue.diagnosis.unjudged(position.outputs, illegal);
      const { from } = goalOf(setup, frame.call);
      const taken = correct ? goal.n : moves.towersAfter(position.outputs - 1n)[from].at(-1);
      if (taken !== undefined && taken !== goal.n)
        return words.moveMisnamed(position.outputs, goal, taken);
      return words[correct && goal.n > 1 ? 'moveFreed' : 'move'](position.outputs, goal);
    }
    default: {
      if (!caller) return correct ? words.solved(goal, position.outputs) : words.ended(call);
      const part = partAt(resumeSite(setup, caller));
      const resumesAt = part === undefined || part === 'base' ? 'end' : part;
      return words.resume(call, callText(caller.call), resumesAt);
    }
  }
}

export function narrateBlock(setup: Setup, frame: Frame, { narration }: Catalogue): string {
  const goal = nameGoal(setup.pegs, goalOf(setup, frame.call));
  const call = callText(frame.call);
  const moves = frame.call.totals.outputs;
  if (!isCorrect(setup.variant)) return narration.blockUntrusted(call, moves);
  return goal.n === 0 ? narration.baseEmpty : narration.block(call, goal);
}
