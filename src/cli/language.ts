import type { Command } from 'commander';
import { readTemplate, type MoveWording } from '../hanoi/template';
import { findName, readChoice } from '../trace/names';
import type { Problem } from '../trace/refusal';
import { explain, FETCH_CATALOGUE, LANGUAGES, type Catalogue, type Language } from '../wording';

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

function readLanguage({ lang = DEFAULT_LANGUAGE }: WordingText): Language {
  return readChoice('lang', lang, LANGUAGES);
}

export function readWords(text: WordingText): Promise<Catalogue> {
  return FETCH_CATALOGUE[readLanguage(text)]();
}

/** A template needs no catalogue, whose number formats are slow to set up. */
export async function readMoveWording(text: WordingText): Promise<MoveWording> {
  const language = readLanguage(text);
  if (text.template !== undefined) return readTemplate(text.template);
  const { narration } = await FETCH_CATALOGUE[language]();
  return (move) => [narration.moveLine(move)];
}

/** Words a problem in the language that was typed, if that is one of ours. */
export async function explainIn(typed: string | undefined, problem: Problem): Promise<string> {
  return explain(problem, await readWords({ lang: findName(typed ?? '', LANGUAGES) }), 'command');
}
