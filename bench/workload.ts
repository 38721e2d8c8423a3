import { join } from 'node:path';

const ENDINGS = { python: 'py', javascript: 'js' } as const;
export type Language = keyof typeof ENDINGS;
export const LANGUAGES = Object.keys(ENDINGS) as Language[];

/** The file of a program that reads its size from the input. */
export const workload = (name: string, language: Language): string =>
  join(import.meta.dirname, 'workloads', `${name}.${ENDINGS[language]}`);
