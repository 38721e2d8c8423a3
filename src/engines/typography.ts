import { keysOf } from '../trace/names';
import { LANGUAGES, type ProgramLanguage } from './languages';

export type Lookalike = 'quotes' | 'dashes' | 'spaces';

/** What web pages and word processors put in place of the characters that code needs. */
const LOOKALIKES: Record<Lookalike, readonly (readonly [RegExp, string])[]> = {
  quotes: [
    [/[“”„‟]/g, '"'],
    [/[‘’‚‛]/g, "'"],
  ],
  dashes: [[/[–—−‑]/g, '-']],
  spaces: [
    [/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' '],
    [/[\u200b\ufeff]/g, ''],
  ],
};

/** Which lookalikes stand where code should, and the code with plain characters in their place. */
export function repairTypography(
  code: string,
  language: ProgramLanguage,
): { found: Lookalike[]; repaired: string } {
  let repaired = code;
  // Quotes go first, so that the strings they close are then left alone too.
  const found = keysOf(LOOKALIKES).filter((kind) => {
    const before = repaired;
    const replace = (text: string): string =>
      LOOKALIKES[kind].reduce(
        (result, [lookalike, plain]) => result.replace(lookalike, plain),
        text,
      );
    // Splitting on a group leaves the code at even places.
    repaired = before
      .split(LANGUAGES[language].freeText)
      .map((part, place) => (place % 2 === 0 ? replace(part) : part))
      .join('');
    return repaired !== before;
  });
  return { found, repaired };
}
