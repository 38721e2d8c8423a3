import { itemAt } from '../../trace/lists';
import { ENDING, groupBy, isNumber, isWord, tokensOf } from './tokens';

/**
 * A move has a step, a disk, three pegs and what a logger adds; a line with more is something else.
 * Numbers and named pegs each have this limit, so that naming the pegs never loses a line.
 */
const MOST_SLOTS = 12;
/** The share of words that two wordings of one thing have in common. */
const LIKENESS = 0.6;
/** With this many words, a move at the end of a line is no heading that happens to end alike. */
const TELLING_WORDS = 3;

const LEADING_ENDING = new RegExp(`^${ENDING}`, 'u');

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
  /** The key without the endings of ordinals. */
  readonly stem: string;
}

/** Rows with the same slots in the same or nearly the same words. */
export interface Shape {
  readonly model: Row;
  readonly rows: Row[];
  /** One line before or after all the others, as a heading or a summary is. */
  readonly outlying: boolean;
}

function fixedOf(parts: readonly string[]): string[] {
  const fixed = parts.map((part) => part.replace(/\s+/g, ' ').trim());
  const last = fixed.length - 1;
  // Indentation, bullets and the brackets of a list are no part of the wording.
  fixed[0] = itemAt(fixed, 0).replace(/^\P{L}+/u, '');
  fixed[last] = itemAt(fixed, last).replace(/\P{L}+$/u, '');
  return fixed;
}

export function rowOf(text: string, place: number, slot: RegExp): Row {
  const parts = text.split(slot);
  const slots = parts.filter((_, index) => index % 2 === 1);
  const between = parts.filter((_, index) => index % 2 === 0);
  const signature = slots.map((value) => (isNumber(value) ? '#' : '@')).join('');
  const keyOf = (around: readonly string[]): string =>
    around.map((part, index) => part + signature.charAt(index)).join('');
  const fixed = fixedOf(between);
  const bare = between.map((part, index) =>
    signature[index - 1] === '#' ? part.replace(LEADING_ENDING, '') : part,
  );
  const key = keyOf(fixed);
  const hasEndings = bare.some((part, index) => part !== between[index]);
  const stem = hasEndings ? keyOf(fixedOf(bare)) : key;
  return { place, text, fixed, slots, signature, key, stem };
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

/** Whether a row has its place in the others' count of steps, up or down, as no heading has. */
function continues(row: Row, others: readonly Row[]): boolean {
  if (others.length < 2 || others.some(({ signature }) => signature !== row.signature))
    return false;
  // Steps that are counted in words give each row a wording of its own.
  const isSpeltOut = new Set(others.map(({ stem }) => stem)).size === others.length;
  if (isSpeltOut && others.length > 2) return true;
  return row.slots.some((value, slot) =>
    [1, -1].some((way) =>
      others.every(
        ({ slots, place }) => Number(slots[slot]) - Number(value) === way * (place - row.place),
      ),
    ),
  );
}

/**
 * The shapes of the rows that could be moves, commonest first. With `expectsPrompt`, a first line
 * that ends like a move is one, however short the moves are.
 */
export function shapesOf(rows: readonly Row[], named: boolean, expectsPrompt: boolean): Shape[] {
  const usable = rows.filter(({ slots }) => {
    const numbers = slots.filter(isNumber).length;
    const pegs = slots.length - numbers;
    return slots.length >= 2 && Math.max(numbers, pegs) <= MOST_SLOTS && (!named || pegs > 0);
  });
  // The first line comes last, so that the shape of the move after its prompt is known.
  const isFirst = (group: readonly Row[]): boolean => group.length === 1 && group[0] === usable[0];
  const groups = [...groupBy(usable, (row) => row.stem).values()].sort(
    (one, other) => other.length - one.length || Number(isFirst(one)) - Number(isFirst(other)),
  );
  const repeated = groups.filter((group) => group.length > 1).flat();
  const places = (repeated.length > 0 ? repeated : usable).map((row) => row.place);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const shapes: Shape[] = [];
  for (const group of groups) {
    const row = itemAt(group, 0);
    const outlying = group.length === 1 && (row.place <= first || row.place >= last);
    const home = shapes.find(({ model, rows, outlying: isApart }) => {
      const isTelling =
        expectsPrompt || model.slots.length > 2 || wordsOf(model).length >= TELLING_WORDS;
      if (outlying && areAlike(model, row) && continues(row, rows)) return true;
      if (outlying) return isTelling && row.place <= first && row.stem.endsWith(model.stem);
      return !isApart && model.signature === row.signature && areAlike(model, row);
    });
    if (home) home.rows.push(...group);
    else shapes.push({ model: row, rows: group, outlying });
  }
  for (const shape of shapes) shape.rows.sort((one, other) => one.place - other.place);
  return shapes.sort((one, other) => other.rows.length - one.rows.length);
}
