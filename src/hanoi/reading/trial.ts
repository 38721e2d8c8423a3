import { itemAt } from '../../trace/lists';
import { MAX_DISKS } from '../setup';
import { STRAY, type Columns } from './found';

/** The moves of two disks. Fewer can be those of a shortest solution by chance. */
export const TWO_DISKS = 3;
/** The moves of three disks. A search finds two disks' moves in almost any text, but never these. */
export const THREE_DISKS = 7;

/** How moves fare on a tower as tall as they need. An illegal move is passed over. */
export interface Trial {
  readonly legal: number;
  /** How many moves, from the first on, are those of a shortest solution. */
  readonly shortest: number;
  /** The disk that each move took, or 0. */
  readonly taken: Uint8Array;
  /** How many disks were moved before any move was illegal. */
  readonly disks: number;
  /** The peg that holds all those disks, if every move was legal and it is not the start. */
  readonly gathered: number | undefined;
}

export function tryMoves({ from, to }: Columns, start: number): Trial {
  const towers: number[][] = [[], [], []];
  towers[start] = Array.from({ length: MAX_DISKS }, (_, index) => MAX_DISKS - index);
  const taken = new Uint8Array(to.length);
  let legal = 0;
  let shortest = 0;
  let disks = 0;
  let turn: number | undefined;
  for (let index = 0; index < to.length; index++) {
    const source = from[index] ?? STRAY;
    const target = to[index] ?? STRAY;
    const leaving = towers[source];
    const arriving = towers[target];
    const disk = leaving?.at(-1);
    if (!disk || !arriving || disk >= (arriving.at(-1) ?? Infinity)) continue;
    leaving?.pop();
    arriving.push(disk);
    taken[index] = disk;
    if (legal++ === index) disks = Math.max(disks, disk);
    // In a shortest solution disk 1 makes every other move, always turning the same way.
    const way = (target - source + 3) % 3;
    turn ??= way;
    if (shortest === index && (index % 2 === 0 ? disk === 1 && way === turn : disk > 1)) shortest++;
  }
  const gathered = towers.findIndex((tower, peg) => peg !== start && tower.length === disks);
  return {
    legal,
    shortest,
    taken,
    disks,
    gathered: legal === to.length && gathered >= 0 ? gathered : undefined,
  };
}

/** Moves that name only a disk and its target, with the peg where that disk last went. */
export function withSources({ to, disk }: Columns, start: number): Columns {
  const pegOfDisk = new Map<number, number>();
  const from = disk.map((named, index) => {
    const source = pegOfDisk.get(named) ?? start;
    pegOfDisk.set(named, itemAt(to, index));
    return source;
  });
  return { from, to, disk };
}

/** Whether a count is 2^n − 1, as that of most programs is even when their moves are wrong. */
export function isFullLength(count: number): boolean {
  return (count & (count + 1)) === 0;
}
