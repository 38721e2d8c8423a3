import type { Language } from '.';
import { sheet as en } from './en/sheet';
import { sheet as ko } from './ko/sheet';
import { sheet as ro } from './ro/sheet';

export type SheetWording = typeof en;

/** Of the printed exercise. Apart from the catalogues, so that the first screen does not fetch it. */
export const SHEETS: Record<Language, SheetWording> = { en, ro, ko };
