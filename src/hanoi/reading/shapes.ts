import { itemAt } from '../../trace/lists';
import { groupBy, isNumber, isWord, tokensOf } from './tokens';

/** A move has a step, a disk, three pegs and perhaps a time; a line with more is something else. */
const MOST_SLOTS = 9;
/** The share of words that two wordings of one thing have in common. */
const LIKENESS = 0.6;
/** With this many words, a move at the end of a line is no heading that happens to end alike. */
const TELLING_WORDS = 3;

/** A record as fixed text around slots, which hold numbers and pegs. */
export interface Row {
  readonly place: number;
  readonly text: string;
  readonly fixed: readonly string[];
  readonly slots: readonly string[];
  /** `#` for each number and `@` for each named peg. */
  readonly signature: string;
  /** Equal for rows that differ only in their slots. */
  readonly key: string;
}

/** Rows with the same slots in the same or nearly the same words. */
export interface Shape {
  readonly model: Row;
  readonly rows: Row[];
  /** One line before or after all the others, as a heading or a summary is. */
  readonly outlying: boolean;
}

export function rowOf(text: string, place: number, slot: RegExp): Row {
  const parts = text.split(slot);
  const slots = parts.filter((_, index) => index % 2 === 1);
  const fixed = parts
    .filter((_, index) => index % 2 === 0)
    .map((part) => part.replace(/\s+/g, ' ').trim());
  // Indentation, bullets and the brackets of a list are no part of the wording.
  fixed[0] = itemAt(fixed, 0).replace(/^\P{L}+/u, '');
  fixed[slots.length] = itemAt(fixed, slots.length).replace(/\P{L}+$/u, '');
  const signature = slots.map((value) => (isNumber(value) ? '#' : '@')).join('');
  const key = fixed.map((part, index) => part + signature.charAt(index)).join('');
  return { place, text, fixed, slots, signature, key };
}

/** Slots count from the end, so that a prompt before a move does not shift them. */
export function slotOf({ slots }: Row, slot: number | undefined): string | undefined {
  return slot === undefined ? undefined : slots.at(slot);
}

export function wordsOf({ fixed }: Row): string[] {
  return tokensOf(fixed.join(' ').toLowerCase()).filter(isWord);
}

export function areAlike(one: Row, other: Row): boolean {
  const [mine, theirs] = [wordsOf(one), wordsOf(other)];
  const shared = mine.filter((word) => theirs.includes(word)).length;
  return shared > 0 && 2 * shared >= LIKENESS * (mine.length + theirs.length);
}

/**
 * The shapes of the rows that could be moves, commonest first. With `expectsPrompt`, a first line
 * that ends like a move is one, however short the moves are.
 */
export function shapesOf(rows: readonly Row[], named: boolean, expectsPrompt: boolean): Shape[] {
  const usable = rows.filter(
    ({ slots, signature }) =>
      slots.length >= 2 && slots.length <= MOST_SLOTS && (!named || signature.includes('@')),
  );
  // The first line comes last, so that the shape of the move after its prompt is known.
  const isFirst = (group: readonly Row[]): boolean => group.length === 1 && group[0] === usable[0];
  const groups = [...groupBy(usable, (row) => row.key).values()].sort(
    (one, other) => other.length - one.length || Number(isFirst(one)) - Number(isFirst(other)),
  );
  const repeated = groups.filter((group) => group.length > 1).flat();
  const places = (repeated.length > 0 ? repeated : usable).map((row) => row.place);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const shapes: Shape[] = [];
  for (const group of groups) {
    const row = itemAt(group, 0);
    const outlying = group.length === 1 && (row.place <= first || row.place >= last);
    const home = shapes.find(({ model, outlying: isApart }) => {
      const isTelling =
        expectsPrompt || model.slots.length > 2 || wordsOf(model).length >= TELLING_WORDS;
      if (outlying) return isTelling && row.place <= first && row.key.endsWith(model.key);
      return !isApart && model.signature === row.signature && areAlike(model, row);
    });
    if (home) home.rows.push(...group);
    else shapes.push({ model: row, rows: group, outlying });
  }
  for (const shape of shapes) shape.rows.sort((one, other) => one.place - other.place);
  return shapes.sort((one, other) => other.rows.length - one.rows.length);
}
