/** A peg's place, left to right. */
export type Peg = 0 | 1 | 2;
export const PEGS = [0, 1, 2] as const;

export type PegNames = readonly [string, string, string];

/** Move `disks` disks from one peg to another. */
export interface Task {
  readonly disks: number;
  readonly pegs: PegNames;
  readonly from: Peg;
  readonly to: Peg;
}

/** Disk 1 is the smallest. */
export interface Move {
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** The disks on each peg, bottom to top. */
export type Towers = readonly [readonly number[], readonly number[], readonly number[]];

export function sparePeg(one: Peg, other: Peg): Peg {
  return (3 - one - other) as Peg;
}

export function fewestMoves(disks: number): bigint {
  return 2n ** BigInt(disks) - 1n;
}

/** The towers, given the peg of each disk from disk 1 up. */
export function towersFrom(pegOfDisk: ArrayLike<number>): Towers {
  const towers: [number[], number[], number[]] = [[], [], []];
  for (let disk = pegOfDisk.length; disk >= 1; disk--)
    towers[pegOfDisk[disk - 1] as Peg].push(disk);
  return towers;
}

export function startingTowers({ disks, from }: Task): Towers {
  return towersFrom(new Uint8Array(disks).fill(from));
}
