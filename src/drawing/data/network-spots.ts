// Fits a layout to a room.
import { clamp, memoised } from '../../trace/lists';
import type { Size } from '../marks';
import type { Layout, NodeKey } from './network-figure';
import { FONT, SMALL_FONT, type Spot } from './sketch';

export interface Spots extends Size {
  readonly spots: ReadonlyMap<NodeKey, Spot>;
  /** If the nodes have no room for their text: the size of the dots that stand for them. */
  readonly dot?: number;
}

export const LINE_HEIGHT = 16;
const NODE_HEIGHT = 28;
/** Around the nodes, for their tags and for bent edges. */
const MARGINS = {
  chain: { width: 52, height: 36 },
  tree: { width: 52, height: 20 },
  boxes: { width: 30, height: 50 },
  graph: { width: 16, height: 16 },
};
const TAG_HEIGHT = 16;
/** The room between two nodes: the least, and the most. */
const GAPS = {
  chain: { width: [22, 38], height: [34, 44] },
  tree: { width: [3, 46], height: [7, 26] },
  boxes: { width: [44, 60], height: [10, 30] },
  graph: { width: [14, 70], height: [8, 46] },
} as const;
/** How much too large a picture may be, and still be shrunk as a whole. A small one is never dots. */
const [MOST_SHRINKING, MOST_SHRINKING_SMALL, SMALL] = [1.35, 2.2, 15];
/** Of the width, where dots stand beside an enlarged part. */
export const DOTS_SHARE = 0.7;

function nodeSize({ kind, widest, lines }: Layout): Size {
  const width = clamp(widest * (kind === 'boxes' ? SMALL_FONT : FONT) + 10, NODE_HEIGHT, 170);
  if (kind === 'boxes') return { width, height: lines * LINE_HEIGHT + 8 };
  return { width: kind === 'chain' ? width + 8 : width, height: NODE_HEIGHT };
}

/** A chain that is too long for a row turns at its end, as a plough does. */
function folded(layout: Layout, columns: number): Layout {
  const { kind, places } = layout;
  if (kind !== 'chain' || places.size <= columns) return layout;
  const turned = [...places].map(([key, place]) => {
    const [y, x] = [Math.floor(place.x / columns), place.x % columns];
    return [key, { x: y % 2 ? columns - 1 - x : x, y }] as const;
  });
  return {
    ...layout,
    places: new Map(turned),
    width: columns - 1,
    height: Math.ceil(places.size / columns) - 1,
  };
}

function spread(layout: Layout, node: Size, margin: Size, pitch: Size): Spots {
  const corner = {
    x: (margin.width + node.width) / 2,
    y: Math.min(margin.height, TAG_HEIGHT) + node.height / 2,
  };
  const spots = [...layout.places].map(
    ([key, { x, y }]) =>
      [key, { x: corner.x + x * pitch.width, y: corner.y + y * pitch.height, ...node }] as const,
  );
  const along = (side: keyof Size): number =>
    layout[side] * pitch[side] + node[side] + margin[side];
  return { spots: new Map(spots), width: along('width'), height: along('height') };
}

function fit(given: Layout, room: Size): Spots {
  const { kind, places } = given;
  const [node, margin, gaps] = [nodeSize(given), MARGINS[kind], GAPS[kind]];
  const columns = (room.width - margin.width + gaps.width[0]) / (node.width + gaps.width[0]);
  const layout = folded(
    given,
    Math.max(Math.floor(columns * (places.size <= SMALL ? 1.25 : 1)), 2),
  );
  const pitchAlong = (side: keyof Size): number =>
    clamp(
      (room[side] - margin[side] - node[side]) / (layout[side] || 1),
      node[side] + gaps[side][0],
      node[side] + gaps[side][1],
    );
  const whole = spread(layout, node, margin, {
    width: pitchAlong('width'),
    height: pitchAlong('height'),
  });
  const excess = Math.max(whole.width / room.width, whole.height / room.height);
  if (
    excess <= MOST_SHRINKING ||
    (places.size <= SMALL && excess <= MOST_SHRINKING_SMALL) ||
    places.size <= 6
  )
    return whole;

  const [width, height] = [room.width * DOTS_SHARE - TAG_HEIGHT, room.height - TAG_HEIGHT];
  const small = folded(given, Math.ceil(Math.sqrt((places.size * width) / Math.max(height, 1))));
  const pitch = { width: width / (small.width || 1), height: height / (small.height || 1) };
  const dot = clamp(Math.min(pitch.width, pitch.height) * 0.6, 3, 8);
  return {
    ...spread(small, { width: 0, height: 0 }, { width: TAG_HEIGHT, height: TAG_HEIGHT / 2 }, pitch),
    dot,
  };
}

const lastFits = memoised<Layout, { room?: string; spots?: Spots }>(() => ({}));

export function spotsOf(layout: Layout, room: Size): Spots {
  const [last, key] = [lastFits(layout), `${room.width} ${room.height}`];
  const spots = last.room === key && last.spots ? last.spots : fit(layout, room);
  Object.assign(last, { room: key, spots });
  return spots;
}
