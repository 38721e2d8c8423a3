// What the pictures of data share.
import { clamp } from '../../trace/lists';
import { box, label, path, type Mark, type Size } from '../marks';
import type { Role } from '../roles';
import { textWidth } from '../text';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Given by its centre. */
export interface Spot extends Point, Size {}

/** Marks that fill a size, from the origin. */
export interface Sketch extends Size {
  readonly marks: readonly Mark[];
  /** Where items are, by `placeName`, for those that travel. */
  readonly spots?: ReadonlyMap<string, Spot>;
}

export const [FONT, SMALL_FONT] = [14, 12];

export const placeName = (owner: number | undefined, index: number): string => `${owner}:${index}`;

export const rounded = (value: number): number => Math.round(value * 10) / 10;

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${rounded(x)},${rounded(y)}h${rounded(width)}v${rounded(height)}h${-rounded(width)}z`;
}

export function boxAt(
  { x, y, ...size }: Spot,
  radius: number,
  ...roles: (Role | false | undefined)[]
): Mark {
  return box(x, y, size, radius, ...roles);
}

/** A text in a smaller type if it must be, and else cut, with a sign that it is. */
export function fitted(
  { x, y, width }: Spot,
  text: string,
  ...roles: (Role | false | undefined)[]
): Mark {
  const room = width - 4;
  const size = clamp(room / (textWidth(text, 1) || 1), SMALL_FONT, FONT);
  const letters = [...text];
  let shown = text;
  while (letters.length > 1 && textWidth(shown, size) > room + 0.01) {
    letters.pop();
    shown = `${letters.join('')}…`;
  }
  return label(x, y, shown, size, ...roles);
}

/** What this step took away: its old text, struck out. */
export function takenAway(spot: Spot, text: string): Mark[] {
  const { x, y, width, height } = spot;
  const [across, down] = [width / 2 - 3, height / 2 - 3];
  return [
    boxAt(spot, 3, 'danger-soft', 'struck', 'unmade'),
    ...(width >= FONT ? [fitted(spot, text, 'danger')] : []),
    path(`M${x - across},${y + down}L${x + across},${y - down}`, 'struck'),
  ];
}

/** Where the way from a spot's centre towards a point leaves it. */
function rim({ x, y, width, height }: Spot, towards: Point): Point {
  const [across, down] = [towards.x - x, towards.y - y];
  const isRound = width === height;
  const share = isRound
    ? width / 2 / (Math.hypot(across, down) || 1)
    : Math.min(width / 2 / Math.abs(across), height / 2 / Math.abs(down), 1);
  return { x: x + across * share, y: y + down * share };
}

/** A line from one spot to another, which `bend` bows to the right of its way. */
export function arrowBetween(
  from: Spot,
  to: Spot,
  bend: number,
  head: number,
): { d: string; middle: Point } {
  const at = ({ x, y }: Point): string => `${rounded(x)},${rounded(y)}`;
  if (from.x === to.x && from.y === to.y) {
    const top = { x: to.x + 6, y: to.y - to.height / 2 };
    return {
      d: `M${at(top)}c16,-22 -28,-22 -12,0m-6,-4l6,4l2,-7`,
      middle: { x: to.x, y: top.y - 20 },
    };
  }
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const control = {
    x: (from.x + to.x) / 2 - (bend * (to.y - from.y)) / length,
    y: (from.y + to.y) / 2 + (bend * (to.x - from.x)) / length,
  };
  const [start, end] = [rim(from, bend ? control : to), rim(to, bend ? control : from)];
  const last = bend ? control : start;
  const angle = Math.atan2(end.y - last.y, end.x - last.x);
  const barb = (turn: number): Point => ({
    x: end.x - head * Math.cos(angle + turn),
    y: end.y - head * Math.sin(angle + turn),
  });
  const shaft = `M${at(start)}${bend ? `Q${at(control)} ` : 'L'}${at(end)}`;
  const middle = {
    x: (start.x + end.x + 2 * control.x) / 4,
    y: (start.y + end.y + 2 * control.y) / 4,
  };
  return { d: head ? `${shaft}M${at(barb(0.45))}L${at(end)}L${at(barb(-0.45))}` : shaft, middle };
}
