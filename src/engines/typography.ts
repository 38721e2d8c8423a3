import { keysOf } from '../trace/names';
import { LANGUAGES, type ProgramLanguage } from './languages';

export type Lookalike = 'quotes' | 'dashes' | 'spaces';

const [DOUBLE, SINGLE] = ['“”„‟', '‘’‚‛'];

/** What web pages and word processors put in place of the characters that code needs. */
const LOOKALIKES: Record<Lookalike, readonly (readonly [characters: string, plain: string])[]> = {
  quotes: [
    [DOUBLE, '"'],
    [SINGLE, "'"],
  ],
  dashes: [['–—−‑', '-']],
  spaces: [
    ['\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000', ' '],
    ['\u200b\ufeff', ''],
  ],
};

const enclosedBy = (marks: string): string =>
  String.raw`[${marks}](?:\\.|[^${marks}\\\n])*[${marks}]`;

/** A string with a curly mark at either end, or else a curly mark by itself. */
const CURLY = [enclosedBy(`${DOUBLE}"`), enclosedBy(`${SINGLE}'`), `[${DOUBLE}${SINGLE}]`].join(
  '|',
);

/** A lookalike that stands where code should. */
export interface Misprint {
  readonly kind: Lookalike;
  readonly index: number;
  readonly character: string;
  readonly plain: string;
}

function misprintAt(code: string, index: number): Misprint[] {
  const character = code.charAt(index);
  return keysOf(LOOKALIKES).flatMap((kind) =>
    LOOKALIKES[kind].flatMap(([characters, plain]) =>
      characters.includes(character) ? { kind, index, character, plain } : [],
    ),
  );
}

/** The ends of each match of a pattern that lies outside the strings and comments. */
function misprintsBy(pattern: string, code: string, language: ProgramLanguage): Misprint[] {
  const tokens = code.matchAll(
    new RegExp(`${LANGUAGES[language].freeText.source}|${pattern}`, 'g'),
  );
  return [...tokens].flatMap(({ 0: token, 1: freeText, index }) => {
    const ends = freeText ? [] : new Set([index, index + token.length - 1]);
    return [...ends].flatMap((end) => misprintAt(code, end));
  });
}

function corrected(code: string, misprints: readonly Misprint[]): string {
  const characters = code.split('');
  for (const { index, plain } of misprints) characters[index] = plain;
  return characters.join('');
}

/** In the order of the text. */
export function misprintsIn(code: string, language: ProgramLanguage): Misprint[] {
  // Quotes go first, so that the strings they close are then left alone too.
  const quotes = misprintsBy(CURLY, code, language);
  const characters = [...LOOKALIKES.dashes, ...LOOKALIKES.spaces].map(([each]) => each).join('');
  const others = misprintsBy(`[${characters}]`, corrected(code, quotes), language);
  return [...quotes, ...others].sort((one, other) => one.index - other.index);
}

/** Which lookalikes stand where code should, and the code with plain characters in their place. */
export function repairTypography(
  code: string,
  language: ProgramLanguage,
): { found: Lookalike[]; repaired: string } {
  const misprints = misprintsIn(code, language);
  const found = keysOf(LOOKALIKES).filter((kind) => misprints.some((each) => each.kind === kind));
  return { found, repaired: corrected(code, misprints) };
}
