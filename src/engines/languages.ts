import { keysOf } from '../trace/names';
import { c, cpp } from './cpp/language';
import { java } from './java/language';
import { javascript, typescript } from './javascript/language';
import type { LanguageDescriptor } from './language';
import { python } from './python/language';

export const LANGUAGES = { python, javascript, typescript, c, cpp, java };

export type ProgramLanguage = keyof typeof LANGUAGES;

export const PROGRAM_LANGUAGES = keysOf(LANGUAGES);

export function descriptorOf(language: string | undefined): LanguageDescriptor | undefined {
  return Object.entries(LANGUAGES).find(([name]) => name === language)?.[1];
}

export function languageOfFile(name: string): ProgramLanguage | undefined {
  return PROGRAM_LANGUAGES.find((language) =>
    LANGUAGES[language].endings.some((ending) => name.toLowerCase().endsWith(`.${ending}`)),
  );
}

export function exampleIn(language: ProgramLanguage, name: string): string | undefined {
  return Object.entries(LANGUAGES[language].examples).find(([path]) =>
    path.includes(`/${name}.`),
  )?.[1];
}

export function firstFunctionIn(language: ProgramLanguage, code: string): string | undefined {
  const { freeText, functionName } = LANGUAGES[language];
  // Splitting on a group leaves the code at even places.
  const bare = code.split(freeText).filter((_, place) => place % 2 === 0);
  return functionName.exec(bare.join(''))?.slice(1).find(Boolean);
}
