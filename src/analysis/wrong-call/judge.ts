import { itemAt } from '../../trace/lists';
import type { Call } from '../../trace/model';
import { givesNothing } from './account';
import { inNewRun, inOwnRun, mayHave, sharedGlobals, type Silence } from './counterparts';
import { differenceOf, type Difference, type Made } from './difference';
import type { Reference } from './request';
import { verdictOn, type Inquiry } from './search';
import { linesOf, linesRunBy, type Recorded } from './surroundings';
import { equalsOf, hasAnswer, suspectsIn, type Suspect } from './suspects';

/** What a reference says of a call. */
export type Opinion =
  | { readonly answer: 'right' }
  | { readonly answer: 'wrong'; readonly difference: Difference }
  | { readonly answer: 'unsure'; readonly why: Silence | 'other-task' | 'not-compared' };

/** Each may cost a compilation. Of a halving search, this is several times what it needs. */
const MAX_RUNS = 80;
/** After so many questions without an answer, more are not likely to get one. */
const MAX_SILENCES = 24;
/** How many of a function's calls are compared to tell whether it is meant to do the same. */
const CALLS_SAMPLED = 6;
/** A function with this share of its lines in the reference is a copy with a change. */
const SHARE_OF_A_COPY = 0.6;

const squeezed = (line: string): string => line.replace(/\s/g, '');

/** Answers questions about a run by a reference. */
export class Judge {
  readonly #opinions = new Map<Call, Opinion>();
  readonly #comparisons = new Map<Call, Opinion>();
  readonly #counterparts = new Map<Call, Made>();
  readonly #trusted = new Map<string, boolean>();
  #runs = 0;

  constructor(
    readonly trace: Recorded,
    readonly reference: Reference,
  ) {}

  /** What it has said of a call, or would say without a run. */
  saidOf(call: Call): Opinion | undefined {
    if (!mayHave(this.reference, call)) return { answer: 'unsure', why: 'no-function' };
    const isDistrusted = this.#trusted.get(call.name) === false;
    return (
      this.#opinions.get(call) ??
      (isDistrusted ? { answer: 'unsure', why: 'other-task' } : undefined)
    );
  }

  async opinionOf(suspect: Suspect): Promise<Opinion> {
    const said = this.saidOf(suspect.call);
    if (said) return said;
    // The first of equal calls is the likeliest to be in the reference's own run.
    const equals = equalsOf(this.trace, suspect);
    let opinion = await this.#compare(itemAt(equals, 0).call);
    if (opinion.answer === 'wrong' && !(await this.#hasSameTask(itemAt(equals, 0))))
      opinion = { answer: 'unsure', why: 'other-task' };
    for (const { call } of equals) this.#opinions.set(call, opinion);
    return opinion;
  }

  /** Answers an inquiry's questions for as long as it can, and leaves the others open. */
  async answer(inquiry: Inquiry): Promise<void> {
    const mayAsk = (call: Call): boolean => this.saidOf(call)?.answer !== 'unsure';
    for (let silences = 0; silences < MAX_SILENCES;) {
      const suspect = inquiry.next(mayAsk);
      if (!suspect) return;
      const { answer } = await this.opinionOf(suspect);
      if (answer === 'unsure') silences++;
      else inquiry.tell(verdictOn(suspect.call, answer));
    }
  }

  async #compare(call: Call): Promise<Opinion> {
    const opinion = this.#comparisons.get(call) ?? (await this.#compareAnew(call));
    this.#comparisons.set(call, opinion);
    return opinion;
  }

  async #compareAnew(call: Call): Promise<Opinion> {
    const { trace, reference } = this;
    const own = { trace, call };
    const other =
      inOwnRun(own, reference) ??
      (this.#runs++ < MAX_RUNS ? await inNewRun(own, reference) : 'not-run');
    if (typeof other === 'string') return { answer: 'unsure', why: other };
    this.#counterparts.set(call, other);
    const difference = differenceOf(own, other, sharedGlobals(trace, reference));
    if (difference === 'unknown') return { answer: 'unsure', why: 'not-compared' };
    return difference === 'none' ? { answer: 'right' } : { answer: 'wrong', difference };
  }

  /** Two functions of one name may have different tasks, as the two well-known `partition`s have. */
  async #hasSameTask(suspect: Suspect): Promise<boolean> {
    const { name } = suspect.call;
    const isTrusted =
      this.#trusted.get(name) ??
      (this.#isCopy(suspect.call) ||
        this.#isAskedOfBoth(suspect) ||
        (await this.#servesAlike(suspect)));
    this.#trusted.set(name, isTrusted);
    return isTrusted;
  }

  #callsOf({ name }: Call): Suspect[] {
    return suspectsIn(this.trace).filter(({ call }) => call.name === name && hasAnswer(call));
  }

  #isCopy(like: Call): boolean {
    const theirs = new Set(linesOf(this.reference.trace).map(squeezed));
    const { call } = itemAt(this.#callsOf(like), 0);
    const lines = linesRunBy(this.trace, call, (other) => other.name === call.name)
      .map(squeezed)
      .filter((line) => /\w/.test(line));
    return lines.filter((line) => theirs.has(line)).length >= SHARE_OF_A_COPY * lines.length;
  }

  /** Whether the user's call, or both top levels, make the same call of it and use that in the same way. */
  #isAskedOfBoth({ call: like }: Suspect): boolean {
    const { trace, reference } = this;
    return this.#callsOf(like).some(({ call, caller }) => {
      if (caller?.caller) return false;
      if (trace.source.call) return true;
      const other = inOwnRun({ trace, call }, reference)?.call;
      const printsInstead = (one: Call, two: Call): boolean =>
        givesNothing(one) && one.totals.outputs > 0n && two.totals.outputs === 0n;
      return other && !printsInstead(call, other) && !printsInstead(other, call);
    });
  }

  /** It does not if a caller is right though the call differs, or if nothing but its name agrees. */
  async #servesAlike(suspect: Suspect): Promise<boolean> {
    const calls = this.#callsOf(suspect.call);
    const sampled = Array.from({ length: CALLS_SAMPLED }, (_, at) =>
      itemAt(calls, Math.floor(((calls.length - 1) * at) / (CALLS_SAMPLED - 1))),
    );
    const theirs = this.#counterparts.get(suspect.call)?.call.args ?? {};
    let isAlike = String(Object.keys(theirs)) === String(Object.keys(suspect.call.args));
    for (const { call, caller } of new Set([suspect, ...sampled])) {
      const { answer } = await this.#compare(call);
      isAlike ||= answer === 'right';
      if (answer !== 'wrong' || !caller?.caller) continue;
      if ((await this.#compare(caller.call)).answer === 'right') return false;
    }
    return isAlike;
  }
}
