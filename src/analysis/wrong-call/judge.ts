import { itemAt } from '../../trace/lists';
import type { Call } from '../../trace/model';
import { firstLike, isConstructor, trimmed } from './conventions';
import {
  carriesState,
  inNewRun,
  inOwnRun,
  mayHave,
  sharedGlobals,
  type Silence,
} from './counterparts';
import { differenceOf, type Difference, type Made } from './difference';
import { holdsUnlike, valuesOf } from './layouts';
import type { Reference } from './request';
import { hasSameTask } from './same-task';
import { verdictOn, type Answer, type Inquiry, type Verdict } from './search';
import type { Recorded } from './surroundings';
import { equalsOf, hasAnswer, suspectBy, type Suspect } from './suspects';

/** What a reference says of a call. */
export type Opinion =
  | { readonly answer: 'right' }
  /** `isStray` if a correct program may never make the call, so that the reference's answer is by chance. */
  | { readonly answer: 'wrong'; readonly difference: Difference; readonly isStray?: boolean }
  | {
      readonly answer: 'unsure';
      readonly why: Silence | 'own-state' | 'other-task' | 'other-fields' | 'not-compared';
    };

/** Each may cost a compilation. Of a halving search, this is several times what it needs. */
const MAX_RUNS = 80;
/** After so many questions without an answer, more are not likely to get one. */
const MAX_SILENCES = 24;
/** How many of the calls before a helper's are asked about, for what they gave it. */
const MAX_FEEDERS = 3;

/** The innermost call around one, or that itself, which a function of another name made. */
function helperAround(suspect: Suspect): Suspect | undefined {
  let helper = suspect;
  while (helper.caller?.call.name === helper.call.name) helper = helper.caller;
  return helper.caller?.caller ? helper : undefined;
}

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
    if (opinion.answer === 'wrong' && !(await this.#isTrusted(itemAt(equals, 0))))
      opinion = { answer: 'unsure', why: 'other-task' };
    if (opinion.answer === 'wrong') opinion = { ...opinion, isStray: this.#isStray(suspect) };
    for (const { call } of equals) this.#opinions.set(call, opinion);
    return opinion;
  }

  /** Those of someone's verdicts on calls that it cannot answer for. */
  async unanswered(verdicts: readonly Verdict[]): Promise<Verdict[]> {
    const kept = [];
    for (const verdict of verdicts) {
      const suspect = suspectBy(this.trace, verdict.entered);
      if (suspect?.caller && (await this.opinionOf(suspect)).answer === 'unsure')
        kept.push(verdict);
    }
    return kept;
  }

  /** Answers an inquiry's questions for as long as it can, and leaves the others open. */
  async answer(inquiry: Inquiry): Promise<void> {
    const mayAsk = (call: Call): boolean => this.saidOf(call)?.answer !== 'unsure';
    for (let silences = 0; silences < MAX_SILENCES;) {
      const next = inquiry.next(mayAsk);
      if (!next) return;
      const suspect = (await this.#wrongFeederOf(next, inquiry)) ?? next;
      const { answer } = await this.opinionOf(suspect);
      if (answer === 'unsure') silences++;
      else inquiry.tell(verdictOn(suspect.call, answer));
    }
  }

  /** A `merge` that is given unsorted halves is wrong because of the call that should have sorted them. */
  async #wrongFeederOf(suspect: Suspect, { left }: Inquiry): Promise<Suspect | undefined> {
    const opinion = await this.opinionOf(suspect);
    const helper =
      opinion.answer === 'wrong' && opinion.isStray ? helperAround(suspect) : undefined;
    if (!helper) return undefined;
    const earlier = left.filter(
      ({ caller, index }) => caller === helper.caller && index < helper.index,
    );
    for (const feeder of earlier.filter(({ call }) => hasAnswer(call)).slice(-MAX_FEEDERS))
      if ((await this.opinionOf(feeder)).answer === 'wrong') return feeder;
    return undefined;
  }

  #isStray(suspect: Suspect): boolean {
    const { trace, reference } = this;
    const { call } = suspect;
    const isBelowZero = ({ args }: Call): boolean =>
      Object.values(args).some((value) => typeof value === 'number' && value < 0);
    const hasStrayed = isBelowZero(call) && !isBelowZero(firstLike(call, trace)?.call ?? call);
    return (hasStrayed || !!helperAround(suspect)) && !inOwnRun({ trace, call }, reference);
  }

  async #compare(call: Call): Promise<Opinion> {
    const opinion = this.#comparisons.get(call) ?? (await this.#compareAnew(call));
    this.#comparisons.set(call, opinion);
    return opinion;
  }

  async #compareAnew(call: Call): Promise<Opinion> {
    const { trace, reference } = this;
    const own = trimmed({ trace, call }, reference.trace);
    const isUnlike = (made: Made): boolean => holdsUnlike(valuesOf(made), trace, reference.trace);
    if (isUnlike(own)) return { answer: 'unsure', why: 'other-fields' };
    const other =
      inOwnRun(own, reference) ??
      (this.#runs++ < MAX_RUNS ? await inNewRun(own, reference) : 'not-run');
    if (typeof other === 'string') return { answer: 'unsure', why: other };
    if (isUnlike(other)) return { answer: 'unsure', why: 'other-fields' };
    this.#counterparts.set(call, other);
    const shared = sharedGlobals(trace, reference);
    const difference = differenceOf(own, other, shared);
    if (difference === 'unknown') return { answer: 'unsure', why: 'not-compared' };
    if (difference === 'none') return { answer: 'right' };
    return carriesState({ trace, call }, shared)
      ? { answer: 'unsure', why: 'own-state' }
      : { answer: 'wrong', difference };
  }

  async #isTrusted({ call, caller }: Suspect): Promise<boolean> {
    const { trace, reference } = this;
    const isUsersCall = trace.source.call && !caller?.caller && !isConstructor(call);
    if (isUsersCall) return true;
    const [own, other] = [{ trace, call }, this.#counterparts.get(call) as Made];
    const compare = async (each: Call): Promise<Answer> => (await this.#compare(each)).answer;
    const isTrusted =
      this.#trusted.get(call.name) ?? (await hasSameTask(own, other, reference, compare));
    this.#trusted.set(call.name, isTrusted);
    return isTrusted;
  }
}
