import type { Catalogue } from '../wording';
import type { Run, Sheet } from './run';

export interface Question {
  /** The step that would show the answer. It is asked just before. */
  readonly step: bigint;
  /** Of the frame that it is about. */
  readonly depth: number;
  text(words: Catalogue): string;
  readonly answers: readonly {
    readonly right: boolean;
    text(words: Catalogue, sheet: Sheet): string;
    reason(words: Catalogue): string;
  }[];
}

/** A question about a call as a whole, whose answer is typed. */
export interface TypedQuestion {
  readonly kind: 'prints' | 'returns' | 'calls' | 'depth';
  readonly answer: string;
  text(words: Catalogue): string;
  isRight(typed: string): boolean;
  /** The step at which the run first departs from an answer, or bears it out, and what to see there. */
  review(typed: string): { readonly step: bigint; text(words: Catalogue): string };
}

export interface TypedExam {
  /** It enters the call that is asked about, and the run is held there until all are answered. */
  readonly step: bigint;
  /** Whether the program recursed before that, which would give answers away. */
  readonly isRehearsed?: boolean;
  readonly questions: readonly TypedQuestion[];
}

/** A round of Predict, as a view state holds it. */
export interface Round {
  readonly seed: number;
  /** For each answered question, the index of the answer that was chosen. */
  readonly chosen: readonly number[];
  /** The answers to the exam. They are marked only at the end, or they would give the others away. */
  readonly typed?: readonly string[];
  /** The index of the one among those that is being gone over. */
  readonly reviewed?: number;
  /** A stop's own question, which is then the whole round. */
  readonly only?: Question;
  /** Whether the right answer was shown, and not chosen. */
  readonly isTold?: boolean;
}

export interface Quiz extends Round {
  readonly exam: TypedExam | undefined;
  readonly typed: readonly string[];
  /** The exam's next question, which comes before any other. */
  readonly toType: TypedQuestion | undefined;
  readonly questions: readonly Question[];
  readonly pending: Question | undefined;
  /** Of both sorts together. */
  readonly count: number;
  readonly score: number;
  /** The question that is asked, or has been, at a step. */
  askedAt(step: bigint): Question | undefined;
}

export const MAX_SEED = 999_999;

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * MAX_SEED);
}

export function quizOf({ subject }: Run, round: Round | undefined): Quiz | undefined {
  const questions = round?.only ? [round.only] : round && subject.questions?.(round.seed);
  if (!round || !questions) return undefined;
  const { chosen, typed = [], reviewed } = round;
  const exam = round.only ? undefined : subject.exam?.();
  const toType = exam?.questions[typed.length];
  return {
    ...round,
    exam,
    typed,
    toType,
    questions,
    pending: questions[chosen.length],
    count: questions.length + (exam?.questions.length ?? 0),
    score:
      chosen.filter((answer, index) => questions[index]?.answers[answer]?.right).length +
      typed.filter((answer, index) => exam?.questions[index]?.isRight(answer)).length,
    askedAt: (step) =>
      toType || reviewed !== undefined
        ? undefined
        : questions.find((question) => question.step === step + 1n),
  };
}
