/*
 *        ┌──( 2  hanoi(2, A, B, C) )──┐      a node
 *        │           A→B              │      its tag: its own move, between its two calls
 *   ( 1  hanoi(…) )           ( 1  hanoi(…) )
 */
export const TREE_FONT = 12;
export const NODE_HEIGHT = 24;
export const TAG_HEIGHT = 17;
/** From a node's centre to its tag's centre. */
export const TAG_DROP = 24;
export const ROW_HEIGHT = 52;
export const NODE_GAP = 8;
/** Beside a folded node's size, for the sign that it opens. */
export const CHEVRON_WIDTH = 12;
/** Between a node and what it printed beside it, with room for the sign that opens its helpers. */
export const SIDE_GAP = 10;
/** The lowest rows that leave room for a tag under its node, and for an edge between two nodes. */
export const [LEAST_STACKED_ROW, LEAST_INLINE_ROW] = [46, 31];
export const TREE_MARGIN = 7;
