import { byFrequency, most } from '../../trace/groups';
import { itemAt } from '../../trace/lists';
import { MAX_PEG_NAME } from '../setup';
import { Found } from './found';
import { headOf } from './text';
import { STRAY } from './trial';

/** A tower is kept as the bits of one integer. */
const LARGEST_DISK = 30;

const LABEL = String.raw`(?<![\p{L}\d])([\p{L}\d]{1,${MAX_PEG_NAME}})`;
const DISKS = String.raw`[\d, \t]{0,200}`;
/** One peg's label and disks: `A=[3, 2]`, a bare `[3, 2]`, `A: 3 2`, `3 2 |`, or `A 3 2`. */
const TOWER_PATTERNS = [
  String.raw`${LABEL}['"]?[ \t]{0,9}(?:[:=|]|[-=]>)?[ \t]{0,9}[[({](${DISKS})[\])}]`,
  String.raw`()[[({](${DISKS})[\])}]`,
  String.raw`${LABEL}[ \t]{0,9}(?:[:=|]|[-=]>)(${DISKS})(?![\d:=])`,
  String.raw`()(?:^(?=${DISKS}\|)|\|)(${DISKS})`,
  String.raw`(?<!\p{L})(\p{L}{1,${MAX_PEG_NAME}})(${DISKS})$`,
].map((pattern) => new RegExp(pattern, 'gmu'));

/** The disks in a list of numbers, as bits. */
function bitsOf(list: string): number {
  let bits = 0;
  for (let index = 0, disk = -1; index <= list.length; index++) {
    const digit = list.charCodeAt(index) - 48;
    if (digit >= 0) disk = Math.max(disk, 0) * 10 + digit;
    else if (disk >= 0) [bits, disk] = [bits | (1 << Math.min(disk, LARGEST_DISK)), -1];
  }
  return bits;
}

/** The labels of the three towers. A counter has a label too, but always exactly one number. */
function labelsIn(head: string, pattern: RegExp): string[] {
  const cells = [...head.matchAll(pattern)].map(([, label = '', list = '']) => ({ label, list }));
  const telling = cells.filter(({ list }) => list.match(/\d+/g)?.length !== 1);
  const labels = byFrequency(telling.map(({ label }) => label)).slice(0, 3);
  return [...new Set(cells.map(({ label }) => label))].filter((label) => labels.includes(label));
}

function readTowers(text: string, pattern: RegExp, labels: readonly string[]): Found | undefined {
  const isBare = labels[0] === '';
  const shape = (isBare ? ['', '', ''] : labels).map((label) => `${label}[…]`).join(' ');
  const found = new Found(isBare ? ['A', 'B', 'C'] : labels, shape);
  let towers = [0, 0, 0];
  let before: number[] | undefined;
  let [cells, start, disks, mask] = [0, 0, 0, -1];
  for (const { 0: cell, 1: label = '', 2: list = '', index } of text.matchAll(pattern)) {
    const peg = isBare ? cells % 3 : labels.indexOf(label);
    if (peg < 0) continue;
    if (cells % 3 === 0 && (found.count > 0 || cells === 0)) start = index;
    towers[peg] = bitsOf(list) & mask;
    if (++cells % 3 > 0) continue;
    if (!before) {
      // A zero on several pegs marks an empty place, not a disk.
      if (towers.filter((bits) => bits & 1).length > 1) mask = ~1;
      towers = towers.map((bits) => bits & mask);
      disks = towers.reduce((all, bits) => all | bits);
      const smallest = disks & -disks;
      // The first state may be printed only after the first move.
      const home = towers.findIndex((bits) => bits > 0 && (bits | smallest) === disks);
      if (home < 0 || smallest > 2 || (disks + smallest) & disks) return undefined;
      before = towers.map((_, place) => (place === home ? disks : 0));
    }
    const old = before;
    const from = towers.findIndex((bits, place) => itemAt(old, place) & ~bits);
    const to = towers.findIndex((bits, place) => bits & ~itemAt(old, place));
    if (from >= 0 || to >= 0) {
      const moved = (old[from] ?? 0) ^ (towers[from] ?? 0);
      const changes = towers.map((bits, place) => bits ^ itemAt(old, place)).filter(Boolean);
      const isOneDisk = changes.length === 2 && changes[0] === changes[1] && !(moved & (moved - 1));
      const disk = Math.clz32(disks & -disks) - Math.clz32(moved) + 1;
      const end = index + cell.trimEnd().length;
      if (from >= 0 && to >= 0 && isOneDisk) found.add(from, to, disk, start, end);
      else found.add(from < 0 ? STRAY : from, STRAY, NaN, start, end);
    }
    before = [...towers];
  }
  found.shownDisks = Math.clz32(disks & -disks) - Math.clz32(disks) + 1;
  // Between towers, most changes are one disk's move.
  return most(found.to, (peg) => peg !== STRAY) ? found : undefined;
}

/** The moves between the states of the towers that a text shows, and its head without them. */
export function findStates(text: string): { shown?: Found; rest: string } {
  const head = headOf(text);
  for (const pattern of TOWER_PATTERNS) {
    const labels = labelsIn(head, pattern);
    if ((labels.length < 3 && labels[0] !== '') || !readTowers(head, pattern, labels)) continue;
    const rest = head.replace(pattern, (cell, label: string) =>
      labels.includes(label) ? '' : cell,
    );
    return { shown: readTowers(text, pattern, labels), rest };
  }
  return { rest: head };
}
