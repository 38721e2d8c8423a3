import { MAX_PEG_NAME } from '../setup';
import { byFrequency, distinct, groupsOf, narrow } from './lists';
import { hasLetter, isNumber, literal, MISSING, NUMBER, SPACED, tokensOf } from './text';

/** What the pegs may be called. Without names, they are numbers. */
export interface Naming {
  readonly names: readonly string[];
  /** Splits a line into fixed text, at even places, and numbers and pegs, at odd ones. */
  readonly splitter: RegExp;
}

/** Six routes in a few wordings; comparing every pair of more lines would only cost time. */
const COMPARED_LINES = 30;
const MOST_NAME_SETS = 4;

const NO_NAME = new RegExp(
  String.raw`^(${MISSING})$|[,\d\s\p{C}]|^[^\p{L}\p{So}]|[^\p{L}\p{M}\p{So}]$`,
  'u',
);
/** A number and its ending. A single letter, or two capitals, may be pegs instead. */
const NUMERAL = new RegExp(String.raw`\d+(?:\p{Ll}{2,4}(?!\p{L}))?`, 'gu');
const BESIDE_ARROW = /[\p{L}_]{1,20}(?= ?(?:[-=]+>|→))|(?<=(?:[-=]>|→) ?)[\p{L}_]{1,20}/gu;
/** Two names with one beginning, as in `T1 -> T3` or `peg-a to peg-c`. */
const PREFIXED =
  /\b(([A-Za-z]{1,10}(?:[-_]|(?=\d)))(?:\d|[A-Za-z]{1,9}))\b.{1,40}?\b(\2\w{1,9})\b/g;
const IS_SPACED = new RegExp(SPACED, 'u');

function couldName(text: string): boolean {
  return text !== '' && text.length <= MAX_PEG_NAME && !NO_NAME.test(text);
}

/** Without spaces, one name can be found with and without the particle that follows it. */
function areOneName(one: string, other: string): boolean {
  return one === other || (!IS_SPACED.test(one) && (one.includes(other) || other.includes(one)));
}

/** What is left of two lines without their common beginning and end. */
function difference(one: readonly string[], other: readonly string[]): string[] {
  const shorter = Math.min(one.length, other.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && one[head] === other[head]) head++;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [one, other].map((tokens) => tokens.slice(head, tokens.length - tail).join(''));
}

/** Sets of words that stand in for one another in lines that are otherwise equal. */
function interchangeable(lines: readonly string[]): string[][] {
  const masked = lines.map((line) => line.trim().replace(NUMERAL, '0').replace(/\s+/g, ' '));
  const compared = byFrequency(masked).slice(0, COMPARED_LINES).map(tokensOf);
  let sets: string[][] = [];
  for (const [index, line] of compared.entries()) {
    for (const earlier of compared.slice(0, index)) {
      const pair = difference(earlier, line);
      if (!pair.every(couldName)) continue;
      const touched = sets.filter((set) =>
        pair.some((name) => set.some((known) => areOneName(known, name))),
      );
      sets = [...sets.filter((set) => !touched.includes(set)), [...touched.flat(), ...pair]];
    }
  }
  return sets.sort((one, other) => other.length - one.length).map(byFrequency);
}

/** A pattern for any of the names as a whole word. Capitals may touch, as in `AC` or `CMove`. */
function namePattern(names: readonly string[]): string {
  const capitals = `[${names.filter((name) => /^[A-Z]$/.test(name)).join('')}]`;
  const before = `(?:(?<!${SPACED})|(?<=(?<!${SPACED})${capitals}))`;
  const after = `(?:(?!${SPACED})|(?=[A-Z][a-z]|${capitals}(?!${SPACED})))`;
  const anyName = `(?:${[...names]
    .sort((one, other) => other.length - one.length)
    .map(literal)
    .join('|')})`;
  return names.some((name) => IS_SPACED.test(name)) ? before + anyName + after : anyName;
}

function naming(names: readonly string[], pattern = namePattern(names)): Naming {
  const values = [names.length > 0 && pattern, NUMBER, String.raw`\b(?:${MISSING})\b`];
  return { names, splitter: new RegExp(`(${values.filter(Boolean).join('|')})`, 'u') };
}

/** The capitals that stand in for one another inside a word, as in `fromAtoC` and `fromBtoC`. */
function runTogether(text: string): Naming[] {
  const words = text.match(/[A-Za-z]+/g) ?? [];
  const mixed = words.filter((word) => /[a-z]/.test(word));
  const inside = groupsOf(mixed, (word) => word.replace(/[A-Z]/g, '@')).flatMap((family) =>
    [...new Set(family)].flatMap((word, _, all) =>
      [...word].filter((letter, index) => all.some((other) => other[index] !== letter)),
    ),
  );
  const names = byFrequency([...inside, ...words.filter((word) => /^[A-Z]$/.test(word))]);
  const three = names.slice(0, 3);
  return inside.length > 0 ? [naming(three, `[${three.join('')}]`)] : [];
}

/** Without spaces, two names can lose a last character that they share. It follows them everywhere. */
function completed(name: string, set: readonly string[], text: string): string {
  const sequels = (of: string, length: number): string[] =>
    byFrequency(
      text
        .split(of)
        .slice(1)
        .map((rest) => rest.slice(0, length)),
    );
  const [next = '', other] = IS_SPACED.test(name) ? [] : sequels(name, 1);
  if (!hasLetter(next) || other !== undefined) return name;
  const isShared = set.some(
    (each) => !areOneName(each, name) && (each.endsWith(next) || String(sequels(each, 1)) === next),
  );
  return isShared || sequels(name, 2).length > 1 ? name + next : name;
}

/** The words in the last two places that vary in lines of one length, if those places share one. */
function inColumns(lines: readonly string[]): string[] {
  const split = lines.map((line): string[] => line.match(/[\p{L}\p{M}_]+|\d+/gu) ?? []);
  const [rows = []] = groupsOf(split, ({ length }) => length);
  const [one = [], other = []] = (rows[0] ?? [])
    .map((_, place) => rows.flatMap((row) => row[place] ?? []).filter(couldName))
    .filter((column) => new Set(column).size > 1)
    .slice(-2);
  return one[2] && one.some((word) => other.includes(word)) ? byFrequency([...one, ...other]) : [];
}

/** The longest line, which may hold all the moves, cut at each of the words that it repeats most. */
function cutsOf(lines: readonly string[]): string[][] {
  const tokens = tokensOf(narrow(lines, ({ length }) => length)[0] ?? '');
  const marks = groupsOf(tokens, (token) => token).filter(
    ([mark = '', , third]) => third && /[^\s\d]/.test(mark),
  );
  return marks.slice(0, MOST_NAME_SETS).map(([mark]) =>
    tokens
      .map((token) => (token === mark ? '\n' : token))
      .join('')
      .split('\n'),
  );
}

/** The ways in which the pegs of these lines may be named, the likeliest first. */
export function namingsOf(lines: readonly string[], known: readonly string[]): Naming[] {
  const text = lines.join('\n');
  const tokens = tokensOf(text);
  const stated = known.filter((name) => !isNumber(name) && text.includes(name));
  const commonest = (set: string[]): string[] =>
    set.sort((one, other) => text.split(other).length - text.split(one).length);
  const sets = [
    byFrequency([...text.matchAll(PREFIXED)].flatMap(([, one = '', , other = '']) => [one, other])),
    inColumns(lines),
    ...interchangeable(lines).slice(0, MOST_NAME_SETS).map(commonest),
    byFrequency(tokens.flatMap((token) => (/^\p{Lu}{1,2}$/u.test(token) ? [...token] : []))),
    byFrequency(tokens.filter((token) => /^\p{Ll}$/u.test(token))),
    byFrequency(text.match(BESIDE_ARROW) ?? []).filter(couldName),
    ...cutsOf(lines).flatMap((pieces) => interchangeable(pieces).slice(0, 1).map(commonest)),
    stated,
  ].map((set) => {
    const seen = set.slice(0, 9).map((name) => completed(name, set, text));
    const isStated = seen.some((name) => stated.some((other) => areOneName(name, other)));
    const names = isStated ? [...stated, ...seen] : seen;
    return distinct(names, (name) => names.find((other) => areOneName(name, other))).slice(0, 3);
  });
  const apart = distinct(sets, (names) => String([...names].sort())).filter((set) => set[1]);
  // Capitals inside words come late, so that `PegA` stays a name.
  return [...apart.map((names) => naming(names)), ...runTogether(text), naming([])];
}
