import type { Language } from '.';
import { mistakes as en } from './en/mistakes';
import { mistakes as ko } from './ko/mistakes';
import { mistakes as ro } from './ro/mistakes';

export type MistakeWording = typeof en;

/** Apart from the catalogues, so that only a reader of programs fetches these sentences. */
export const MISTAKES: Record<Language, MistakeWording> = { en, ro, ko };
