import { MAX_DISKS } from '../setup';

/** The moves of two disks. Fewer can be those of a shortest solution by chance. */
export const TWO_DISKS = 3;
/** The moves of three disks. A search finds two disks' moves in almost any text, but never these. */
export const THREE_DISKS = 7;
/** In place of a peg: a name that is none of the three, or no name at all. */
export const STRAY = 3;

/** Moves as columns. A peg is an index into the names found; a disk that is not named is NaN. */
export interface Columns {
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly disk: readonly number[];
}

/** How moves fare on a tower as tall as they need, up to the first illegal one. */
export interface Trial {
  /** The disk that each legal move took. */
  readonly taken: Uint8Array;
  /** How many moves, from the first on, are those of a shortest solution. */
  readonly shortest: number;
  /** How many disks were moved. */
  readonly disks: number;
  /** The peg that holds all those disks, if every move was legal and it is not the start. */
  readonly gathered: number | undefined;
}

export function tryMoves({ from, to }: Columns, start = from[0] ?? STRAY): Trial {
  const tower = Array.from({ length: MAX_DISKS }, (_, index) => MAX_DISKS - index);
  const towers = [0, 1, 2].map((peg) => (peg === start ? tower : []));
  const taken = new Uint8Array(to.length);
  let [legal, shortest, disks] = [0, 0, 0];
  let turn: number | undefined;
  for (; legal < to.length; legal++) {
    const source = from[legal] ?? STRAY;
    const target = to[legal] ?? STRAY;
    const disk = towers[source]?.at(-1);
    const arriving = towers[target];
    if (!disk || !arriving || disk >= (arriving.at(-1) ?? Infinity)) break;
    towers[source]?.pop();
    arriving.push(disk);
    taken[legal] = disk;
    disks = Math.max(disks, disk);
    // In a shortest solution disk 1 makes every other move, always turning the same way.
    const way = (target - source + 3) % 3;
    turn ??= way;
    if (shortest === legal && (legal % 2 === 0 ? disk === 1 && way === turn : disk > 1)) shortest++;
  }
  const gathered = towers.findIndex((each, peg) => peg !== start && each.length === disks);
  const isSolved = legal === to.length && legal > 0 && gathered >= 0;
  return {
    taken: taken.subarray(0, legal),
    shortest,
    disks,
    gathered: isSolved ? gathered : undefined,
  };
}

/** Whether a count is 2^n − 1, as that of most programs is even when their moves are wrong. */
export function isFullLength(count: number): boolean {
  return (count & (count + 1)) === 0;
}

/** The largest disk that is named, or 0. */
export function largestNamed({ disk }: Columns): number {
  return disk.reduce((largest, each) => (each > largest && each <= MAX_DISKS ? each : largest), 0);
}
