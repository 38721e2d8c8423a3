import { shorten } from '../../drawing/text';
import { element, type Markup } from './markup';

/** The current line may wrap, so the rows that it needs are taken from the lines after it. */
export const CODE_ROWS = 7;
export const LINES_BEFORE = 3;
/** More than the rows of the current line hold, so a page need not carry the rest. */
const MAX_CHARACTERS = 240;

/** A few numbered lines of a program, with line `current` marked. Lines count from 1. */
export function codeExcerpt(lines: readonly string[], current: number): Markup {
  const first = Math.max(current - LINES_BEFORE, 1);
  const rows = lines
    .slice(first - 1, first - 1 + CODE_ROWS)
    .map((line, index) =>
      element(
        'div',
        { 'aria-current': first + index === current ? 'step' : undefined },
        element('span', {}, String(first + index)),
        element('code', {}, shorten(line, MAX_CHARACTERS)),
      ),
    );
  return element('div', { class: 'lines' }, rows);
}
