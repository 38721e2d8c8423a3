import { randomLcg } from 'd3-random';
import { clamp, itemAt, shuffled } from '../trace/lists';
import type { Site, Trace } from '../trace/model';
import { callText } from '../trace/text';
import { latestStep, runningFrame, seek, type LiveFrame, type Position } from '../trace/position';
import { invocationOf, resumeSite } from './frames';
import type { Move } from './rules';
import type { Setup } from './setup';
import { argumentsFor, goalOf, subGoal, type Goal } from './solver';

/** A possible answer. Each `why` but `right` is a confusion that learners often have. */
export type Answer =
  | { readonly why: 'right' | 'same-roles' | 'other-call' | 'same-n'; readonly call: string }
  | {
      readonly why: 'right' | 'to-spare' | 'smallest' | 'names-not-roles' | 'backwards';
      readonly move: Move;
    }
  | {
      readonly why: 'right' | 'restarts' | 'repeats' | 'outermost';
      readonly frame: string;
      readonly site: Site;
    }
  | { readonly why: 'all-ends' };

export interface Question {
  readonly kind: 'call' | 'move' | 'resume';
  /** The step that would show the answer. It is asked just before. */
  readonly step: bigint;
  /** The call that takes that step, and its depth. */
  readonly call: string;
  readonly depth: number;
  readonly goal: Goal;
  /** For a question about a call, which of the two it is. */
  readonly part?: 'first' | 'second';
  readonly answers: readonly Answer[];
}

/** Three of each kind make about five minutes in a class. */
const QUESTIONS_OF_A_KIND = 3;
/** Questions come from the start of a run, which at 64 disks must reach past the first descent. */
const STEPS_CONSIDERED = 400n;
const MAX_ANSWERS = 4;

function callAnswers(setup: Setup, frame: LiveFrame, part: 'first' | 'second'): Answer[] {
  const goal = goalOf(setup, frame.call);
  const right = subGoal(setup, goal, part);
  const text = (goal: Goal): string =>
    callText({ name: frame.call.name, args: argumentsFor(setup, goal) });
  return [
    { why: 'right', call: text(right) },
    { why: 'same-roles', call: text({ ...goal, n: right.n }) },
    { why: 'other-call', call: text(subGoal(setup, goal, part === 'first' ? 'second' : 'first')) },
    { why: 'same-n', call: text({ ...right, n: goal.n }) },
  ];
}

function moveAnswers(setup: Setup, { n: disk, from, to, aux }: Goal): Answer[] {
  return [
    { why: 'right', move: { disk, from, to } },
    { why: 'names-not-roles', move: { disk, from: setup.from, to: setup.to } },
    { why: 'to-spare', move: { disk, from, to: aux } },
    { why: 'smallest', move: { disk: 1, from, to } },
    { why: 'backwards', move: { disk, from: to, to: from } },
  ];
}

function resumeAnswers(setup: Setup, caller: LiveFrame, outermost: LiveFrame): Answer[] {
  const frame = callText(caller.call);
  return [
    { why: 'right', frame, site: resumeSite(setup, caller) },
    { why: 'all-ends' },
    { why: 'outermost', frame: callText(outermost.call), site: resumeSite(setup, outermost) },
    { why: 'restarts', frame, site: 'enter' },
    { why: 'repeats', frame, site: latestStep(caller).site },
  ];
}

function questionAt(setup: Setup, position: Position, asksEveryMove = false): Question | undefined {
  const { step, frames } = position;
  const frame = runningFrame(position);
  const caller = frames.at(-2);
  const { kind, site } = latestStep(frame);
  const about = {
    step,
    call: callText(frame.call),
    depth: frame.depth,
    goal: goalOf(setup, frame.call),
  };
  const part = invocationOf(setup, frame)?.part;
  if (part) return { ...about, kind: 'call', part, answers: callAnswers(setup, frame, part) };
  // A base case's move is just its frame's goal, so a round asks it only if the run has no other.
  if (kind === 'move' && (site === 'move' || !caller || asksEveryMove)) {
    return { ...about, kind: 'move', answers: moveAnswers(setup, about.goal) };
  }
  if (kind !== 'return' || !caller) return undefined;
  return { ...about, kind: 'resume', answers: resumeAnswers(setup, caller, itemAt(frames, 0)) };
}

/** A confusion that happens to give the same answer as an earlier one is no choice. */
function distinct(answers: readonly Answer[]): Answer[] {
  const looks = answers.map((answer) => JSON.stringify({ ...answer, why: undefined }));
  return answers.filter((_, index) => looks.indexOf(itemAt(looks, index)) === index);
}

function asAsked(question: Question, random: () => number): Question {
  return {
    ...question,
    answers: shuffled(distinct(question.answers).slice(0, MAX_ANSWERS), random),
  };
}

/** With no base case n falls through 0, and a call for −36 disks teaches nothing. */
const teaches = (question: Question | undefined): question is Question =>
  question !== undefined && question.goal.n >= 0;

/** The last question whose answer shows by a step. */
export function questionBy(trace: Trace, setup: Setup, last: bigint): Question | undefined {
  for (let step = last; step > 1n && step > last - STEPS_CONSIDERED; step--) {
    const question = questionAt(setup, seek(trace, step), true);
    if (teaches(question)) return asAsked(question, randomLcg(Number(BigInt.asUintN(31, step))));
  }
  return undefined;
}

/** A run's questions in order. The same seed always gives the same ones, since links store it. */
export function questionsFor(trace: Trace, setup: Setup, seed: number): Question[] {
  const random = randomLcg(seed);
  const candidates: Question[] = [];
  for (let step = 2n; step <= clamp(trace.root.totals.steps, 0n, STEPS_CONSIDERED); step++) {
    const question = questionAt(setup, seek(trace, step));
    if (teaches(question)) candidates.push(question);
  }
  return (['call', 'move', 'resume'] as const)
    .flatMap((kind) =>
      shuffled(
        candidates.filter((question) => question.kind === kind),
        random,
      ).slice(0, QUESTIONS_OF_A_KIND),
    )
    .sort((one, other) => Number(one.step - other.step))
    .map((question) => asAsked(question, random));
}
