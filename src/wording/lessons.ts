import type { Language } from '.';
import { lesson as en, type SceneText } from './en/lesson';
import { lesson as ko } from './ko/lesson';
import { lesson as ro } from './ro/lesson';

export type { SceneText };
export type LessonWording = typeof en;
export type SceneName = keyof LessonWording['scenes'];

/** Apart from the catalogues, so that only a reader of the lesson fetches its text. */
export const LESSONS: Record<Language, LessonWording> = { en, ro, ko };
