import type { Call } from '../../trace/model';
import type { Recursive } from '../recursion';

/** A variable and its value, as they are shown. */
export type Binding = readonly [name: string, value: string];

/** A possible answer. Each `why` but `right` is a confusion that learners often have. */
export interface Choice<Why extends string> {
  readonly why: Why | 'right';
  /** Absent for "nothing" and "none". Two choices of one question never read the same. */
  readonly text?: string;
  readonly line?: number;
  /** The call that the confusion takes its answer from. */
  readonly source?: Call;
  /** The step whose outcome its explanation tells. */
  readonly tells?: number;
}

interface Asked<Kind, Why extends string> {
  readonly kind: Kind;
  /** The step that would show the answer. It is asked just before. */
  readonly step: number;
  /** The frame that it is about. */
  readonly about: Recursive;
  readonly line: number;
  /** The values that explain the answer. */
  readonly bindings: readonly Binding[];
  /** The right one first, and then the confusions from the commonest. */
  readonly choices: readonly Choice<Why>[];
}

export type CallQuestion = Asked<
  'call',
  'caller-changed' | 'same-arguments' | 'comes-later' | 'already-made' | 'one-further' | 'slip'
>;
export type ReturnQuestion = Asked<
  'return',
  'passed-up' | 'base-result' | 'callers-result' | 'argument' | 'other-result' | 'nothing'
>;
export type ResumeQuestion = Asked<'resume', 'all-ends' | 'outermost' | 'other-line' | 'restarts'>;
export type PrintQuestion = Asked<
  'print',
  'call-order' | 'caller-changed' | 'all-ends' | 'comes-later' | 'already-printed'
>;
export type Question = CallQuestion | ReturnQuestion | ResumeQuestion | PrintQuestion;

/** How a call is written. */
export type Title = (call: Call) => string;
