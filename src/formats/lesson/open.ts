import * as v from 'valibot';
import { checkLimit } from '../../subjects/lesson/limits';
import { gameAt, shownAt, type Lesson } from '../../subjects/lesson/model';
import { openMoveList } from '../../subjects/opening';
import { readListing } from '../../subjects/reader';
import type { Run } from '../../subjects/run';
import { setupOf } from '../../subjects/solver/setup';
import { problemOf, Refusal } from '../../trace/refusal';
import { utf8Length } from '../chunks';
import { endsInsideBraces, openSavedData } from '../open';
import { LESSON_MARK, LESSON_VERSION, lessonSchema, type savedRun } from './schema';

export type LessonDamage = 'syntax' | 'shape' | 'run' | 'stop';

declare module '../../trace/refusal' {
  interface Problems {
    /** `place` is a path into the file, such as `stops.3.title`, or empty. */
    'lesson-damaged': { cause: LessonDamage; place: string };
    'lesson-newer': { version: number; known: number };
  }
}

const damaged = (cause: LessonDamage, place = ''): Refusal =>
  new Refusal({ code: 'lesson-damaged', cause, place });

/** In a trace's program or output the quotes would be escaped, so no other file of ours has this. */
const MARK = new RegExp(`"format"\\s*:\\s*"${LESSON_MARK}"`);

export const isLessonText = (text: string): boolean => /^\s*\{/.test(text) && MARK.test(text);

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const isCut = !/\}\s*\]\s*\}$/.test(text.slice(-32)) && endsInsideBraces(text);
    throw isCut ? new Refusal({ code: 'trace-truncated' }) : damaged('syntax');
  }
}

function checked(data: unknown): v.InferOutput<typeof lessonSchema> {
  if (v.is(v.object({ version: v.number() }), data) && data.version > LESSON_VERSION) {
    throw new Refusal({ code: 'lesson-newer', version: data.version, known: LESSON_VERSION });
  }
  const parsed = v.safeParse(lessonSchema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = issue.path?.at(-1)?.key;
  if (issue.type === 'max_length')
    checkLimit(field === 'title' || field === 'note' ? field : 'stops', Infinity);
  throw damaged('shape', v.getDotPath(issue) ?? '');
}

export function openRun(saved: v.InferOutput<typeof savedRun>): Run {
  return 'trace' in saved
    ? openSavedData(saved.trace)
    : openMoveList(saved.list, saved.corrections ?? {});
}

function within<Result>(cause: LessonDamage, place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const problem = problemOf(error);
    if (problem.code === 'trace-newer') throw error;
    const inner = problem.code === 'trace-damaged' && problem.place;
    throw damaged(cause, inner ? `${place}.trace.${inner}` : place);
  }
}

/** Opens the text of a lesson file. Nothing in it is trusted, and nothing in it is run. */
export function openLesson(text: string): Lesson {
  checkLimit('megabytes', utf8Length(text) / 1e6);
  // Trimming also drops a byte-order mark.
  const file = checked(parse(text.trim()));
  const runs = new Map(
    file.runs.map((run, at) => [String(at), within('run', `runs.${at}`, () => openRun(run))]),
  );
  const stops = file.stops.map((stop, at) => ({ ...stop, id: String(at), run: String(stop.run) }));
  const lesson = { title: file.title, stops, runs };
  for (const stop of stops) {
    const [run, place] = [runs.get(stop.run), `stops.${stop.id}`];
    if (!run || (stop.puzzle && !setupOf(run))) throw damaged('stop', place);
    within('stop', place, () => [
      shownAt(lesson, stop),
      gameAt(lesson, stop),
      stop.view.code && readListing(stop.view.code),
    ]);
  }
  return lesson;
}
