import type { Verdict } from '../analysis/wrong-call/search';
import type { Breakpoint } from '../trace/breakpoints';
import { clamp } from '../trace/lists';
import type { Stride } from '../trace/strides';
import type { Folding } from './folding';
import { quizOf, type Round } from './quiz';
import type { Run } from './run';
import { veilOf } from './veil';

export const VIEWS = [
  'code',
  'stack',
  'tree',
  'towers',
  'output',
  'diagnosis',
  'counting',
  'data',
  'cost',
] as const;
export type View = (typeof VIEWS)[number];

/** The ways in which the Data view can draw a value. */
export const FORMS = ['cells', 'bars', 'ladder', 'grid', 'linked', 'graph', 'boxes'] as const;
export type Form = (typeof FORMS)[number];

export function viewsWithout(unwanted: Partial<Record<View, boolean>>): View[] {
  return VIEWS.filter((view) => !unwanted[view]);
}

/** Those that a run has a use for. */
export function viewsOf(
  { subject }: Run,
  { pinned, verdicts }: Pick<ViewState, 'pinned' | 'verdicts'>,
): View[] {
  const asked: Partial<Record<View, unknown>> = {
    data: pinned !== undefined && subject.drawable?.(),
    diagnosis: verdicts && subject.search,
  };
  return VIEWS.filter((view) => subject.views.includes(view) || asked[view]);
}

/** All that says how a run is shown. A link, a reload, a lesson's stop and an export each hold one. */
export interface ViewState extends Omit<Folding, 'visited'> {
  readonly step: bigint;
  /** At the last step of a block: whether it was stepped through, rather than passed as a whole. */
  readonly inside: boolean;
  /** The depth of the frame that was picked in the stack. */
  readonly frame?: number;
  readonly breakpoints: readonly Breakpoint[];
  readonly stride: Stride;
  /** Those that are wanted. A run may have no use for some. */
  readonly views: readonly View[];
  readonly maximised?: View;
  /** Whether the form under the code is open. */
  readonly whatIf: boolean;
  /** Whether the towers leave out the frame's roles and dimming, for those who have met no frames. */
  readonly plainTowers: boolean;
  /** The level of the tree that was picked in the counting or the cost view. */
  readonly litLevel?: number;
  /** The variable and the form that were picked for the Data view, in place of its own choice. */
  readonly pinned?: string;
  readonly form?: Form;
  readonly round?: Round;
  /** The answers so far, while the wrong call is being searched for. */
  readonly verdicts?: readonly Verdict[];
}

export interface Shown {
  readonly run: Run;
  readonly view: ViewState;
}

export const USUAL_VIEW: ViewState = {
  step: 1n,
  inside: false,
  levels: Infinity,
  opened: [],
  breakpoints: [],
  stride: 'line',
  views: viewsWithout({ counting: true, cost: true }),
  whatIf: false,
  plainTowers: false,
};

/** The change that goes to a step, and drops what was picked at the one before. */
export function atStep(step: bigint, inside = false): Partial<ViewState> {
  return { step, inside, frame: undefined, litLevel: undefined };
}

/** What carries over to a run with other steps: all but the place and the answers. */
export function restarted(view: ViewState): ViewState {
  const round = !view.round || view.round.only ? undefined : { seed: view.round.seed, chosen: [] };
  return { ...view, ...atStep(1n), opened: [], round, verdicts: undefined };
}

/** The nearest step that can be shown, which is none past an unanswered question. */
export function reachable(run: Run, { step, round }: ViewState): bigint {
  const quiz = quizOf(run, round);
  const { since = 1n, horizon = run.trace.root.totals.steps } = veilOf(quiz) ?? {};
  return quiz?.toType ? horizon : clamp(step, since, horizon);
}
