/** Node's rules for laying out the entries of an array or object, with its default options. */

import { eastAsianWidth } from 'get-east-asian-width';

export const LINE_WIDTH = 80;
/** Only this many innermost levels may share a line. */
export const COMPACT_LEVELS = 3;
const MAX_COLUMNS = 12;
export const SEPARATOR_WIDTH = ', '.length;
/** A character is about this many times as high as it is wide, and Node aims for a square. */
const CHARACTER_HEIGHT = 2.5;

/** Marks, and control characters but for the soft hyphen. */
const INVISIBLE = /(?!\xAD)[\p{Mn}\p{Me}\p{Cc}\p{Cf}]/u;

/** The package runs on the host, and a call to it is slow, so each character is measured once. */
const characterWidths = new Map<string, number>();

function characterWidth(character: string): number {
  if (eastAsianWidth(character.codePointAt(0) ?? 0) === 2) return 2;
  // The two halves of a flag are emoji, yet Unicode does not call them wide.
  if (/\p{Emoji_Presentation}/u.test(character)) return 2;
  return INVISIBLE.test(character) ? 0 : 1;
}

/** The columns that a text takes in a terminal, as Node counts them. */
export function textWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.normalize()) {
    if (!characterWidths.has(character)) characterWidths.set(character, characterWidth(character));
    width += characterWidths.get(character) ?? 0;
  }
  return width;
}

/** Joins short entries into aligned rows. `note` is the closing "more items", on a row of its own. */
export function groupInRows(
  entries: readonly string[],
  note: readonly string[],
  indent: number,
  alignRight: boolean,
): string[] {
  const widths = entries.map(textWidth);
  const total = widths.reduce((sum, width) => sum + width + SEPARATOR_WIDTH, 0);
  const longest = Math.max(...widths);
  const cell = longest + SEPARATOR_WIDTH;
  const areAlike = total / cell > 5 || longest <= 6;
  if (cell * 3 + indent >= LINE_WIDTH || !areAlike) return [...entries, ...note];

  const bias = Math.sqrt(cell - total / (entries.length + note.length));
  const biasedCell = Math.max(cell - 3 - bias, 1);
  const columns = Math.min(
    Math.round(Math.sqrt(CHARACTER_HEIGHT * biasedCell * entries.length) / biasedCell),
    Math.floor((LINE_WIDTH - indent) / cell),
    MAX_COLUMNS,
  );
  if (columns <= 1) return [...entries, ...note];

  const columnWidths = Array.from({ length: columns }, (_, column) =>
    Math.max(...widths.filter((_width, index) => index % columns === column)),
  );
  const rows: string[] = [];
  for (let start = 0; start < entries.length; start += columns) {
    const cells = entries.slice(start, start + columns).map((entry, column, row) => {
      const padding = ' '.repeat((columnWidths[column] ?? 0) - textWidth(entry));
      if (column === row.length - 1) return alignRight ? padding + entry : entry;
      return alignRight ? `${padding}${entry}, ` : `${entry}, ${padding}`;
    });
    rows.push(cells.join(''));
  }
  return [...rows, ...note];
}
