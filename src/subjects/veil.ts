// The one rule for what the views may reveal while a question of Predict is open.
import type { Labeller } from '../drawing/labels';
import { memoised } from '../trace/lists';
import { originalOf } from '../trace/up-to';
import type { Quiz } from './quiz';
import type { View } from './view-state';

/**
 * While there is one, a view shows what has happened and no more: no call to come, not how the run
 * ends or what is wrong with it, not where a frame will resume or what it is for, and no sign that
 * a result will be an earlier one.
 */
export interface Veil {
  /** The last step that can be shown. */
  readonly horizon: bigint;
  /** How many steps, calls, levels, lines and moves the whole run has. */
  readonly hidesTotals: boolean;
}

export function veilOf(quiz: Quiz | undefined): Veil | undefined {
  const horizon = quiz?.toType ? quiz.exam?.step : quiz?.pending && quiz.pending.step - 1n;
  // The solver has no exam, and its totals follow from the number of disks.
  return horizon === undefined ? undefined : { horizon, hidesTotals: quiz?.exam !== undefined };
}

export function hidesView(veil: Veil | undefined, view: View): boolean {
  if (view === 'diagnosis') return veil !== undefined;
  return (view === 'cost' || view === 'counting') && veil?.hidesTotals === true;
}

/** For the calls of a trace that `traceUpTo` gave. */
export const veiledLabeller: (subject: Labeller) => Labeller = memoised((subject: Labeller) => {
  const { label, isHelper, printedAt, moveIn, terse } = subject;
  return {
    label: (call, short) => ({ ...label(originalOf(call), short), repeated: false }),
    isHelper: isHelper && ((call) => isHelper(originalOf(call))),
    printedAt,
    moveIn,
    terse: terse && veiledLabeller(terse),
  };
});
