// What Predict asks on the way through a program's run.
import { randomLcg } from 'd3-random';
import { shuffled } from '../../trace/lists';
import type { Call, Trace } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import { recursionOf } from '../recursion';
import { callQuestion, resumeQuestion } from './calling';
import type { Choice, Question, Title } from './model';
import { printQuestion } from './printing';
import { returnQuestion } from './returning';
import { STEPS_ASKED, stretchOf } from './stretch';

const KINDS = ['print', 'return', 'call', 'resume'] as const;
/** With the exam's, they make about ten minutes. */
const QUESTIONS_OF_A_KIND = 2;
const MAX_CHOICES = 4;

/** `2.0` would pass for `2`, and `[1, 2]` for `[1,2]`. */
const lookOf = ({ text, line }: Choice<string>): string =>
  JSON.stringify([text?.replace(/(?<=\d)\.0+\b|(?<=,) /g, ''), line]);

/** A confusion that happens to give the same answer as an earlier choice is no choice. */
function narrowed<Asked extends Question>(question: Asked): Asked {
  const looks = question.choices.map(lookOf);
  const distinct = question.choices.filter((choice, at) => looks.indexOf(lookOf(choice)) === at);
  return { ...question, choices: distinct.slice(0, MAX_CHOICES) };
}

/** Every question that could be asked in a stretch of a call, which is as a rule its beginning. */
export function candidatesIn(
  trace: Trace,
  top: Call,
  title: Title,
  first = top.entered ?? 1,
): Question[] {
  const stretch = stretchOf(recursionOf(trace), top, first);
  const { made, prints, last } = stretch;
  const isWithin = (step: number): boolean => first <= step && step <= last;
  const early = made.filter(
    ({ callee }) => isWithin(callee.entered) || isWithin(leavingStep(callee.call)),
  );
  return [
    ...early.flatMap((each) => [
      callQuestion(each, title),
      returnQuestion(each.callee, stretch),
      resumeQuestion(each, stretch, title),
    ]),
    ...prints.filter(({ step }) => isWithin(step)).map((print) => printQuestion(print, stretch)),
  ]
    .flatMap((question) => (question && isWithin(question.step) ? narrowed(question) : []))
    .filter(({ choices }) => choices.length > 1);
}

/** They have one answer, or the first leaves no step to see its own, or explains the second's away. */
function clash(one: Question, other: Question): boolean {
  const [own, others] = [one, other].map(({ kind, choices }) => kind + choices.map(lookOf)[0]);
  if (own === others) return true;
  const [first, second] = one.step < other.step ? [one, other] : [other, one];
  const choices: readonly Choice<string>[] = first.choices;
  return second.step - first.step < 2 || choices.some(({ tells }) => tells === second.step);
}

/** Some of the candidates, in order. The same seed always gives the same ones, since links store it. */
export function drawQuestions(candidates: readonly Question[], seed: number): Question[] {
  const random = randomLcg(seed);
  // Neighbouring seeds begin with nearly the same numbers.
  random();
  const pool = shuffled(candidates, random).sort(
    (one, other) => Number(one.choices.length === 2) - Number(other.choices.length === 2),
  );
  const drawn: Question[] = [];
  for (let round = 0; round < QUESTIONS_OF_A_KIND; round++) {
    for (const kind of KINDS) {
      const next = pool.find(
        (question) => question.kind === kind && !drawn.some((other) => clash(question, other)),
      );
      if (next) drawn.push(next);
    }
  }
  return drawn
    .sort((one, other) => one.step - other.step)
    .map(
      (question) =>
        ({ ...question, choices: shuffled<unknown>(question.choices, random) }) as Question,
    );
}

/** The last question whose answer shows by a step. */
export function questionBy(trace: Trace, step: number, title: Title): Question | undefined {
  const rank = ({ kind }: Question): number => KINDS.indexOf(kind);
  const [first, recursion] = [step - STEPS_ASKED, recursionOf(trace)];
  // A round leaves an outermost call's result to its exam.
  const ended = recursion.calls.findLast(
    ({ call, caller }) => !caller && leavingStep(call) <= step,
  );
  const result =
    ended &&
    leavingStep(ended.call) >= first &&
    returnQuestion(ended, stretchOf(recursion, ended.call, first));
  const latest = [
    ...candidatesIn(trace, trace.root, title, first),
    ...(result ? [narrowed(result)] : []),
  ]
    .filter(({ choices }) => choices.length > 1)
    .sort((one, other) => other.step - one.step || rank(one) - rank(other))
    .slice(0, 1);
  return drawQuestions(latest, step)[0];
}
