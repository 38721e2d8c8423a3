// Whether a typed answer is right. It forgives what a teacher would, and no more.
import type { Fact } from '.';

/** A word or number, or any other sign, and where it begins. */
interface Token {
  readonly text: string;
  readonly at: number;
}

/** Where there are only signs, as in rows of stars or brackets, the spaces are all that parts them. */
const [WORDS_AND_SIGNS, UNSPACED] = [/[\p{L}\p{M}\p{N}_]+|\S/gu, /\S+/g];

const isQuote = ({ text }: Token): boolean => text === "'";

/** A phone's keyboard makes curly quotes and long dashes of its own accord. */
function plain(token: string): string {
  if (/^(true|false|none|null)$/i.test(token)) return token.toLowerCase();
  return token
    .normalize()
    .replace(/["‘’“”„]/g, "'")
    .replace(/[−–]/g, '-');
}

function tokensOf(text: string, pattern: RegExp): Token[] {
  return [...text.matchAll(pattern)].map((match) => ({ text: plain(match[0]), at: match.index }));
}

/** How many tokens two lists begin with alike, unless they are the same. */
function agreement(truth: readonly Token[], typed: readonly Token[]): number | undefined {
  const index = truth.findIndex(({ text }, place) => text !== typed[place]?.text);
  return index >= 0 ? index : typed.length > truth.length ? truth.length : undefined;
}

/** Where a typed output first departs from the true one. */
export interface Departure {
  /** In the true output; its length if that is only too short. */
  readonly at: number;
  /** The true piece of text there, and the typed one. Either may be empty. */
  readonly truth: string;
  readonly typed: string;
}

/** Where the unspaced word around a place begins and ends. */
function wordAround(text: string, at: number): [from: number, to: number] {
  return [text.slice(0, at).search(/\S*$/), at + text.slice(at).search(/\s|$/)];
}

const wordAt = (text: string, token: Token | undefined): string =>
  token ? text.slice(...wordAround(text, token.at)) : '';

/** `ends` says where each print ends. Prints with no space between them make one word, and only one is at fault. */
export function departureOf(
  truth: string,
  answer: string,
  ends: readonly number[] = [],
): Departure | undefined {
  const pattern = /[\p{L}\p{N}]/u.test(truth) ? WORDS_AND_SIGNS : UNSPACED;
  const isWrapped = !/['"]/.test(truth) && /^\s*["'‘“„].*["'’”]\s*$/s.test(answer);
  const typed = isWrapped ? answer.trim().slice(1, -1) : answer;
  const [expected, given] = [tokensOf(truth, pattern), tokensOf(typed, pattern)];
  const index = agreement(expected, given);
  if (index === undefined) return undefined;
  const [own, other] = [expected[index], given[index]];
  if (!own) return { at: truth.length, truth: '', typed: wordAt(typed, other) };

  let same = 0;
  while (same < own.text.length - 1 && own.text[same] === other?.text[same]) same++;
  const at = own.at + same;
  const [start, end] = wordAround(truth, at);
  const from = Math.max(start, ends.findLast((each) => each <= at) ?? 0);
  const to = Math.min(end, ends.find((each) => each > at) ?? end);
  const printed = truth.slice(from, to);
  if (!other || (from === start && to === end))
    return { at, truth: printed, typed: wordAt(typed, other) };
  const typedFrom = Math.max(other.at + from - own.at, 0);
  const typedTo = to < end ? typedFrom + printed.length : wordAround(typed, typedFrom + 1)[1];
  return { at, truth: printed, typed: typed.slice(typedFrom, typedTo).replace(/\s/g, '␣') };
}

/** Strings may go without their quotes, and a list that its language writes in braces may have brackets. */
function isSameValue(truth: string, typed: string): boolean {
  const bracketed = (text: string): string =>
    truth.startsWith('{') ? text.replaceAll('{', '[').replaceAll('}', ']') : text;
  const [expected = [], given = []] = [truth, typed].map((text) =>
    tokensOf(bracketed(text), WORDS_AND_SIGNS),
  );
  const bare = expected.filter((token) => !isQuote(token));
  return [expected, bare].some((way) => way.length > 0 && agreement(way, given) === undefined);
}

/** A whole number, with or without the separators of its thousands. */
export function countIn(typed: string): number | undefined {
  const isCount = /^(\d+|\d{1,3}([ ,.]\d{3})+)$/.test(typed.trim());
  return isCount ? Number(typed.replace(/\D/g, '')) : undefined;
}

export function isRight({ kind, answer }: Fact, typed: string): boolean {
  if (kind === 'prints') return departureOf(answer, typed) === undefined;
  return kind === 'returns' ? isSameValue(answer, typed) : countIn(typed) === Number(answer);
}
