import * as v from 'valibot';
import { CODE_LANGUAGES, type CodeLanguage } from '../hanoi/listings/listing';
import { readTemplate, type MoveWording } from '../hanoi/template';
import { readChoice } from '../trace/names';
import type { Catalogue } from '../wording';

/** The choices that are the reader's own, and hold for any run. */
export interface Reader {
  readonly words: Catalogue;
  /** The language that the solver is shown in. */
  readonly listing: CodeLanguage;
  readonly moveWording: MoveWording;
  readonly labelFuture: boolean;
}

export const USUAL_LISTING: CodeLanguage = 'pseudocode';

export function readListing(text: string): CodeLanguage {
  return readChoice('code', text, CODE_LANGUAGES);
}

/** With an empty template, it is the language's own. */
export function moveWordingOf(template: string, words: Catalogue): MoveWording {
  return template ? readTemplate(template) : (move) => [words.narration.moveLine(move)];
}

function isTemplate(text: string): boolean {
  try {
    return Boolean(readTemplate(text));
  } catch {
    return false;
  }
}

/** Those of them that are stored as they are typed. One that is damaged takes its default. */
export const READER_ENTRIES = {
  code: v.fallback(v.picklist(CODE_LANGUAGES), USUAL_LISTING),
  /** Empty for the language's own wording. */
  template: v.fallback(v.pipe(v.string(), v.check(isTemplate)), ''),
  labelFuture: v.fallback(v.boolean(), false),
};
