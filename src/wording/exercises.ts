import type { Language } from '.';
import { exercise as en, type Told } from './en/exercise';
import { exercise as ko } from './ko/exercise';
import { exercise as ro } from './ro/exercise';

export type { Told };
export type ExerciseWording = typeof en;

/** Apart from the catalogues, so that the first screen does not fetch it. */
export const EXERCISES: Record<Language, ExerciseWording> = { en, ro, ko };
