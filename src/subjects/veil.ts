// The one rule for what the views may reveal while a question of Predict is open.
import type { Labeller } from '../drawing/labels';
import { memoised } from '../trace/lists';
import type { Trace } from '../trace/model';
import { rootFrame, runningFrame, seek, type Frame, type Position } from '../trace/position';
import { originalOf } from '../trace/up-to';
import type { Quiz } from './quiz';
import type { Reader } from './reader';
import type { Lines, Run } from './run';
import type { View } from './view-state';

/**
 * While there is one, a view shows what has happened and no more: no call to come, not how the run
 * ends or what is wrong with it, not where a frame will resume or what it is for, and no sign that
 * a result will be an earlier one. Nor does it show a recursion that ran before the exercise's call.
 */
export interface Veil {
  /** The step that enters the exercise's call, if what comes before is hidden. */
  readonly since?: bigint;
  /** The last step that can be shown. */
  readonly horizon: bigint;
  /** How many steps, calls, levels, lines and moves the whole run has. */
  readonly hidesTotals: boolean;
}

export function veilOf(quiz: Quiz | undefined): Veil | undefined {
  const horizon = quiz?.toType ? quiz.exam?.step : quiz?.pending && quiz.pending.step - 1n;
  if (horizon === undefined) return undefined;
  const exam = quiz?.exam;
  // The solver has no exam, and its totals follow from the number of disks.
  return { since: exam?.isRehearsed ? exam.step : undefined, horizon, hidesTotals: !!exam };
}

/** The frame that stands as the tree's root. */
export function veiledRoot(trace: Trace, veil: Veil | undefined): Frame {
  return veil?.since ? runningFrame(seek(trace, veil.since)) : rootFrame(trace);
}

/** A run's output at a position, without what the veil hides. Its first line may have been begun earlier. */
export function veiledLines(
  { trace, subject: { output } }: Run,
  { since }: Veil,
  position: Position,
  wording: Reader['moveWording'],
): Lines {
  const start = since && seek(trace, since);
  const begun = start ? output.countBy(start) : 0n;
  if (!start || begun === 0n) return output;
  const [before = '', now] = [start, position].map((at) => output.textOf(begun, () => at, wording));
  const hidden = now === before ? begun : begun - 1n;
  return {
    total: output.total,
    countBy: (at) => output.countBy(at) - hidden,
    textOf: (line, at) =>
      output.textOf(line + hidden, at, wording).slice(line + hidden === begun ? before.length : 0),
    stepOf: (line) => output.stepOf(line + hidden),
    isError: (line) => output.isError?.(line + hidden) ?? false,
  };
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
