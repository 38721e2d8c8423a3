import { textWidth } from './columns';
import { inspect } from './inspect';
import { isObject } from './text';

/** Node names a row's object with more keys than this, and does not spell it out. */
const MAX_CELL_KEYS = 2;

function cellText(value: unknown): string {
  const isLarge =
    isObject(value) && !Array.isArray(value) && Object.keys(value).length > MAX_CELL_KEYS;
  return inspect(value, isLarge ? -1 : 0).replace(/\n\s*/g, ' ');
}

/** An array or an object as `console.table` draws it. */
export function table(data: object): string {
  const entries = Object.entries(data);
  const keys = Object.keys(Object.assign({}, ...Object.values(data).filter(isObject)));
  const hasValues = entries.some(([, row]) => !isObject(row));
  const head = ['(index)', ...keys, ...(hasValues ? ['Values'] : [])];
  const body = entries.map(([index, row]) => [
    index,
    ...keys.map((key) => (isObject(row) && key in row ? cellText(Reflect.get(row, key)) : '')),
    isObject(row) ? '' : cellText(row),
  ]);
  const widths = head.map((_, column) =>
    Math.max(...[head, ...body].map((row) => textWidth(row[column] ?? ''))),
  );
  const rule = (left: string, middle: string, right: string): string =>
    `${left}─${widths.map((width) => '─'.repeat(width)).join(`─${middle}─`)}─${right}`;
  const line = (row: string[]): string => {
    const cells = widths.map((width, column) => {
      const text = row[column] ?? '';
      return text + ' '.repeat(width - textWidth(text));
    });
    return `│ ${cells.join(' │ ')} │`;
  };
  return [
    rule('┌', '┬', '┐'),
    line(head),
    rule('├', '┼', '┤'),
    ...body.map(line),
    rule('└', '┴', '┘'),
  ].join('\n');
}
