// How a program used its data, beyond the values that it held.
import { countWhile } from './lists';

/** A value that is `taken` goes on unchanged, as in a swap; one that is `read` is an operand. */
export const USES = ['read', 'take', 'store', 'slice'] as const;

/** One place in the code that picks an item: `grid[r][c + 1]`, `memo.get(n)`, `items[:mid]`. */
export interface Subscript {
  /** What the brackets follow, if that is a variable or its field: `grid`, `self.items`. */
  readonly holder: string;
  /** For each pair of brackets up to this one, the variables in it that stand alone or ± a number. */
  readonly indexes: readonly (readonly string[])[];
  readonly use: (typeof USES)[number];
}

/** A condition whose outcome the next step tells. */
export interface Test {
  readonly line: number;
  readonly text: string;
  readonly names: readonly string[];
  /** The first and last line that run if it holds. On its own line, that is a `return`. */
  readonly body: readonly [first: number, last: number];
}

/** What an engine's parser found in a program. */
export interface Syntax {
  readonly subscripts: readonly Subscript[];
  readonly tests: readonly Test[];
  /** The lines on which one step may hide any amount of work, as with `sorted(a)`. */
  readonly bulk: readonly number[];
}

/** An index, a name, or a tuple of those. A slice has none. */
export type Key = number | string | readonly (number | string)[] | null;

/** In place of an object's id, for a string. It is the one that the subscript's holder names. */
export const A_STRING = -1;

/** A subscript's number, an object's id and a key, again and again. */
export type AccessRow = readonly Key[];

/** One item that a step picked. It need not exist. */
export interface Access {
  readonly step: number;
  readonly subscript: number;
  readonly object: number;
  readonly key: Key;
}

export const STROKE_KINDS = ['line', 'fill', 'dot', 'text', 'pose', 'clear', 'paper'] as const;

/** One thing that a turtle did. docs/trace-format.md says what the fields mean for each kind. */
export type StrokeRow = readonly [
  kind: (typeof STROKE_KINDS)[number],
  pen: number,
  colour: string,
  size: number,
  points: readonly number[],
  text?: string,
];

export interface Stroke {
  readonly step: number;
  readonly row: StrokeRow;
}

/** Both lists are in the order of their steps. */
export interface Usage {
  syntax: Syntax;
  readonly accesses: Access[];
  readonly strokes: Stroke[];
}

export const noUsage = (): Usage => ({
  syntax: { subscripts: [], tests: [], bulk: [] },
  accesses: [],
  strokes: [],
});

export function addAccesses({ accesses }: Usage, step: number, row: AccessRow): void {
  for (let at = 0; at < row.length; at += 3) {
    const [subscript, object] = [Number(row[at]), Number(row[at + 1])];
    accesses.push({ step, subscript, object, key: row[at + 2] ?? null });
  }
}

/** The items from one step to another, of some that are in order. */
export function during<Item extends { readonly step: number }>(
  items: readonly Item[],
  first: number,
  last = first,
): Item[] {
  return items.slice(
    countWhile(items, ({ step }) => step < first),
    countWhile(items, ({ step }) => step <= last),
  );
}
