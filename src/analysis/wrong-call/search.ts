export type Answer = 'right' | 'wrong' | 'unsure';

/** What was said of the call that is entered at a step. */
export interface Verdict {
  readonly entered: number;
  readonly answer: Answer;
}
