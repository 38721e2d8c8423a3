import { Refusal } from '../../trace/refusal';
import type { Fields } from './fields';
import { slotPattern } from './peg-names';

declare module '../../trace/refusal' {
  interface Problems {
    'list-too-long': { limit: number };
  }
}

/** Room for 22 disks, in a few hundred megabytes of memory. */
const MAX_LIST_MOVES = 5_000_000;
/** Enough ignored lines, and enough of each, to see what kind they are. */
const SHOWN_IGNORED = 5;
export const SHOWN_CHARACTERS = 120;

/** In place of a peg: a name that is none of the three, or no name at all. */
export const STRAY = 3;
export const UNSTATED = 4;

/** Moves as columns. A peg is an index into the names found; a disk that is not named is NaN. */
export interface Columns {
  readonly from: number[];
  readonly to: number[];
  readonly disk: number[];
}

/** Lines that are not blank and hold no move. */
export interface Ignored {
  readonly count: number;
  readonly first: readonly { readonly line: number; readonly text: string }[];
}

/** The moves in a text, and where each stands. */
export class Found implements Columns {
  readonly from: number[] = [];
  readonly to: number[] = [];
  readonly disk: number[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** How many disks there are, if the text shows the towers. */
  disks: number | undefined;

  constructor(
    readonly names: readonly string[],
    readonly shape: string,
    /** How each wording was read. States of the towers have none. */
    readonly wordings: readonly Fields[] = [],
    /** What parts a line's numbers and pegs from its wording. */
    readonly slot = slotPattern(names),
  ) {}

  add(from: number, to: number, disk: number, start: number, end: number): void {
    if (this.to.length === MAX_LIST_MOVES) {
      throw new Refusal({ code: 'list-too-long', limit: MAX_LIST_MOVES });
    }
    this.from.push(from);
    this.to.push(to);
    this.disk.push(disk);
    this.starts.push(start);
    this.ends.push(end);
  }

  keepFirst(count: number): void {
    for (const column of [this.from, this.to, this.disk, this.starts, this.ends]) {
      column.length = count;
    }
  }
}

/** The line on which each move ends, and the lines that have no part in any move. */
export function locate(
  text: string,
  { starts, ends }: Found,
): { lines: number[]; ignored: Ignored } {
  const lines: number[] = [];
  const first: Ignored['first'][number][] = [];
  let count = 0;
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    if ((starts[lines.length] ?? end) >= end) {
      const content = text.slice(start, end).trim();
      if (content && ++count <= SHOWN_IGNORED) {
        first.push({ line, text: content.slice(0, SHOWN_CHARACTERS) });
      }
    }
    while ((ends[lines.length] ?? Infinity) <= end) lines.push(line);
    start = end;
  }
  return { lines, ignored: { count, first } };
}
