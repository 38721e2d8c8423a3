/**
 * A letter of a script that puts spaces between its words: from Latin to Sinhala, and Georgian.
 * Ranges compile many times faster than Unicode properties, and each reading compiles dozens.
 */
export const SPACED = String.raw`[A-Za-z\xC0-\xD6\xD8-\xF6\xF8-\u060B\u0620-\u0963\u0971-\u0DFF\u10A0-\u10FF\u1E00-\u1FFF]`;
/** A dash is a sign only where it cannot be joining two pegs. */
export const NUMBER = String.raw`(?:(?<=[\s([,=:>])-)?\d+(?!\d)`;
/** What an ordinal adds to its number, as in `1st`, `2ème` or `3-lea`. */
export const ENDING = String.raw`[-:']?(?:${SPACED}|[ªº]){1,4}(?!${SPACED})`;
/** What programs print for a value that is missing. */
export const MISSING = 'undefined|null|None|NaN|nil|NIL';

/** A number, a word, or one character of anything else. `CMove` is two words run together. */
const TOKEN = new RegExp(String.raw`\d+|\p{Lu}+(?=\p{Lu}\p{Ll})|${SPACED}+|\s+|.`, 'gu');

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function isWord(token: string): boolean {
  return /\p{L}/u.test(token);
}

export function isNumber(token: string): boolean {
  return /^-?\d+$/.test(token);
}

/** A pattern for exactly this text. */
export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The different items, commonest first. */
export function byFrequency<Item>(items: Iterable<Item>): Item[] {
  return [...groupBy(items, (item) => item)]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([item]) => item);
}

/** The first of the items that score highest. */
export function best<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
): Item | undefined {
  let winner: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [winner, highest] = [item, score];
  }
  return winner;
}
