/**
 * A letter of a script that puts spaces between its words: from Latin to Sinhala, and Georgian.
 * Ranges compile many times faster than Unicode properties, and each reading compiles dozens.
 */
export const SPACED = String.raw`[A-Za-z\xC0-\xD6\xD8-\xF6\xF8-\u060B\u0620-\u0963\u0971-\u0DFF\u10A0-\u10FF\u1E00-\u1FFF]`;
/** A dash is a sign only where it cannot be joining two pegs. */
export const NUMBER = String.raw`(?:(?<=[ \t([,=:>])-)?(?<!\d)\d+(?!\d)`;
/** What programs print for a value that is missing. */
export const MISSING = 'undefined|null|None|NaN|nil|NIL';
export const FORWARD_ARROW = /[-=]>|[→⇒⟶]/;
export const BACKWARD_ARROW = /<[-=]|[←⇐⟵]/;
/** No move takes more characters to state, even after a prompt. */
export const LONGEST_LINE = 400;

/** The wording is learnt from the head of a text, so that learning costs the same at any length. */
const HEAD = /^(?:\s*[^\r\n]+){0,300}/;
const HEAD_CHARACTERS = 40_000;
/** Enough of a line to see what kind it is. */
const SHOWN_CHARACTERS = 120;

/** A number, a word, or one character of anything else. `CMove` is two words run together. */
const TOKEN = new RegExp(
  String.raw`\d+|\p{Lu}+(?=\p{Lu}\p{Ll})|${SPACED}+(?:_${SPACED}+)*|\s+|.`,
  'gu',
);
const IS_MISSING = new RegExp(`^(?:${MISSING}|)$`);

const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = String.raw`${YEAR}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]${YEAR}`;
const TIME = String.raw`\d\d?:[0-5]\d:[0-5]\d(?:[.,]\d{3,9})?(?:[-+]\d\d:?\d\d)?`;
const STAMP = new RegExp(String.raw`(?<!\d)(?:${DATE}|${TIME})(?!\d)`, 'g');

export const headOf = (text: string): string =>
  HEAD.exec(text.slice(0, HEAD_CHARACTERS))?.[0] ?? '';
export const linesOf = (text: string): string[] => text.match(/\S[^\r\n]*/g) ?? [];
export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
export const wordsOf = (text: string): string[] => tokensOf(text.toLowerCase()).filter(hasLetter);
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isNumber = (text: string): boolean => /^-?\d+$/.test(text);
export const isMissing = (text: string): boolean => IS_MISSING.test(text);
export const excerpt = (text: string): string => text.trim().slice(0, SHOWN_CHARACTERS);

/** A pattern for exactly this text. */
export const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Patterns for names, in an order in which none hides a longer one. */
export const alternativesOf = (names: readonly string[]): string[] =>
  [...names].sort((one, other) => other.length - one.length).map(literal);

/** With ordinary digits, and without a log's dates and times, which look like pegs. Nothing shifts. */
export function plain(printed: string): string {
  const text = printed.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  const isLog = headOf(text).search(STAMP) >= 0;
  return isLog ? text.replace(STAMP, (stamp) => ' '.repeat(stamp.length)) : text;
}
