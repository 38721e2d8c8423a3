// Divide and query: a wrong call whose sub-calls are all right holds the mistake.
import { itemAt } from '../../trace/lists';
import type { Call } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import type { Recorded } from './surroundings';
import {
  equalsOf,
  hasAnswer,
  suspectBy,
  suspectsIn,
  withoutRepeats,
  type Suspect,
} from './suspects';

export type Answer = 'right' | 'wrong' | 'unsure';

/** What was said of the call that is entered at a step. */
export interface Verdict {
  readonly entered: number;
  readonly answer: Answer;
}

export const verdictOn = ({ entered = 1 }: Call, answer: Answer): Verdict => ({ entered, answer });

/** A search in a run whose result is wrong. */
export class Inquiry {
  readonly verdicts: Verdict[] = [];
  readonly #suspects: readonly Suspect[];
  readonly #answers = new Map<Suspect, Answer>();
  /** For each wrong call, the equal one that ended first. A later one may only have remembered it. */
  readonly #originals = new Map<Suspect, Suspect>();
  #focus: Suspect;
  #left: Suspect[] | undefined;

  constructor(
    readonly trace: Recorded,
    verdicts: readonly Verdict[],
  ) {
    this.#suspects = suspectsIn(trace);
    this.#focus = itemAt(this.#suspects, 0);
    for (const verdict of verdicts) this.tell(verdict);
  }

  /** The innermost call that is known to be wrong. */
  get focus(): Suspect {
    return this.#focus;
  }

  /** The calls under it that are not cleared, in order. The mistake is in one of these, or in it. */
  get left(): readonly Suspect[] {
    if (this.#left) return this.#left;
    const left = [];
    for (let index = this.#focus.index + 1; index < this.#focus.end;) {
      const suspect = itemAt(this.#suspects, index);
      const isRight = this.#answers.get(suspect) === 'right';
      if (!isRight) left.push(suspect);
      index = isRight ? suspect.end : index + 1;
    }
    return (this.#left = left);
  }

  /** It holds for every equal call. One that names no call of the run is passed over. */
  tell(verdict: Verdict): void {
    const suspect = suspectBy(this.trace, verdict.entered);
    this.verdicts.push(verdict);
    if (!suspect?.caller || suspect.call.entered !== verdict.entered) return;
    const equals = equalsOf(this.trace, suspect);
    const original = equals.reduce((first, other) =>
      leavingStep(other.call) < leavingStep(first.call) ? other : first,
    );
    for (const equal of equals) {
      this.#answers.set(equal, verdict.answer);
      if (verdict.answer === 'wrong') this.#originals.set(equal, original);
    }
    // Each turn leads to a call that ends earlier, so the turns come to an end.
    for (;;) {
      this.#left = undefined;
      const wrong = this.left.find((other) => this.#originals.has(other));
      if (!wrong) return;
      this.#focus = this.#originals.get(wrong) ?? wrong;
    }
  }

  /** The call whose answer, be it yes or no, leaves the fewest questions. */
  next(mayAsk: (call: Call) => boolean = () => true): Suspect | undefined {
    const { left } = this;
    const isOpen = (suspect: Suspect): boolean =>
      !this.#answers.has(suspect) && hasAnswer(suspect.call) && mayAsk(suspect.call);
    const first = this.#focus.index;
    /** How many open questions each subtree holds. */
    const weights = new Uint32Array(this.#focus.end - first);
    const open = withoutRepeats(this.trace, left.filter(isOpen));
    for (const suspect of left.toReversed()) {
      const weight = itemAt(weights, suspect.index - first) + Number(open.has(suspect));
      const caller = (suspect.caller?.index ?? 0) - first;
      weights[suspect.index - first] = weight;
      weights[caller] = itemAt(weights, caller) + weight;
    }
    let best: { suspect: Suspect; most: number } | undefined;
    for (const suspect of open) {
      const weight = itemAt(weights, suspect.index - first);
      const most = Math.max(weight - 1, open.size - weight);
      if (!best || most < best.most) best = { suspect, most };
    }
    return best?.suspect;
  }
}
