import { COLOURS, FONTS, inTheme, type Theme } from '../../drawing/palette';
import { CODE_PITCH, WRAPPED_ROWS } from './code';
import { Markup } from './markup';

/** In pixels: a page's width within its margins, and the usual sizes of its text. */
export const LINE_WIDTH = 1216;
export const HEADER_FONT = 16;
export const CAPTION_FONT = 26;

/** In pixels. A picture that is alone in its column has the `FULL_HEIGHT`. */
export const ROOMS = {
  stack: { width: 440, height: 370 },
  tree: { width: 752, height: 316 },
  towers: { width: 752, height: 192 },
  data: { width: 752, height: 268 },
};
export const FULL_HEIGHT = 536;
/** What the code and the stack under it have between them. */
export const SHARED_HEIGHT = 506;

const clamped = (lines: number): string =>
  `display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: ${lines}; overflow: hidden`;

export function slideStyle(theme: Theme): Markup {
  const colour = (name: keyof typeof COLOURS): string => inTheme(COLOURS[name], theme);
  return new Markup(`
@page { size: 1280px 720px; margin: 0 }
body { margin: 0; color: ${colour('ink')}; font-family: ${FONTS.sans}; word-break: keep-all; overflow-wrap: anywhere; print-color-adjust: exact }
section { box-sizing: border-box; width: 1280px; height: 720px; padding: 24px 32px; overflow: hidden; background: ${colour('surface')};
  display: grid; grid-template: 24px 558px 1fr / ${ROOMS.stack.width}px ${ROOMS.tree.width}px; gap: 6px 24px; break-inside: avoid }
header, p { grid-column: 1 / -1; margin: 0 }
header { display: flex; justify-content: space-between; gap: 24px; color: ${colour('muted')}; font-size: ${HEADER_FONT}px; white-space: nowrap }
header.long { font-size: 13px }
header :first-child { overflow: hidden; text-overflow: ellipsis }
p { align-self: center; font-size: ${CAPTION_FONT}px; line-height: 1.25; ${clamped(3)} }
p.long { font-size: 20px }
section > div { display: flex; flex-direction: column; justify-content: space-between }
figure { margin: 0 }
figcaption { font-size: 16px; font-weight: 600; line-height: 22px }
svg { display: block }
.lines { overflow: hidden; background: ${colour('sunken')}; font: 13px/${CODE_PITCH}px ${FONTS.mono} }
.lines div { display: flex; gap: 1ch; padding-right: 1ch }
.lines span { flex: none; min-width: 3ch; color: ${colour('muted')}; text-align: right }
.lines code { overflow: hidden; font: inherit; tab-size: 4; text-overflow: ellipsis; white-space: pre }
.lines [aria-current] { background: ${colour('highlight')}; font-weight: 700 }
.lines [aria-current] code { white-space: pre-wrap; ${clamped(WRAPPED_ROWS)} }
.lines [aria-current]:has(mark) { background: none; font-weight: 400 }
.lines mark { background: ${colour('changed')}; color: inherit; font-weight: 700 }
@media screen { body { background: ${colour('line')} } section { margin: 0 auto 16px } }
`);
}
