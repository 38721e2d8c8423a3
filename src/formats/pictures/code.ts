import { shorten } from '../../drawing/text';
import type { Sheet } from '../../subjects/run';
import { element, type Markup } from './markup';

/** In pixels. */
export const CODE_PITCH = 19;
/** The current line may wrap to this many rows, which are taken from the lines after it. */
export const WRAPPED_ROWS = 4;
/** More than the rows of the current line hold, so a page need not carry the rest. */
const MAX_CHARACTERS = 240;

/** Draws as many numbered lines as a height holds, with line `current` marked. Lines count from 1. */
export function codeDrawer(sheet: Sheet, height: number): (current: number) => Markup {
  const lines = sheet.text.trimEnd().split('\n');
  const { first: start = 1, last: end = lines.length } = sheet.functionLines ?? {};
  const count = Math.floor(height / CODE_PITCH);
  return (current) => {
    const centred = Math.min(current - Math.floor(count / 2), end + WRAPPED_ROWS - count);
    const first = Math.max(centred, start);
    const rows = lines
      .slice(first - 1, Math.min(first - 1 + count, end))
      .map((line, index) =>
        element(
          'div',
          { 'aria-current': first + index === current ? 'step' : undefined },
          element('span', {}, String(first + index)),
          element('code', {}, shorten(line, MAX_CHARACTERS)),
        ),
      );
    return element('div', { class: 'lines', style: `max-height: ${count * CODE_PITCH}px` }, rows);
  };
}
