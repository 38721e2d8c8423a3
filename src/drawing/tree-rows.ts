import {
  LEAST_INLINE_ROW,
  LEAST_STACKED_ROW,
  NODE_HEIGHT,
  ROW_HEIGHT,
  TAG_DROP,
  TAG_HEIGHT,
  TREE_MARGIN,
} from './tree-sizes';

/** Where rows leave no room under a node, its tag stands inside it. */
export function hasInlineTags(rowHeight: number): boolean {
  return rowHeight < LEAST_STACKED_ROW;
}

/** From a node's centre to the bottom of its row. */
export function footOf(rowHeight: number): number {
  return hasInlineTags(rowHeight) ? NODE_HEIGHT / 2 : TAG_DROP + TAG_HEIGHT / 2;
}

/** The room that so many rows take. */
export function treeHeight(rows: number, rowHeight: number): number {
  return (rows - 1) * rowHeight + NODE_HEIGHT / 2 + footOf(rowHeight) + TREE_MARGIN;
}

/** The tallest rows that all fit a room, if any do. */
export function rowHeightToFit(rows: number, room: number): number | undefined {
  for (let height = ROW_HEIGHT; height >= LEAST_INLINE_ROW; height--) {
    if (treeHeight(rows, height) <= room) return height;
  }
  return undefined;
}
