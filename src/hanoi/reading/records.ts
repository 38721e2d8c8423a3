import { byFrequency, isNumber, literal, tokensOf } from './tokens';

/** The shape is learnt from the head of a text, so that learning costs the same at any length. */
const SAMPLE_CHARACTERS = 40_000;
const SAMPLE_LINES = 300;
/** Fewer, because a line that runs on is cut in dozens of ways. */
const SAMPLE_PIECES = 70;
/** No move takes more characters to state, even after a prompt. */
export const LONGEST_RECORD = 400;
/** Three moves, the fewest that show a repetition, take six names. */
const FEWEST_RUN_ON_NAMES = 6;
/** Among this many lines or fewer, one of ordinary length may hold all the moves. */
const FEW_LINES = 6;
/** How many of a line's repeated tokens are tried as the mark between moves. */
const MOST_MARKS = 10;

export const LINES = /[^\r\n]+/g;

/** The items of a list literal, which a printer may wrap over lines as it likes. */
const BRACKETED = new RegExp(String.raw`[[({][^[\](){}]{1,${LONGEST_RECORD}}[\])}]`, 'g');

export function headOf(text: string): string {
  return text.slice(0, SAMPLE_CHARACTERS);
}

/** The first records of a text, and whether they are all of it. */
export function sampleOf(text: string, cut: RegExp): { records: string[]; whole: boolean } {
  const most = cut === LINES ? SAMPLE_LINES : SAMPLE_PIECES;
  const records = (headOf(text).match(cut) ?? []).filter(
    (record) => record.length <= LONGEST_RECORD && /[\p{L}\d]/u.test(record),
  );
  return {
    records: records.slice(0, most),
    whole: text.length <= SAMPLE_CHARACTERS && records.length <= most,
  };
}

/** Ways to cut a text into records of one move each: by lines, or inside a line that runs on. */
export function cutsOf(text: string): RegExp[] {
  const lines = (headOf(text).match(LINES) ?? []).sort((one, other) => other.length - one.length);
  const [longest = ''] = lines;
  const tokens = tokensOf(longest.slice(0, 2 * LONGEST_RECORD));
  const names = tokens.filter((token) => /[\p{L}\d]/u.test(token));
  const runsOn = lines.length <= FEW_LINES || 2 * longest.length > lines.join('').length;
  const plain = /[\])}],\s*[[({]/.test(headOf(text)) ? [LINES, BRACKETED] : [LINES];
  if (!runsOn || names.length < FEWEST_RUN_ON_NAMES) return plain;

  const repeated = tokens.filter(
    (token, index) => token.trim() && !isNumber(token) && tokens.indexOf(token) < index,
  );
  const some = `.{1,${LONGEST_RECORD}}?`;
  const marks = byFrequency(repeated).slice(0, MOST_MARKS).map(literal);
  const byMark = marks.flatMap((mark) => [
    `${some}(?=${mark}|$)`,
    `${some}(?:${mark}|$)`,
    // A step's number stands before the mark.
    String.raw`${some}(?=(?<!\d)\d+\s?${mark}|$)`,
  ]);
  const name = String.raw`(?:[^\p{L}\d\n]{0,20}(?:\d+|\p{Lu}\p{Ll}*|\p{L}+))`;
  const byCount = [2, 3].flatMap((size) =>
    Array.from({ length: size }, (_, lead) => `^${name}{${size - lead}}|${name}{1,${size}}`),
  );
  // A stretch without the mark is passed in one piece, instead of being searched from each place.
  const gap = `.{${LONGEST_RECORD + 1}}`;
  return [...plain, ...[...byMark, ...byCount].map((cut) => new RegExp(`${cut}|${gap}`, 'gmu'))];
}
