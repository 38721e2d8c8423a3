/** Node's rules for laying out the entries of an array or object, with its default options. */

export const LINE_WIDTH = 80;
/** Only this many innermost levels may share a line. */
export const COMPACT_LEVELS = 3;
const MAX_COLUMNS = 12;
export const SEPARATOR_WIDTH = ', '.length;
/** A character is about this many times as high as it is wide, and Node aims for a square. */
const CHARACTER_HEIGHT = 2.5;

const WIDE =
  /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFF01-\uFF60\p{Emoji_Presentation}]/u;

export function textWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.normalize()) {
    width += WIDE.test(character) ? 2 : /[\p{Mn}\p{Cc}\p{Cf}]/u.test(character) ? 0 : 1;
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
