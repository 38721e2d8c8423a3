import { checkLimit } from '../../subjects/lesson/limits';
import { runKeysIn, runsIn, STOP_KEYS, type Lesson, type Stop } from '../../subjects/lesson/model';
import { looksSame } from '../../subjects/lesson/refit';
import type { Run } from '../../subjects/run';
import { itemAt, memoised } from '../../trace/lists';
import { utf8Length } from '../chunks';
import { saveTrace } from '../trace';
import { LESSON_MARK, LESSON_VERSION } from './schema';

/** What the most stops with the longest notes take. It is kept free, so that a note always fits. */
const TEXT_MEGABYTES = 7;

/** As an item of a lesson file's `runs`. */
export const saveRun = memoised(({ trace, subject: { reconstructed, list } }: Run): string =>
  reconstructed && list
    ? JSON.stringify({ list: list.text, corrections: list.corrections })
    : `{"trace":${saveTrace(trace).trimEnd()}}`,
);

const bytesOf = memoised((run: Run) => utf8Length(saveRun(run)));

/** Refuses a run that a lesson has no room for beside the `others`. */
export function checkRoom(run: Run, others: readonly Run[]): void {
  if (!run.subject.sharesRecords) checkLimit('steps', Number(run.trace.root.totals.steps));
  const bytes = [...new Set([run, ...others])].reduce((sum, each) => sum + bytesOf(each), 0);
  checkLimit('megabytes', bytes / 1e6 + TEXT_MEGABYTES);
}

/** Its fields always come in one order, so that equal stops have equal texts. */
export function saveStop(
  { title, note, view, asks, outdated, puzzle, golden }: Stop,
  run: number | string,
): string {
  const sorted = Object.fromEntries(STOP_KEYS.map((key) => [key, view[key]]));
  return JSON.stringify({ title, note, run, view: sorted, asks, outdated, puzzle, golden });
}

function saveStops(lesson: Lesson): string {
  const keys = runKeysIn(lesson);
  return lesson.stops.map((stop) => saveStop(stop, keys.indexOf(stop.run))).join(',\n');
}

export function isSameRun(one: Run, other: Run): boolean {
  const stepsOf = ({ trace }: Run): string =>
    saveTrace(trace).slice(saveTrace(trace).indexOf('\n"totals":'));
  return looksSame(one, other) && (!one.subject.program || stepsOf(one) === stepsOf(other));
}

export function isSameLesson(one: Lesson, other: Lesson): boolean {
  const others = runsIn(other);
  return (
    one.title === other.title &&
    saveStops(one) === saveStops(other) &&
    runsIn(one).every((run, at) => isSameRun(run, itemAt(others, at)))
  );
}

/** The text of a lesson file, with each stop on a line of its own. */
export function saveLesson(lesson: Lesson): string {
  const head = JSON.stringify({
    format: LESSON_MARK,
    version: LESSON_VERSION,
    title: lesson.title,
  });
  const runs = runsIn(lesson).map(saveRun).join(',\n');
  return `${head.slice(0, -1)},\n"stops":[\n${saveStops(lesson)}],\n"runs":[\n${runs}]}\n`;
}
