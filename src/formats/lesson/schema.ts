import * as v from 'valibot';
import { LESSON_LIMITS } from '../../subjects/lesson/limits';
import { STOP_KEYS } from '../../subjects/lesson/model';
import { corrections } from '../saved/schema';

export const LESSON_MARK = 'impera-lesson';
export const LESSON_VERSION = 1;
export const LESSON_EXTENSION = 'lesson.json';

const switched = v.optional(v.boolean());

export const lessonTitle = v.pipe(v.string(), v.maxLength(LESSON_LIMITS.title));

/** All of a stop but how its run is named, in which a file and the browser's store differ. */
export const STOP_ENTRIES = {
  title: lessonTitle,
  note: v.pipe(v.string(), v.maxLength(LESSON_LIMITS.note)),
  view: v.strictObject(v.entriesFromList(STOP_KEYS, v.optional(v.string()))),
  asks: switched,
  outdated: switched,
  puzzle: switched,
  golden: switched,
};

/** A flawless list of moves is shown as the solver's run, so its trace would not hold it. */
export const savedRun = v.union([
  v.object({ trace: v.looseObject({}) }),
  v.object({ list: v.string(), corrections }),
]);

export const lessonSchema = v.object({
  format: v.literal(LESSON_MARK),
  version: v.literal(LESSON_VERSION),
  title: lessonTitle,
  stops: v.pipe(
    v.array(v.object({ ...STOP_ENTRIES, run: v.pipe(v.number(), v.integer(), v.minValue(0)) })),
    v.maxLength(LESSON_LIMITS.stops),
  ),
  runs: v.pipe(v.array(savedRun), v.maxLength(LESSON_LIMITS.stops)),
});
