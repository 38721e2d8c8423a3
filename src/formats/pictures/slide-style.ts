import { CODE_ROWS, LINES_BEFORE } from './code';
import { Markup } from './markup';
import { MONO, PAPER, SANS } from './shapes';

/** In pixels: a page's width within its margins, and the usual sizes of its text. */
export const LINE_WIDTH = 1216;
export const HEADER_FONT = 16;
export const CAPTION_FONT = 26;
const CODE_PITCH = 20;

/**
 * The rooms of the pictures, in drawing units. The style scales the solver's up to fill their
 * cells; a program's labels are longer, so its units are pixels.
 */
export const ROOMS = {
  solver: {
    stack: { minWidth: 330, maxWidth: 420, rows: 9 },
    tree: { width: 720, height: 250 },
    towers: { width: 720, height: 175 },
  },
  program: {
    stack: { minWidth: 464, maxWidth: 464, rows: 7 },
    tree: { width: 728, height: 298 },
    towers: { width: 728, height: 200 },
  },
};
/** Where there are no towers, the tree has their cell too. */
export const TALL_TREE_ROOM = { ...ROOMS.program.tree, height: 532 };

const clamped = (lines: number): string =>
  `display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: ${lines}; overflow: hidden`;

export const SLIDE_STYLE = new Markup(`
@page { size: 1280px 720px; margin: 0 }
body { margin: 0; color: ${PAPER.ink}; font-family: ${SANS}; word-break: keep-all; overflow-wrap: anywhere }
section { box-sizing: border-box; width: 1280px; height: 720px; padding: 24px 32px; overflow: hidden; background: #fff;
  display: grid; grid-template: 24px 320px 232px 1fr / minmax(0, 1fr) 840px; gap: 6px 24px; break-inside: avoid }
header, p { grid-column: 1 / -1; margin: 0 }
header { display: flex; justify-content: space-between; gap: 24px; color: ${PAPER.muted}; font-size: ${HEADER_FONT}px; white-space: nowrap }
header.long { font-size: 13px }
header :first-child { overflow: hidden; text-overflow: ellipsis }
p { grid-row: 4; align-self: center; font-size: ${CAPTION_FONT}px; line-height: 1.25; ${clamped(3)} }
p.long { font-size: 20px }
figure { display: flex; flex-direction: column; justify-content: space-between; min-width: 0; min-height: 0; margin: 0 }
figcaption { font-size: 16px; font-weight: 600 }
svg { width: 100%; height: auto; min-height: 0 }
.stack { grid-area: 2 / 1 / 4; justify-content: end; gap: 6px }
.program section { grid-template-columns: minmax(0, 1fr) ${ROOMS.program.tree.width}px }
.program .tree:last-of-type { grid-row: 2 / 4; grid-column: 2 }
.code { grid-area: 2 / 1; align-self: start; gap: 6px }
.lines { height: ${CODE_ROWS * CODE_PITCH}px; overflow: hidden; background: ${PAPER.sunken}; font: 13px/${CODE_PITCH}px ${MONO}; print-color-adjust: exact }
.lines div { display: flex; gap: 1ch; padding-right: 1ch }
.lines span { flex: none; min-width: 3ch; color: ${PAPER.muted}; text-align: right }
.lines code { overflow: hidden; font: inherit; tab-size: 4; text-overflow: ellipsis; white-space: pre }
.lines [aria-current] { background: ${PAPER.highlight}; font-weight: 700 }
.lines [aria-current] code { white-space: pre-wrap; ${clamped(CODE_ROWS - LINES_BEFORE)} }
@media screen { body { background: #dfe3ec } section { margin: 0 auto 16px } }
`);
