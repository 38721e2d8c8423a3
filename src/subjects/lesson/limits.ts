import { Refusal } from '../../trace/refusal';

export const LESSON_LIMITS = {
  /** A term's lectures, at a click a minute. */
  stops: 500,
  /** In characters: one line of a slide, and what a slide holds in small type. */
  title: 100,
  note: 2000,
  /** A page opens all of a lesson's runs at once. */
  megabytes: 50,
  /** Of a program's run. Saving a longer one would hold up the page for seconds. */
  steps: 500_000,
};

export type LessonLimit = keyof typeof LESSON_LIMITS;

declare module '../../trace/refusal' {
  interface Problems {
    'lesson-too-large': { what: LessonLimit; limit: number };
  }
}

export function checkLimit(what: LessonLimit, count: number): void {
  const limit = LESSON_LIMITS[what];
  if (count > limit) throw new Refusal({ code: 'lesson-too-large', what, limit });
}
