import type { HierarchyPointNode } from 'd3-hierarchy';
import type { Outline } from './outline';
import { footOf } from './tree-rows';
import { NODE_GAP, NODE_HEIGHT } from './tree-sizes';

interface Caller {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

const CORNER = 12;

/**
 * An edge leaves a caller's side, or its underside near the end, to keep clear of the tag. Where a
 * neighbour is in the way, it goes along the lane under that neighbour.
 */
export function edgeBetween(caller: Caller, x: number, y: number, blocked: boolean): string {
  const top = y - NODE_HEIGHT / 2;
  const side = Math.sign(x - caller.x);
  const across = Math.abs(x - caller.x);
  const isFar = across > caller.width / 2 + CORNER;
  if (isFar && !blocked) {
    const start = caller.x + (side * caller.width) / 2;
    return `M${start},${caller.y}H${x - side * CORNER}Q${x},${caller.y} ${x},${caller.y + CORNER}V${top}`;
  }
  const start = caller.x + side * Math.min(across, caller.width / 2 - CORNER);
  const bottom = caller.y + NODE_HEIGHT / 2;
  if (isFar) {
    const lane = (caller.y + footOf(y - caller.y) + top) / 2;
    const turn = side * CORNER;
    return `M${start},${bottom}V${Math.max(lane - CORNER, bottom)}Q${start},${lane} ${start + turn},${lane}H${x - turn / 2}Q${x},${lane} ${x},${top}`;
  }
  const middle = (bottom + top) / 2;
  return `M${start},${bottom}C${start},${middle} ${x},${middle} ${x},${top}`;
}

type Point = HierarchyPointNode<Outline>;

/** The nodes that lie under or beyond a neighbour of their caller, as a tidy tree lets them. */
export function tuckedUnder(root: Point, spanAt: (point: Point) => number): Set<Point> {
  const tucked = new Set<Point>();
  const lastInRow: Point[] = [];
  function tuck({ children = [] }: Point, neighbour: Point, side: 1 | -1): void {
    const reach = spanAt(neighbour) / 2 + NODE_GAP;
    for (const child of children) if (side * (neighbour.x - child.x) < reach) tucked.add(child);
  }
  root.eachBefore((point) => {
    const left = lastInRow[point.depth];
    lastInRow[point.depth] = point;
    if (!left) return;
    tuck(left, point, 1);
    tuck(point, left, -1);
  });
  return tucked;
}
