import { questionsFor, type Question } from '../../hanoi/questions';
import type { Run } from '../../hanoi/run';

export const MAX_SEED = 999_999;

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * MAX_SEED);
}

/** The questions of Predict, and the answers given so far. */
export class Quiz {
  /** For each answered question, the index of the answer that was chosen. */
  #chosen = $state.raw<readonly number[]>([]);

  constructor(
    readonly questions: readonly Question[],
    readonly seed: number,
  ) {}

  get chosen(): readonly number[] {
    return this.#chosen;
  }

  get pending(): Question | undefined {
    return this.questions[this.#chosen.length];
  }

  get score(): number {
    return this.#chosen.filter(
      (answer, index) => this.questions[index]?.answers[answer]?.why === 'right',
    ).length;
  }

  /** The question that is asked, or has been, at a step. */
  askedAt(step: bigint): Question | undefined {
    return this.questions.find((question) => question.step === step + 1n);
  }

  /** Answers the pending question, and tells whether it has such an answer. */
  answer(index: number): boolean {
    if (!this.pending?.answers[index]) return false;
    this.#chosen = [...this.#chosen, index];
    return true;
  }
}

/** Only the built-in solver can be asked about. */
export function quizFor(run: Run, seed: number): Quiz | undefined {
  return run.setup && new Quiz(questionsFor(run, run.setup, seed), seed);
}
