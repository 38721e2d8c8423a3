import { en } from '../../src/wording/en';
import { ko } from '../../src/wording/ko';
import { ro } from '../../src/wording/ro';

export const CATALOGUES = { en, ro, ko };

/** The choices of a reader who has made none. */
export const readerOf = (words = en) =>
  ({
    words,
    listing: 'pseudocode',
    labelFuture: false,
    moveWording: (move) => [words.narration.moveLine(move)],
  }) as const;
