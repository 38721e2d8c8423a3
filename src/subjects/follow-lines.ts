import { itemAt } from '../trace/lists';

/** Below this likeness, a line is another statement rather than the same one edited. */
const MIN_LIKENESS = 0.3;
/** In a longer stretch of changed lines, no likeness is worth trusting, or the time to find it. */
const MAX_GAP = 60;

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/).map((line) => line.trim());

/** The index of each line that occurs once. */
function singles(lines: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  lines.forEach((line, index) => places.set(line, places.has(line) ? -1 : index));
  return new Map([...places].filter(([line, index]) => line && index >= 0));
}

/**
 * The new index of each unchanged line, by Heckel's method, which also finds those that were moved:
 * a line that occurs once in each text is itself, and so are the equal lines next to it.
 */
function unchanged(before: readonly string[], after: readonly string[]): Map<number, number> {
  const [old, fresh] = [singles(before), singles(after)];
  const pairs = new Map<number, number>();
  for (const [line, from] of old) {
    const to = fresh.get(line);
    if (to !== undefined) pairs.set(from, to);
  }
  pairs.set(-1, -1).set(before.length, after.length);
  const taken = new Set(pairs.values());
  for (const way of [1, -1]) {
    for (let [from, to] of [...pairs]) {
      while (!pairs.has((from += way)) && !taken.has((to += way))) {
        if (!(from in before) || before[from] !== after[to]) break;
        pairs.set(from, to);
        taken.add(to);
      }
    }
  }
  return pairs;
}

/** The share of their words, and of their pairs of words, that two texts have in common. */
export function likeness(one: string, other: string): number {
  const pairsIn = (line: string): Set<string> =>
    new Set(line.match(/\w+|\S/g)?.flatMap((word, at, all) => [word, `${word} ${all[at + 1]}`]));
  const [these, those] = [pairsIn(one), pairsIn(other)];
  return (2 * [...these].filter((pair) => those.has(pair)).length) / (these.size + those.size || 1);
}

/** The indexes next to one another, from `start` on, that are not `used`. */
function stretch(start: number, used: { has(index: number): boolean }): number[] {
  const indexes = [];
  for (let index = start; !used.has(index) && indexes.length <= MAX_GAP; index++)
    indexes.push(index);
  return indexes;
}

/** Gives the line, from 1, at which a statement stands after an edit, unless it is gone. */
export function followLines(
  oldText: string,
  newText: string,
): (line: number) => number | undefined {
  const [before, after] = [linesOf(oldText), linesOf(newText)];
  const pairs = unchanged(before, after);
  const taken = new Set(pairs.values());
  const alike = (from: number, to: number): number => likeness(before[from] ?? '', after[to] ?? '');

  function edited(from: number): number | undefined {
    let start = from;
    while (!pairs.has(start - 1)) start--;
    const old = stretch(start, pairs);
    const fresh = stretch((pairs.get(start - 1) ?? 0) + 1, taken);
    if (old.length > MAX_GAP || fresh.length > MAX_GAP) return undefined;
    const likenesses = fresh.map((to) => alike(from, to));
    const inPlace = old.length === fresh.length ? from - start : -1;
    if ((likenesses[inPlace] ?? 0) >= MIN_LIKENESS) return fresh[inPlace];
    const best = Math.max(...likenesses);
    if (best < MIN_LIKENESS) return undefined;
    const to = itemAt(fresh, likenesses.indexOf(best));
    return old.some((other) => alike(other, to) > best) ? undefined : to;
  }

  return (line) => {
    const index = line - 1 in before ? (pairs.get(line - 1) ?? edited(line - 1)) : undefined;
    return index === undefined ? undefined : index + 1;
  };
}

/** Whether most of a text's statements are still there, as they were. */
export function keepsMost(oldText: string, newText: string): boolean {
  const fresh = new Set(linesOf(newText));
  const statements = linesOf(oldText).filter((line) => /\w/.test(line));
  return statements.filter((line) => fresh.has(line)).length > statements.length / 2;
}
