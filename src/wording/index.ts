import type { Problem } from '../trace/refusal';
import type { Catalogue, Place } from './catalogue';

export type { Catalogue };

export const LANGUAGES = ['en', 'ro', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  ro: 'Română',
  ko: '한국어',
};

/** A reader needs only one, so each is fetched when it is asked for. */
export const FETCH_CATALOGUE: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import('./en')).en,
  ro: async () => (await import('./ro')).ro,
  ko: async () => (await import('./ko')).ko,
};

/** The first of a reader's languages, such as `ro-MD`, that we have. */
export function pickLanguage(preferred: readonly string[]): Language {
  const primary = preferred.map((tag) => tag.toLowerCase().split('-')[0]);
  return primary.find((tag): tag is Language => LANGUAGES.some((ours) => ours === tag)) ?? 'en';
}

export function explain(problem: Problem, words: Catalogue, place: Place = 'app'): string {
  const wording = words.problems[problem.code] as (values: Problem, place: Place) => string;
  return wording(problem, place);
}
