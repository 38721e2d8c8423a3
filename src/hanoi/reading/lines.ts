import { distinct, groupsOf, most, narrow } from '../../trace/groups';
import { itemAt } from '../../trace/lists';
import { GAP, isVague, type Wording } from '../wording';
import { fixedPattern, withoutMargins } from './match';
import type { Naming } from './peg-names';
import { FORWARD_ARROW, isNumber, linesOf, LONGEST_LINE, SPACED, tokensOf, wordsOf } from './text';
import { isFullLength } from './trial';

/** A move has a step, a disk, three pegs and what a logger adds; a line with more is something else. */
const MOST_PLACES = 14;
/** In a line that is the only move. */
const MOST_WORDS = 14;
/** The moves, the base case, and a debug line on entering and on leaving a call. */
const MOST_KINDS = 4;
/** What an ordinal adds to its number, as in `1st`, `2ème` or `3-lea`. */
const ENDING = new RegExp(String.raw`^[-:']?(?:${SPACED}|[ªº]){1,4}(?!${SPACED})`, 'u');

/** A line, with each peg as a `spare` and each number as a `number`. */
export interface Row extends Wording {
  readonly line: number;
  /** The values that may be pegs. */
  readonly pegs: readonly string[];
  /** For each fixed text, what is equal in lines of one wording. */
  readonly stems: readonly string[];
  readonly key: string;
}

/** The lines of one wording. */
type Kind = Row[];

export function rowOf(text: string, line: number, { names, splitter }: Naming): Row {
  const parts = text.split(splitter);
  const values = parts.filter((_, index) => index % 2 === 1);
  const fixed = parts.filter((_, index) => index % 2 === 0);
  const places = values.map((value) => (names[0] && !isNumber(value) ? 'spare' : 'number'));
  const stems = withoutMargins(fixed).map((part, index) =>
    fixedPattern(places[index - 1] === 'number' ? part.replace(ENDING, '') : part),
  );
  const key = stems.map((stem, index) => `${stem}\n${places[index] ?? ''}\n`).join('');
  const pegs = values.filter((value) => !names[0] || !isNumber(value));
  return { line, fixed, places, pegs, stems, key };
}

/** The beginning that lists share. */
export function commonStart(lists: readonly (readonly string[])[]): string[] {
  const first = itemAt(lists, 0);
  const end = first.findIndex((item, index) => lists.some((list) => list[index] !== item));
  return first.slice(0, end < 0 ? undefined : end);
}

export function commonEnd(lists: readonly (readonly string[])[]): string[] {
  return commonStart(lists.map((list) => [...list].reverse())).reverse();
}

/** The wording of all the rows, with a gap where their words differ. */
function wordingOf(rows: Kind): Wording {
  const { fixed, places } = itemAt(rows, 0);
  const bare = rows.map((row) => withoutMargins(row.fixed));
  const common = fixed.map((own, index) => {
    const texts = [...new Set(bare.map((each) => itemAt(each, index)))];
    if (new Set(texts.map((text) => fixedPattern(text))).size === 1) return own;
    const start = commonStart(texts.map(tokensOf));
    const end = commonEnd(texts.map((text) => tokensOf(text).slice(start.length)));
    return start.join('') + GAP + end.join('');
  });
  return { fixed: common, places };
}

const modelOf = (kind: Kind): Row => itemAt(kind, 0);

function areAlike(one: Kind, other: Kind): boolean {
  const [mine = [], theirs = []] = [one, other].map((kind) =>
    wordsOf(modelOf(kind).fixed.join(' ')),
  );
  return most([...mine, ...theirs], (word) => mine.includes(word) && theirs.includes(word));
}

/** The same wording but for a word or so in one place, as in `Move top disk` and `Move disk`. */
function areKin(one: Kind, other: Kind): boolean {
  const [mine, theirs] = [modelOf(one), modelOf(other)];
  const differing = mine.stems.filter((stem, index) => stem !== theirs.stems[index]);
  const isEcho = one.length > 1 && one.length === other.length;
  return (
    String(mine.places) === String(theirs.places) &&
    differing.length === 1 &&
    !isEcho &&
    areAlike(one, other)
  );
}

/** Whether each line names all three pegs, as one that shows a call does. */
function namesAllPegs(kind: Kind): boolean {
  return (
    kind.length > 2 &&
    modelOf(kind).pegs.some((_, start) => {
      const triples = kind.map((row) => row.pegs.slice(start, start + 3));
      return (
        new Set(triples.flat()).size === 3 && triples.every((pegs) => new Set(pegs).size === 3)
      );
    })
  );
}

/** The kinds of line that repeat, or stand among such lines. The others are headings and summaries. */
function kindsOf(rows: readonly Row[]): Kind[] {
  const [first, ...rest] = rows;
  const twin = rest.find(({ key }) => first?.key !== key && first?.key.endsWith(key));
  // The first move may follow a prompt.
  const groups = groupsOf(
    first && twin ? [{ ...twin, line: first.line }, ...rest] : rows,
    ({ key }) => key,
  );
  const repeated = groups.filter((group) => group.length > 1).flat();
  const lines = (repeated.length > 0 ? repeated : rows).map(({ line }) => line);
  const [top, bottom] = [Math.min(...lines), Math.max(...lines)];
  const kinds: Kind[] = [];
  const outlying: Kind[] = [];
  for (const group of groups) {
    const { line } = modelOf(group);
    const kin = kinds.slice(0, MOST_KINDS).find((kind) => areKin(kind, group));
    if (line < top || line > bottom) outlying.push(group);
    else if (kin) kin.push(...group);
    else kinds.push([...group]);
  }
  const [main = []] = kinds;
  const ends = outlying.filter((group) => areKin(main, group)).flat();
  if (isFullLength(main.length + ends.length)) main.push(...ends);
  // Beside two lines, a third may as well be the move of the larger disk.
  else if (main.length === 2) kinds.push(...outlying);
  // So may one that is worded like them, where just one move is lacking.
  else if (isFullLength(main.length + 1))
    kinds.push(...outlying.filter((one) => areAlike(main, one)));
  return kinds.sort((one, other) => other.length - one.length).slice(0, MOST_KINDS);
}

/** A line alone is a move only if it is as plain as one, and no whole list on one line. */
function isPlain({ fixed, places, pegs }: Row): boolean {
  const words = wordsOf(fixed.join(' '));
  const repeats = words.length - new Set(words).size + fixed.join().split(FORWARD_ARROW).length;
  return (
    words.length <= MOST_WORDS &&
    places.length <= 4 &&
    pegs.length <= (places.includes('spare') ? 2 : 3) &&
    repeats <= 3
  );
}

/** The sets of wordings that may be the moves. It goes by how lines are worded, not by what they say. */
export function selectionsOf(head: string, naming: Naming): Wording[][] {
  const rows = linesOf(head)
    .map((text, line) => rowOf(text.slice(0, LONGEST_LINE), line, naming))
    .filter(({ places }) => places.length >= 2 && places.length <= MOST_PLACES);
  const [kinds = []] = narrow(
    [rows.filter(({ pegs }) => pegs.length > 1), rows.filter(({ pegs }) => pegs.length === 1)].map(
      kindsOf,
    ),
    ([main = []]) => main.length > 1,
  );
  const [main = [], second] = kinds;
  if (main.length < 2) return main[0] && !second && isPlain(main[0]) ? [[wordingOf(main)]] : [];

  const isAmong = (kind: Kind): boolean =>
    [-1, 1].every((side) => main.some(({ line }) => side * (line - modelOf(kind).line) > 0));
  // The base case makes one move more than all the other calls.
  const [pair] = kinds.flatMap((base) =>
    kinds
      .filter(
        (other) =>
          base.length === other.length + 1 && !namesAllPegs(base) && (other[1] || isAmong(other)),
      )
      .map((other) => [other, base]),
  );
  const units = narrow(
    [...new Set(kinds.map((kind) => (pair?.includes(kind) ? pair : [kind])))],
    (unit) => unit.flat().length > 1,
    (unit) => !unit.every(namesAllPegs),
  );
  // A line among the moves that is worded like them is one, however wrong it makes the list.
  const singles = kinds.filter((kind) => kind.length === 1 && !pair?.includes(kind));
  const alike = singles.filter((kind) => isAmong(kind) && areAlike(main, kind));
  // Two wordings that name the same pegs in turn state each move twice.
  const all = distinct(units, (unit) => String(unit.flat().map(({ pegs }) => pegs))).flat();
  const selections = [all, ...units].map((unit) => [...unit, ...alike]);
  return distinct([[...all, ...singles], ...selections], (each) =>
    String(each.map((kind) => kinds.indexOf(kind))),
  )
    .map((selection) => selection.map(wordingOf))
    .filter((wordings) => !wordings.some(isVague));
}
