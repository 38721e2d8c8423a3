import { askedFrame } from '../../analysis/exam/asked-frame';
import { candidatesIn, drawQuestions, questionBy } from '../../analysis/questions';
import type { Question as Asked, Title } from '../../analysis/questions/model';
import { keepingLast, memoised } from '../../trace/lists';
import type { Call, Trace } from '../../trace/model';
import { callLineOf, type ProgramSource } from '../../trace/program';
import type { Catalogue } from '../../wording';
import { EXERCISES, type ExerciseWording, type Told } from '../../wording/exercises';
import type { Question } from '../quiz';
import type { Run, Subject } from '../run';
import { questionTitle } from './question-title';
import { typedExamOf } from './typed-exam';

type Choice = Asked['choices'][number];

function textOf({ kind }: Asked, choice: Choice, words: Catalogue): string {
  const { why, text, line = 0 } = choice;
  const { choices } = EXERCISES[words.language];
  if (kind === 'resume' && text)
    return (why === 'restarts' ? choices.restarts : choices.resumes)(text, line);
  if (text !== undefined) return text;
  if (kind !== 'return') return kind === 'resume' ? words.predict.allEnds : choices.printsNothing;
  return choices.returnsNothing;
}

function wordQuestion(question: Asked, title: Title): Question {
  const { kind, about, line, bindings } = question;
  const choices: readonly Choice[] = question.choices;
  const right = choices.find(({ why }) => why === 'right');
  const call = title(about.call);
  // Two calls on one list, which has changed in between, have one title.
  const otherText = (source: Call, { another }: ExerciseWording): string =>
    source !== about.call && title(source) === call ? another(call) : title(source);
  const told = (words: ExerciseWording, { source }: Partial<Choice> = {}): Told => ({
    call,
    line,
    values: bindings.map(([name, value]) => `${name} = ${value}`).join(', '),
    answer: right?.text,
    other: source ? otherText(source, words) : '',
  });
  return {
    step: BigInt(question.step),
    depth: about.depth,
    text: ({ language }) => EXERCISES[language].ask[kind](told(EXERCISES[language])),
    answers: choices.map((choice) => ({
      right: choice === right,
      text: (words) => textOf(question, choice, words),
      reason({ language }) {
        const reasons: Partial<Record<Choice['why'], (told: Told) => string>> =
          EXERCISES[language].reasons[kind];
        return reasons[choice.why]?.(told(EXERCISES[language], choice)) ?? '';
      },
    })),
  };
}

/** Predict for a program. Nothing is worked out until it is asked for. */
export function predictable(
  trace: Trace<ProgramSource>,
  runOf: () => Run,
): Pick<Subject, 'questions' | 'questionBy' | 'exam'> {
  const title: Title = (call) => questionTitle(trace, call);
  const examOf = memoised(typedExamOf);
  const candidatesOf = memoised(({ source }: typeof trace) => {
    const frame = askedFrame(trace, callLineOf(source));
    return frame ? candidatesIn(trace, frame.call, title) : [];
  });
  return {
    exam: () => examOf(runOf()),
    questionBy: keepingLast((step) => {
      const question = questionBy(trace, Number(step), title);
      return question && wordQuestion(question, title);
    }),
    questions: keepingLast((seed) => {
      const drawn = drawQuestions(candidatesOf(trace), seed);
      if (drawn.length + examOf(runOf()).questions.length === 0) return undefined;
      return drawn.map((question) => wordQuestion(question, title));
    }),
  };
}
