// The catalogues are loaded on demand: setting up their number formats slows every start.
import type { Command } from 'commander';
import { readTemplate, type MoveWording } from '../hanoi/template';
import { findName, readChoice } from '../trace/names';
import type { Problem } from '../trace/refusal';
import type { Language } from '../wording';

export interface WordingText {
  readonly template?: string;
  readonly lang?: string;
}

/** Not the machine's language, so that a script prints the same everywhere. */
const DEFAULT_LANGUAGE: Language = 'en';

export function addWordingOptions(command: Command): Command {
  return command
    .optionsGroup('Wording:')
    .option('--template <text>', 'one move’s line, with {move}, {disk}, {from} and {to}')
    .option('--lang <language>', 'en (default), ro or ko');
}

export async function readLanguage({ lang }: WordingText): Promise<Language> {
  if (lang === undefined) return DEFAULT_LANGUAGE;
  const { LANGUAGES } = await import('../wording');
  return readChoice('lang', lang, LANGUAGES);
}

export async function readMoveWording(text: WordingText): Promise<MoveWording> {
  const language = await readLanguage(text);
  if (text.template !== undefined) return readTemplate(text.template);
  const { CATALOGUES } = await import('../wording');
  return (move) => [CATALOGUES[language].narration.moveLine(move)];
}

/** Words a problem in the language that was typed, if that is one of ours. */
export async function explainIn(typed: string | undefined, problem: Problem): Promise<string> {
  const { CATALOGUES, explain, LANGUAGES } = await import('../wording');
  return explain(problem, CATALOGUES[findName(typed ?? '', LANGUAGES) ?? DEFAULT_LANGUAGE]);
}
