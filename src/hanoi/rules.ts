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

/** A move as a program states it: it may name no disk, or a peg that does not exist. */
export interface StatedMove {
  readonly disk?: number;
  readonly from: Peg | undefined;
  readonly to: Peg | undefined;
}

export type BrokenRule =
  | { readonly rule: 'no-such-peg' }
  | { readonly rule: 'empty-peg'; readonly from: Peg }
  | { readonly rule: 'same-peg'; readonly from: Peg }
  | { readonly rule: 'larger-on-smaller'; readonly disk: number; readonly below: number };

/** The rule that a move would break. It takes the top disk, whatever number it names. */
export function brokenRule(towers: Towers, { from, to }: StatedMove): BrokenRule | undefined {
  if (from === undefined || to === undefined) return { rule: 'no-such-peg' };
  const disk = towers[from].at(-1);
  const below = towers[to].at(-1);
  if (disk === undefined) return { rule: 'empty-peg', from };
  if (from === to) return { rule: 'same-peg', from };
  return below !== undefined && below < disk
    ? { rule: 'larger-on-smaller', disk, below }
    : undefined;
}

/** The first move of the shortest way to bring every disk to `target`, unless all are there. */
export function bestMove(pegOfDisk: ArrayLike<number>, target: Peg): Move | undefined {
  let best: Move | undefined;
  for (let disk = pegOfDisk.length, to = target; disk >= 1; disk--) {
    const from = pegOfDisk[disk - 1] as Peg;
    if (from === to) continue;
    // This disk must move, so every smaller one must first gather on the third peg.
    best = { disk, from, to };
    to = sparePeg(from, to);
  }
  return best;
}
