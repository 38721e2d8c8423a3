import { clamp } from '../../trace/lists';

/** A frame's height with its gap, in drawing units: two lines at ease, two lines at least, and one. */
const [ROOMY, SNUG, TIGHT] = [47, 42.5, 29];
/** The line on which the selected frame states its goal. */
const EXTRA = 17;

/** The height in which so many frames keep both their lines. */
export function stackHeight(depth: number): number {
  return depth * SNUG + EXTRA;
}

/** How the frames fit their room. A tight one leaves out the variables that its call already shows. */
export function densityOf(depth: number, room: number): { tight: boolean; frameHeight: number } {
  const tight = stackHeight(depth) > room;
  const frameHeight = tight ? TIGHT : clamp(Math.floor((room - EXTRA) / depth), SNUG, ROOMY);
  return { tight, frameHeight };
}
