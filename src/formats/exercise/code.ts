import { textWidth } from '../../drawing/text';
import type { Sheet } from '../../subjects/run';
import { element, type Markup } from '../pictures/markup';
import { CODE_LEADING, GUTTER, PAGE } from './style';

/** In pixels: what the longest questions and the least room for the tree leave of a page. */
const HEIGHT = 380;
/** From the easiest to read. Sizes are in pixels, and 10 is 7.5 pt. */
const SETTINGS = [
  { size: 13, columns: 1 },
  { size: 11, columns: 1 },
  { size: 11, columns: 2 },
  { size: 10, columns: 1 },
  { size: 10, columns: 2 },
] as const;
type Setting = (typeof SETTINGS)[number];

function heightOf(lines: readonly string[], { size, columns }: Setting): number {
  const width = (PAGE.width + GUTTER) / columns - GUTTER - textWidth('999 ', size);
  const rowsOf = (line: string): number =>
    Math.ceil(textWidth(line.replaceAll('\t', '    '), size) / width) || 1;
  const rows = lines.reduce((sum, line) => sum + rowsOf(line), 0);
  return Math.ceil(rows / columns) * size * CODE_LEADING;
}

/** Numbered lines, as large as the page allows, and what they are given. What cannot fit runs on. */
export function drawCode({ text, functionLines }: Sheet, givens: readonly string[]): Markup[] {
  const room = givens.reduce(
    (left, given) => left - heightOf(given.split('\n'), SETTINGS[0]),
    HEIGHT,
  );
  const { first = 1, last } = functionLines ?? {};
  const lines = text
    .trimEnd()
    .split('\n')
    .slice(first - 1, last)
    .map((line) => line.trimEnd());
  const fitting = SETTINGS.find((setting) => heightOf(lines, setting) <= room);
  const { size, columns } = fitting ?? SETTINGS[1];
  const style = `font-size: ${size}px${columns > 1 ? `; columns: ${columns}` : ''}`;
  const rows = lines.map((line, index) =>
    element('div', {}, element('span', {}, String(index + 1)), element('code', {}, line)),
  );
  return [
    element('div', { class: fitting ? 'code' : 'code long', style }, rows),
    ...givens.map((given) => element('pre', {}, given)),
  ];
}
