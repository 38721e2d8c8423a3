import { seek } from '../../trace/position';
import { codeWithCall } from '../../trace/program';
import { correctionsLink } from '../corrections-link';
import { keepsMost, likeness } from '../follow-lines';
import { pinnableIn } from '../pictures/data/pinnable';
import type { Run } from '../run';
import { setupLink } from '../solver/setup';
import type { Shown, ViewState } from '../view-state';
import { followSteps } from './counterpart';
import { runKeysIn, runOf, shownAt, stopView, type Lesson, type Stop } from './model';

/** Two programs that are less alike than this are two, and not versions of one. */
const MIN_LIKENESS = 0.7;

function whatRan(run: Run): string {
  const { program, list } = run.subject;
  const code = program && [program.language, codeWithCall(program), program.input];
  return JSON.stringify([
    code,
    list?.text,
    setupLink(run),
    correctionsLink((program ?? list)?.corrections),
  ]);
}

/** Whether two runs are the same, as far as can be told at a glance. A program may not repeat itself. */
export function looksSame(one: Run, other: Run): boolean {
  return (
    one.trace.root.totals.steps === other.trace.root.totals.steps && whatRan(one) === whatRan(other)
  );
}

const isVersion = (before: string, after: string): boolean =>
  keepsMost(before, after) || likeness(before, after) >= MIN_LIKENESS;

/**
 * The stops that may follow a program's edit to its new run: those of the nearest earlier version, and
 * those that an edit before left behind. There are none if the lesson has this version already.
 */
export function stopsOfEarlier(lesson: Lesson, { subject: { program } }: Run): Stop[] {
  const lines = new Set(program && codeWithCall(program).split('\n'));
  const versions = runKeysIn(lesson).flatMap((key) => {
    const old = runOf(lesson, key).subject.program;
    if (!program || old?.language !== program.language) return [];
    if (!isVersion(old.code, program.code)) return [];
    const lost = codeWithCall(old)
      .split('\n')
      .filter((line) => !lines.has(line));
    const isLeft = lesson.stops.every(({ run, outdated }) => run !== key || outdated);
    const isEdited = old.code !== program.code;
    return { key, isLeft, isEdited, changes: lost.length + Number(old.input !== program.input) };
  });
  const [nearest] = versions.toSorted(
    (one, other) => Number(one.isLeft) - Number(other.isLeft) || one.changes - other.changes,
  );
  if (!nearest || versions.some(({ isEdited, isLeft }) => !isEdited && !isLeft)) return [];
  return lesson.stops.filter(({ run, outdated }) =>
    outdated ? versions.some(({ key }) => key === run) : run === nearest.key,
  );
}

function viewIn({ run: old, view }: Shown, run: Run): ViewState | undefined {
  const [before, after] = [old.subject.program, run.subject.program];
  const lacksPinned = view.pinned !== undefined && !pinnableIn(run.trace).includes(view.pinned);
  // Verdicts are on what calls gave, which the edit may have changed.
  if (!before || !after || lacksPinned || view.verdicts) return undefined;
  const follow = followSteps(
    { trace: old.trace, program: before },
    { trace: run.trace, program: after },
  );
  const step = follow(view.step);
  if (step === undefined) return undefined;
  const shift = seek(run.trace, step).frames.length - seek(old.trace, view.step).frames.length;
  const deeper = (depth: number): number => Math.max(depth + shift, 1);
  return {
    ...view,
    step,
    opened: view.opened.flatMap((entered) => follow(entered) ?? []),
    levels: deeper(view.levels),
    frame: view.frame && deeper(view.frame),
    litLevel: view.litLevel && deeper(view.litLevel),
  };
}

/** The change that takes a stop to an edited program's run. One with no place there keeps its old run. */
export function refit(lesson: Lesson, stop: Stop, run: Run, key: string): Partial<Stop> {
  const view = viewIn(shownAt(lesson, stop), run);
  const fits = view && (!stop.asks || run.subject.questionBy?.(view.step));
  return fits ? { run: key, view: stopView(view), outdated: undefined } : { outdated: true };
}
