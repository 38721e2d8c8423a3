import { label, type Mark } from '../marks';
import type { Route } from '../route';
import { boxAt, type Spot } from './sketch';

/** An item's way from one cell to another, on the screen and in an animation. */
export interface Journey {
  readonly route: Route;
  /** Hides the item where it already is, until it arrives. */
  readonly cover: readonly Mark[];
  readonly marks: readonly Mark[];
}

export function cellJourney(start: Spot, end: Spot, text: string): Journey {
  const [across, down] = [start.x - end.x, start.y - end.y];
  // The two of a swap pass on either side.
  const arc = down === 0 ? Math.sign(across) * end.height : 0;
  return {
    route: [
      [across, down],
      [across / 2, down / 2 + arc],
      [0, 0],
    ],
    cover: [boxAt(end, 2, 'outlined')],
    marks: [boxAt(end, 3, 'written'), label(end.x, end.y, text, end.height / 2, 'bold')],
  };
}
