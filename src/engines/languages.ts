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

/** The code with a space in place of each string and comment. */
export function bareCode(language: ProgramLanguage, code: string): string {
  return code.replace(new RegExp(LANGUAGES[language].freeText, 'g'), ' ');
}

export function firstFunctionIn(language: ProgramLanguage, code: string): string | undefined {
  return LANGUAGES[language].functionName.exec(bareCode(language, code))?.slice(1).find(Boolean);
}
