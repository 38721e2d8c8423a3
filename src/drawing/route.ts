import { itemAt } from '../trace/lists';
import type { Group, Mark } from './marks';

/** The corners of a way, as offsets from where it ends. */
export type Route = readonly (readonly [x: number, y: number])[];

/** Marks that have come a `share` of their way, below 1. They start and arrive gently. */
export function underWay(marks: readonly Mark[], route: Route, share: number): Group {
  const along = ((1 - Math.cos(Math.PI * share)) / 2) * (route.length - 1);
  const leg = Math.floor(along);
  const [[fromX, fromY], [toX, toY]] = [itemAt(route, leg), itemAt(route, leg + 1)];
  const part = along - leg;
  return { x: fromX + (toX - fromX) * part, y: fromY + (toY - fromY) * part, marks };
}
