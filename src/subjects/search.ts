import type { Verdict } from '../analysis/wrong-call/search';
import type { Call } from '../trace/model';
import { Refusal } from '../trace/refusal';
import type { Finding } from '../wording/explain-finding';

/** What the views show of a search for the wrong call. */
export interface Search {
  /** The call that is asked about. */
  readonly asked?: Call;
  /** How many calls could still hold the mistake, besides the one that is known to be wrong. */
  readonly left: number;
  /** Present once the search has ended. */
  readonly finding?: Finding;
  /** Present if it has ended at one call, which is not the top level. */
  readonly culprit?: Call;
  /** Whether the search has left a call behind. */
  clears(call: Call): boolean;
}

const ANSWERS = { y: 'right', n: 'wrong', u: 'unsure' } as const;
const LETTERS = { right: 'y', wrong: 'n', unsure: 'u' } as const;

/** What begins a search: the top level, which is entered at step 1, is wrong. */
export const RESULT_IS_WRONG: Verdict = { entered: 1, answer: 'wrong' };

export function verdictsText(verdicts: readonly Verdict[]): string {
  return verdicts.map(({ entered, answer }) => `${entered}${LETTERS[answer]}`).join();
}

export function readVerdicts(text: string): Verdict[] {
  if (!/^1n(,\d{1,9}[ynu])*$/.test(text))
    throw new Refusal({ code: 'link-value', key: 'verdicts', text });
  return text.split(',').map((item) => ({
    entered: parseInt(item),
    answer: ANSWERS[item.slice(-1) as keyof typeof ANSWERS],
  }));
}
