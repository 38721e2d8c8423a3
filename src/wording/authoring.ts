import type { Language } from '.';
import { authoring as en } from './en/authoring';
import { authoring as ko } from './ko/authoring';
import { authoring as ro } from './ro/authoring';

export type AuthoringWording = typeof en;

/** Of writing and giving a lesson. Apart from the catalogues, so that the first screen does not fetch it. */
export const AUTHORING: Record<Language, AuthoringWording> = { en, ro, ko };
