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

/** A round of Predict, as a view state holds it. */
export interface Round {
  readonly seed: number;
  /** For each answered question, the index of the answer that was chosen. */
  readonly chosen: readonly number[];
}

export interface Quiz extends Round {
  readonly questions: readonly Question[];
  readonly pending: Question | undefined;
  readonly score: number;
  /** The question that is asked, or has been, at a step. */
  askedAt(step: bigint): Question | undefined;
}

export const MAX_SEED = 999_999;

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * MAX_SEED);
}

export function quizOf({ subject }: Run, round: Round | undefined): Quiz | undefined {
  const questions = round && subject.questions?.(round.seed);
  if (!round || !questions) return undefined;
  return {
    ...round,
    questions,
    pending: questions[round.chosen.length],
    score: round.chosen.filter((answer, index) => questions[index]?.answers[answer]?.right).length,
    askedAt: (step) => questions.find((question) => question.step === step + 1n),
  };
}
