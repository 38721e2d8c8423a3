import { byFrequency, distinct, groupsOf } from '../../trace/groups';
import { MAX_PEG_NAME } from '../setup';
import { alternativesOf, isMissing, isNumber, literal, MISSING, NUMBER, SPACED } from './text';

/** What the pegs may be called. Without names, they are numbers. */
export interface Naming {
  readonly names: readonly string[];
  /** Splits a line into fixed text, at even places, and numbers and pegs, at odd ones. */
  readonly splitter: RegExp;
  /** Those that look like pegs, or are known to be. Any other is one only where its place varies. */
  readonly sure: readonly string[];
}

/** Enough for every route to show, in a few wordings. */
const COMPARED_CHARACTERS = 5000;
const MOST_SETS = 5;

/** A word without its Korean particle, a number without its ending, a line break, or a character. */
const PIECE = new RegExp(
  String.raw`\d+(?:\p{Ll}{2,4}(?!\p{L}))?|${SPACED}+(?:_${SPACED}+)*|[가-힣]+?(?=(?:에서|에|으?로|부터|까지)?(?![가-힣]))|\n|\S`,
  'gu',
);
const CAPITALS = /(?<![A-Za-z])[A-Z]{1,2}(?:(?![A-Za-z\d])|(?=[A-Z][a-z]))/g;
const BESIDE_ARROW = /[\p{L}_]{1,20}(?= ?(?:[-=]+>|→))|(?<=(?:[-=]>|→) ?)[\p{L}_]{1,20}/gu;
/** Two names with one beginning, as in `T1 -> T3` or `peg-a to peg-c`. */
const PREFIXED = /\b(([A-Za-z]{1,10}(?:-|(?=\d)))\w{1,9})\b.{1,40}?\b(\2\w{1,9})\b/g;

const couldName = (text: string): boolean =>
  /^[\p{L}\p{So}][\p{L}\p{M}\p{So}_ ]*$/u.test(text) &&
  text.length <= MAX_PEG_NAME &&
  !isMissing(text);

/** Joins each piece to the one that always follows it, as the parts of `Old Oak` or `起始柱` do. */
function joined(pieces: readonly string[], text: string): string[] {
  const sequels = new Map<string, Set<string | undefined>>();
  for (const [index, piece] of pieces.entries())
    sequels.set(piece, (sequels.get(piece) ?? new Set()).add(pieces[index + 1]));
  const whole: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const [before = '', last = ''] = [pieces[index - 1], whole.at(-1)];
    const isBound =
      couldName(before) &&
      couldName(piece) &&
      !/^[A-Z]$/.test(piece) &&
      sequels.get(before)?.size === 1;
    if (isBound) whole[whole.length - 1] = last + (text.includes(last + piece) ? '' : ' ') + piece;
    else whole.push(piece);
  }
  return whole;
}

/** Sets of words that stand in for one another between equal neighbours, and those that roam. */
function interchangeable(pieces: readonly string[]): string[][] {
  const masked = ['\n', ...pieces, '\n']
    .map((piece) => (/^\d/.test(piece) ? '0' : piece))
    .filter((piece) => !/^[\p{P}\p{Sm}]/u.test(piece));
  const uses = masked
    .map((word, index) => ({ word, around: `${masked[index - 1]} ${masked[index + 1]}` }))
    .filter(({ word }) => couldName(word));
  const groups = groupsOf(uses, ({ around }) => around).map((group) =>
    group.map(({ word }) => word),
  );
  const varied = groups.filter((words) => new Set(words).size > 1);
  const roaming = groupsOf(uses, ({ word }) => word).filter((group) =>
    group.some(({ around }) => around !== group[0]?.around),
  );
  return [
    ...varied
      .slice(0, MOST_SETS)
      .map((words) => varied.filter((other) => other.some((word) => words.includes(word))).flat()),
    roaming.flat().map(({ word }) => word),
  ];
}

/** The capitals that stand in for one another inside a word, as in `fromAtoC` and `fromBtoC`. */
function runTogether(text: string): string[] {
  const words = byFrequency(text.match(/[A-Za-z]+/g) ?? []).filter((word) => /[a-z]/.test(word));
  const inside = groupsOf(words, (word) => word.replace(/[A-Z]/g, '@')).flatMap((family) =>
    family.flatMap((word) =>
      [...word].filter((letter, at) => family.some((other) => other[at] !== letter)),
    ),
  );
  return inside.length > 0 ? [...inside, ...(text.match(/\b[A-Z]\b/g) ?? [])] : [];
}

/** A name is a whole word, unless `isAnywhere`. Capitals may touch, as in `AC` or `CMove`. */
function splitterOf(names: readonly string[], isAnywhere: boolean): RegExp {
  const capitals = `[${names.filter((name) => /^[A-Z]$/.test(name)).join('')}]`;
  const before = `(?:(?<!${SPACED})|(?!${SPACED})|(?<=(?<!${SPACED})${capitals}))`;
  const after = `(?:(?!${SPACED})|(?<!${SPACED})|(?=[A-Z][a-z]|${capitals}(?!${SPACED})))`;
  const anyName = alternativesOf(names).join('|');
  const name = isAnywhere || !anyName ? anyName : `${before}(?:${anyName})${after}`;
  const values = [name, NUMBER, String.raw`\b(?:${MISSING})\b`].filter(Boolean);
  return new RegExp(`(${values.join('|')})`, 'u');
}

/** `Peg 1` tells that `Peg 2` is a peg too. */
function withSiblings(names: readonly string[], text: string): string[] {
  const stems = names.flatMap((name) => /^.*[ _-](?=\w+$)/u.exec(name) ?? []);
  const siblings = stems.flatMap(
    (stem) => text.match(new RegExp(`${literal(stem)}\\w+`, 'g')) ?? [],
  );
  return [...new Set([...names, ...byFrequency(siblings)])].slice(0, 3);
}

/** The ways in which the pegs of a text may be named, the likeliest first. */
export function namingsOf(head: string, known: readonly string[]): Naming[] {
  const text = head.slice(0, COMPARED_CHARACTERS);
  const pieces = text.match(PIECE) ?? [];
  const stated = withSiblings(
    known.filter((name) => !isNumber(name) && text.includes(name)),
    text,
  );
  const threeOf = (words: readonly string[]): string[] => {
    const first = stated.some((name) => words.includes(name)) ? stated : [];
    return [...new Set([...first, ...byFrequency(words)])].slice(0, 3);
  };
  const evident = [
    [...text.matchAll(PREFIXED)].flatMap(([, one = '', , other = '']) => [one, other]),
    // Among words in capitals, `TO` is one too.
    (text.match(CAPITALS) ?? []).flatMap((each) =>
      each[1] && /[A-Z]{3} [A-Z]{2}/.test(text) ? [] : [...each],
    ),
    pieces.filter((piece) => /^\p{Ll}$/u.test(piece)),
    (text.match(BESIDE_ARROW) ?? []).filter(couldName),
    stated,
  ];
  const varying = [pieces, joined(pieces, text)].flatMap(interchangeable);
  const apart = distinct([...varying, ...evident].map(threeOf), (names) =>
    String([...names].sort()),
  );
  // Capitals inside words come late, so that `PegA` stays a name.
  const inside = threeOf(runTogether(text));
  return [...[...apart, inside].filter((names) => names.length > 1), []].map((names) => ({
    names,
    splitter: splitterOf(names, names === inside),
    sure: [...evident.flat(), ...inside],
  }));
}
