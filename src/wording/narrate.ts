import { findingsOf } from '../hanoi/findings';
import { invocationOf, partAt, resumeSite } from '../hanoi/frames';
import type { PegNames } from '../hanoi/rules';
import type { Run } from '../hanoi/run';
import type { Setup } from '../hanoi/setup';
import { argumentsFor, goalOf, type Goal } from '../hanoi/solver';
import { isCorrect } from '../hanoi/variant';
import { callText, isCall } from '../trace/model';
import { latestStep, runningFrame, type Frame, type Position } from '../trace/position';
import type { Catalogue, NamedGoal } from './catalogue';
import { explainFinding } from './explain-finding';

/** More would not be one sentence; the stack shows them all. */
const MAX_NARRATED_CHANGES = 3;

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
    case 'move': {
      const illegal = run.moves?.diagnosis.illegal?.move ?? Infinity;
      if (position.outputs > illegal)
        return catalogue.diagnosis.unjudged(position.outputs, illegal);
      return words[correct && goal.n > 1 ? 'moveFreed' : 'move'](position.outputs, goal);
    }
    default: {
      if (!caller) return correct ? words.solved(goal, position.outputs) : words.ended(call);
      const part = partAt(resumeSite(run, caller));
      const resumesAt = part === undefined || part === 'base' ? 'end' : part;
      return words.resume(call, callText(caller.call), resumesAt);
    }
  }
}

function narrateBlock(setup: Setup, frame: Frame, { narration }: Catalogue): string {
  const goal = nameGoal(setup.pegs, goalOf(setup, frame.call));
  const call = callText(frame.call);
  const moves = frame.call.totals.outputs;
  if (!isCorrect(setup.variant)) return narration.blockUntrusted(call, moves);
  return goal.n === 0 ? narration.baseEmpty : narration.block(call, goal);
}

function narrateProgram(position: Position, { narration: { program } }: Catalogue): string {
  const frame = runningFrame(position);
  const caller = position.frames.at(-2);
  const { kind, site, output, locals, globals } = latestStep(frame);
  const call = callText(frame.call);
  const result = frame.call.result === undefined ? undefined : String(frame.call.result);
  if (kind === 'call') return caller ? program.enter(call, frame.depth) : program.start;
  if (kind === 'return') {
    if (frame.call.end === 'threw') return program.threw(call, result ?? '');
    return caller ? program.returned(call, result, Number(latestStep(caller).site)) : program.end;
  }
  const line = Number(site);
  if (typeof output === 'string') return program.printed(line, output.trim());
  const changes = Object.entries({ ...globals, ...locals }).filter(([, value]) => value !== null);
  const settings = changes
    .slice(0, MAX_NARRATED_CHANGES)
    .map(([name, value]) => `${name} = ${value}`);
  if (settings.length > 0) return program.changed(line, settings.join(', '));
  const next = frame.call.body[frame.index + 1];
  return next && isCall(next) ? program.calling(line, callText(next)) : program.ran(line);
}

/**
 * One sentence that says what a step does, and why. With `asBlock`, the step is the last of a call
 * that is taken as a whole.
 */
export function narrate(run: Run, position: Position, words: Catalogue, asBlock = false): string {
  const { setup } = run;
  if (position.frames.length === 0) return words.narration.nothingToMove;
  if (setup && asBlock) return narrateBlock(setup, runningFrame(position), words);
  // Of several findings at one move, the last is the gravest.
  const finding = findingsOf(run).findLast(({ step }) => step === position.step);
  if (finding) return explainFinding(finding, words);
  if (!setup) return narrateProgram(position, words);
  return narrateSolver(run, setup, position, words);
}
