import { MAX_PEG_NAME } from '../setup';
import { byFrequency, ENDING, isWord, literal, MISSING, NUMBER, SPACED, tokensOf } from './tokens';

/** Six routes in a few wordings; comparing every pair of more lines would only cost time. */
const COMPARED_LINES = 30;
const MOST_NAME_SETS = 4;

const NO_NAME = new RegExp(
  String.raw`^(${MISSING})$|[,\d\p{C}]|^[^\p{L}\p{So}]|[^\p{L}\p{M}\p{So}]$`,
  'u',
);
/** A number and its ending. A single letter, or two capitals, may be pegs instead. */
const NUMERAL = new RegExp(String.raw`\d+(?:(?=\p{Ll}{2})${ENDING})?`, 'gu');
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
function interchangeable(records: readonly string[]): string[][] {
  const masked = records.map((record) => record.trim().replace(NUMERAL, '0').replace(/\s+/g, ' '));
  const lines = byFrequency(masked).slice(0, COMPARED_LINES).map(tokensOf);
  let sets: string[][] = [];
  for (const [index, line] of lines.entries()) {
    for (const earlier of lines.slice(0, index)) {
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
export function namePattern(names: readonly string[]): string {
  const capitals = `[${names.filter((name) => /^[A-Z]$/.test(name)).join('')}]`;
  const before = `(?:(?<!${SPACED})|(?<=(?<!${SPACED})${capitals}))`;
  const after = `(?:(?!${SPACED})|(?=[A-Z][a-z]|${capitals}(?!${SPACED})))`;
  const anyName = `(?:${[...names]
    .sort((one, other) => other.length - one.length)
    .map(literal)
    .join('|')})`;
  return names.some((name) => IS_SPACED.test(name)) ? before + anyName + after : anyName;
}

/** Splits a line into fixed text, at even places, and numbers and pegs, at odd ones. */
export function slotPattern(names: readonly string[]): RegExp {
  return new RegExp(`(${names.length > 0 ? `${namePattern(names)}|` : ''}${NUMBER})`, 'u');
}

/** Without spaces, two names can lose a last character that they share. It follows them everywhere. */
function completed(name: string, set: readonly string[], text: string): string {
  const sequels = (of: string, length: number): string[] => [
    ...new Set(
      text
        .split(of)
        .slice(1)
        .map((sequel) => sequel.slice(0, length)),
    ),
  ];
  const [next = '', ...others] = sequels(name, 1);
  if (IS_SPACED.test(name) || !isWord(next) || others.length > 0) return name;
  const isShared = set.some(
    (other) =>
      !areOneName(other, name) && (other.endsWith(next) || String(sequels(other, 1)) === next),
  );
  return isShared || sequels(name, 2).length > 1 ? name + next : name;
}

/** What the pegs may be called, up to three names a set. The empty set stands for numbers. */
export function nameSets(records: readonly string[], given: readonly string[]): string[][] {
  const text = records.join('\n');
  const tokens = tokensOf(text);
  const spaced = ` ${tokens.filter((token) => token.trim()).join('  ')} `;
  const occurrences = (name: string): number =>
    (IS_SPACED.test(name) ? spaced.split(` ${name.replaceAll(' ', '  ')} `) : text.split(name))
      .length - 1;
  const commonestFirst = (names: string[]): string[] =>
    names
      .map((name) => ({ name, count: occurrences(name) }))
      .sort((one, other) => other.count - one.count)
      .map(({ name }) => name);
  const stated = given.filter((name) => couldName(name) && occurrences(name) > 0);
  const capitals = tokens
    .filter((token) => /^\p{Lu}{1,2}$/u.test(token))
    .flatMap((token) => [...token]);
  // In a list too short for two lines to differ in one peg, a peg still has varied neighbours.
  const roaming = tokens.filter((token, index) => {
    const first = tokens.indexOf(token);
    return (
      isWord(token) &&
      tokens[first - 2] !== tokens[index - 2] &&
      tokens[first + 1] !== tokens[index + 1]
    );
  });
  const sets = [
    ...interchangeable(records).slice(0, MOST_NAME_SETS).map(commonestFirst),
    byFrequency(capitals),
    byFrequency(tokens.filter((token) => /^\p{Ll}$/u.test(token))),
    byFrequency(roaming).filter(couldName),
  ].map((set) => {
    const names: string[] = [];
    for (const name of [...stated, ...set]) {
      const overlaps = names.some((known) => areOneName(known, name));
      if (!overlaps) names.push(stated.includes(name) ? name : completed(name, set, text));
    }
    return names.slice(0, 3);
  });
  const distinct = new Map(sets.map((names) => [String([...names].sort()), names]));
  return [...[...distinct.values()].filter((names) => names.length >= 2), []];
}
