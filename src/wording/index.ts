import type { Problem } from '../trace/refusal';
import type { Catalogue } from './catalogue';
import { en } from './en';
import { ko } from './ko';
import { ro } from './ro';

export type { Catalogue };

export const LANGUAGES = ['en', 'ro', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

export const CATALOGUES: Record<Language, Catalogue> = { en, ro, ko };

/** The first of a reader's languages, such as `ro-MD`, that we have. */
export function pickLanguage(preferred: readonly string[]): Language {
  const primary = preferred.map((tag) => tag.toLowerCase().split('-')[0]);
  return primary.find((tag): tag is Language => LANGUAGES.some((ours) => ours === tag)) ?? 'en';
}

export function explain(problem: Problem, words: Catalogue): string {
  const wording = words.problems[problem.code] as (values: Problem) => string;
  return wording(problem);
}
