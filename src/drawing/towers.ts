import { PEGS, type Peg, type Towers } from '../hanoi/rules';
import { clamp } from '../trace/lists';
import type { Size } from './marks';
import type { Route } from './route';

export interface DiskBox {
  readonly disk: number;
  readonly peg: Peg;
  /** The centre of its top edge. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Whether it is thick enough to carry its number. */
  readonly numbered: boolean;
}

export interface PegBox {
  readonly peg: Peg;
  readonly x: number;
  /** The disks drawn too thin for their numbers: how many, and the middle of them. */
  readonly squeezed?: { readonly count: number; readonly y: number };
}

export interface TowersLayout {
  readonly pegs: readonly PegBox[];
  readonly disks: readonly DiskBox[];
  readonly pegTop: number;
  readonly floor: number;
  readonly fontSize: number;
}

/** The thinnest disk that holds a 12 px number. */
const NUMBERED_HEIGHT = 13;
const MAX_DISK_HEIGHT = 30;
/** Under the floor, for the pegs' names and roles. */
const CAPTION_HEIGHT = 30;
const HEADROOM = 14;
const MIN_DISK_WIDTH = 28;
/** The disks up to this one make 31 moves in 32. */
export const BUSY_DISKS = 5;

/**
 * Heights for a pile of disks, bottom to top. When they cannot all be numbered, the bottom one and
 * the top ones keep their height and those between share what is left.
 */
function diskHeights(count: number, full: number, room: number): number[] {
  if (count * full <= room + 0.01 || count < 4) return Array<number>(count).fill(full);
  const onTop = clamp(Math.floor((room * 0.5) / full), 1, count - 3);
  const between = count - onTop - 1;
  const thin = Math.max(room - (onTop + 1) * full, 0) / between;
  return Array.from({ length: count }, (_, level) =>
    level === 0 || level > between ? full : thin,
  );
}

export function layOutTowers(towers: Towers, { width, height }: Size): TowersLayout {
  const total = towers.flat().length;
  const floor = height - CAPTION_HEIGHT;
  const room = floor - HEADROOM;
  const full = clamp(room / (total + (total < 7 ? 1 : 0)), NUMBERED_HEIGHT, MAX_DISK_HEIGHT);
  const widest = Math.min(width / 3 - 14, 70 + total * 40);
  const narrowest = Math.max(MIN_DISK_WIDTH, widest / (total + 0.6));
  // Every peg keeps room for the smallest disks, so the others lie still while those come and go.
  const roomKeptFor = Math.min(BUSY_DISKS, Math.floor((room * 0.4) / full));

  const disks: DiskBox[] = [];
  const pegs = PEGS.map((peg): PegBox => {
    const x = (width * (peg + 0.5)) / 3;
    const larger = towers[peg].filter((disk) => disk > roomKeptFor);
    const heights = diskHeights(larger.length, full, room - roomKeptFor * full);
    let y = floor;
    const boxes = towers[peg].map((disk, level): DiskBox => {
      const height = heights[level] ?? full;
      const width = narrowest + ((widest - narrowest) * (disk - 1)) / Math.max(total - 1, 1);
      y -= height;
      return { disk, peg, x, y, width, height, numbered: height === full };
    });
    disks.push(...boxes);
    const thin = boxes.filter((box) => !box.numbered);
    const middle = thin[thin.length >> 1];
    return { peg, x, squeezed: middle && { count: thin.length, y: middle.y } };
  });

  return {
    pegs,
    disks: disks.sort((one, other) => other.disk - one.disk),
    pegTop: Math.max(floor - full * (total + 0.7), HEADROOM - 4),
    floor,
    fontSize: clamp(full * 0.62, 12, 17),
  };
}

/** The disks that went from one peg to another together, if nothing else changed. */
export function travellers(before: TowersLayout, after: TowersLayout): [DiskBox, DiskBox][] {
  if (before.disks.length !== after.disks.length) return [];
  const moved = after.disks.flatMap((now, index): [DiskBox, DiskBox][] => {
    const then = before.disks[index];
    return then && then.peg !== now.peg ? [[then, now]] : [];
  });
  const routes = new Set(moved.map(([then, now]) => `${then.peg}${now.peg}`));
  // Only the top of a peg can travel, and only to the top of another.
  const [then, now] = moved[0] ?? [];
  const smallerOn = (box: DiskBox | undefined, { disks }: TowersLayout): number =>
    disks.filter(({ peg, disk }) => peg === box?.peg && disk <= box.disk).length;
  const covered = Math.max(smallerOn(then, before), smallerOn(now, after)) > moved.length;
  return routes.size === 1 && !covered ? moved : [];
}

/** The way of each of those disks, by its number. */
export function diskRoutes(before: TowersLayout, after: TowersLayout): Map<number, Route> {
  const moved = travellers(before, after);
  const [bottom, top] = [moved[0], moved.at(-1)];
  if (!bottom || !top) return new Map();
  // The block clears the pegs if there is room, and else rises as far as it can.
  const cruise = Math.max(after.pegTop - bottom[1].height - 3, bottom[1].y - top[1].y + 1);
  // Disks change their thickness as they go, so the block starts on what it has left behind.
  const left = after.disks.findLast(({ peg }) => peg === bottom[0].peg);
  const start = (left?.y ?? after.floor) - bottom[1].height - bottom[1].y;
  const rise = Math.min(cruise - bottom[1].y, start, 0);
  const across = bottom[0].x - bottom[1].x;
  const route: Route = [
    [across, start],
    [across, rise],
    [0, rise],
    [0, 0],
  ];
  return new Map(moved.map(([, { disk }]) => [disk, route]));
}

/** The room that the proportions were chosen for. */
const USUAL_ROOM = { width: 520, height: 210 };
const MAX_ENLARGEMENT = 2.2;
/** In less, the towers are shrunk rather than cut. */
const MIN_HEIGHT = 100;

/** The height in which one peg holds all the disks, each with its number. */
export function towersHeight(disks: number): number {
  return Math.max(CAPTION_HEIGHT + HEADROOM + disks * (NUMBERED_HEIGHT + 2), MIN_HEIGHT + 30);
}

/** A room of the same shape to lay the towers out in, so that they scale up where there is space. */
export function enlarged({ width, height }: Size, disks: number): Size {
  const needed = Math.max(USUAL_ROOM.height, towersHeight(disks));
  const factor = clamp(Math.min(width / USUAL_ROOM.width, height / needed), 1, MAX_ENLARGEMENT);
  const scale = Math.min(factor, height / MIN_HEIGHT) || 1;
  return { width: width / scale, height: height / scale };
}

/** Takes a disk in hand: above its peg, or at a point given in fractions of the room. */
export function lift(
  layout: TowersLayout,
  room: Size,
  disk: number,
  at?: { x: number; y: number },
): TowersLayout {
  const held = (box: DiskBox): DiskBox =>
    at
      ? { ...box, x: at.x * room.width, y: at.y * room.height - box.height / 2 }
      : { ...box, y: Math.max(layout.pegTop - box.height - 6, 0) };
  return { ...layout, disks: layout.disks.map((box) => (box.disk === disk ? held(box) : box)) };
}
