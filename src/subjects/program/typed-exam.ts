import { callReaching, functionName } from '../../analysis/exam/counts';
import { countIn, departureOf, isRight } from '../../analysis/exam/marking';
import type { Printout } from '../../analysis/exam/printout';
import { itemAt } from '../../trace/lists';
import { lastStepOf, type Frame } from '../../trace/position';
import { EXERCISES, type ExerciseWording } from '../../wording/exercises';
import { examOf, type ExamQuestion } from '../exam';
import type { TypedExam, TypedQuestion } from '../quiz';
import type { Run } from '../run';

type Review = [step: bigint, text: (words: ExerciseWording['review']) => string];

function reviewPrints({ text, pieces }: Printout, typed: string): Review {
  const departure = departureOf(
    text,
    typed,
    pieces.map(({ end }) => end),
  );
  const at = Math.min(departure?.at ?? Infinity, text.length - 1);
  const { step } = pieces.find(({ end }) => end > at) ?? itemAt(pieces, 0);
  if (!departure) return [step, (words) => words.lastPrint];
  if (!departure.truth) return [step, (words) => words.printsLess(departure.typed)];
  if (!departure.typed) return [step, (words) => words.printsMore(departure.truth)];
  return [step, (words) => words.printsOther(departure.truth, departure.typed)];
}

function review({ subject }: Run, frame: Frame, question: ExamQuestion, typed: string): Review {
  if (question.kind === 'prints') return reviewPrints(question.printout, typed);
  if (question.kind === 'returns')
    return [lastStepOf(frame), (words) => words.returns(subject.title(frame.call))];
  const { kind, counts, answer } = question;
  const said = countIn(typed) ?? Infinity;
  const isPassed = said < Number(answer);
  const number = isPassed ? said + 1 : Number(answer);
  const call = callReaching(frame.call, counts, kind, number) ?? frame.call;
  return [
    BigInt(call.entered ?? 1),
    (words) =>
      words[kind][isPassed ? 'more' : 'most'](subject.title(call), number, functionName(counts)),
  ];
}

/** A program's exam as Predict asks it. It may have no question. */
export function typedExamOf(run: Run): TypedExam {
  const exam = examOf(run);
  if (!exam) return { step: 1n, questions: [] };
  const questions = exam.questions.map((question): TypedQuestion => ({
    ...question,
    isRight: (typed) => isRight(question, typed),
    review(typed) {
      const [step, text] = review(run, exam.frame, question, typed);
      return { step, text: ({ language }) => text(EXERCISES[language].review) };
    },
  }));
  return { step: exam.frame.entered, isRehearsed: exam.isRehearsed, questions };
}
