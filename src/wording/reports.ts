import type { Language } from '.';
import { report as en } from './en/report';
import { report as ko } from './ko/report';
import { report as ro } from './ro/report';

export type ReportWording = typeof en;

/** Of `impera diagnose`. Apart from the catalogues, which the app fetches too. */
export const REPORTS: Record<Language, ReportWording> = { en, ro, ko };
