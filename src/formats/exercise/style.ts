import { COLOURS, FONTS, inTheme } from '../../drawing/palette';
import { Markup } from '../pictures/markup';

/** In pixels: what A4 and Letter both hold within margins of 12 mm. */
export const PAGE = { width: 700, height: 950 };
/** Between two columns. */
export const GUTTER = 20;
/** Of a row of code, in ems. */
export const CODE_LEADING = 1.3;

const colour = (name: keyof typeof COLOURS): string => inTheme(COLOURS[name], 'light');

/** No space for an answer has a size or a number of lines that depends on the answer. */
export const SHEET_STYLE = new Markup(`
@page { margin: 12mm }
body { margin: 0; color: ${colour('ink')}; font: 13px/1.35 ${FONTS.sans}; word-break: keep-all; overflow-wrap: anywhere; print-color-adjust: exact }
section { display: flex; flex-direction: column; gap: 10px; width: ${PAGE.width}px; min-height: ${PAGE.height}px; margin: 0 auto; background: ${colour('surface')} }
.key { height: ${PAGE.height}px; break-before: page }
header { display: flex; align-items: end; gap: ${GUTTER}px; padding-top: 8px }
h1 { flex: 1; margin: 0; font-size: 18px }
header span { width: 260px; border-bottom: 1px solid ${colour('outline')} }
p, pre { margin: 0 }
pre, .code { font-family: ${FONTS.mono}; font-variant-ligatures: none; word-break: normal; tab-size: 4 }
pre, code { white-space: pre-wrap }
.code { padding: 6px 0; border-block: 1px solid ${colour('outline')}; column-gap: ${GUTTER}px; line-height: ${CODE_LEADING} }
.code div { display: flex; gap: 1ch; break-inside: avoid }
.code span { flex: none; min-width: 3ch; color: ${colour('muted')}; text-align: right }
code { min-width: 0; font: inherit; word-break: break-all }
.questions { display: flex; gap: ${GUTTER}px; break-inside: avoid }
.questions > div, .question { display: flex; flex: 1 1 auto; flex-direction: column; gap: 6px }
.questions > div { flex-basis: 0; min-width: 0 }
.line { height: 18px; margin-top: auto; border-bottom: 1px solid ${colour('outline')} }
.box { flex: 1; min-height: 150px; border: 1px solid ${colour('outline')}; border-radius: 4px }
.answer { padding-left: 8px; border-left: 3px solid ${colour('success')}; font-weight: 700; line-height: 15px }
.key .question { flex: none }
.tree { display: flex; flex: 1; flex-direction: column; gap: 6px; break-inside: avoid }
.tree .box { min-height: 100px }
.long ~ .tree .box { min-height: 420px }
.key .tree { min-height: 0 }
svg { flex: 0 1 auto; width: 100%; height: auto; min-height: 0 }
.note { color: ${colour('muted')}; font-size: 12px }
@media screen { body { background: ${colour('line')} } section { margin: 16px auto; padding: 24px } }
`);
