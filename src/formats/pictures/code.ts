import { shorten } from '../../drawing/text';
import type { Sheet } from '../../subjects/run';
import type { Span } from '../../trace/model';
import { element, type Content, type Markup } from './markup';

/** In pixels. */
export const CODE_PITCH = 19;
/** The current line may wrap to this many rows, which are taken from the lines after it. */
export const WRAPPED_ROWS = 4;
/** More than the rows of the current line hold, so a page need not carry the rest. */
const MAX_CHARACTERS = 240;

/** In characters: of what comes before a span, and of the span, so that the rows hold both. */
const [MAX_LEAD, MAX_SPAN] = [40, 110];

/** A span, marked, with what is around it in its line. */
function around(line: string, [from, to]: Span): Content[] {
  const lead = from > MAX_LEAD ? `…${line.slice(from - MAX_LEAD, from)}` : line.slice(0, from);
  const marked = element('mark', {}, shorten(line.slice(from, to), MAX_SPAN));
  return [lead, marked, shorten(line.slice(to), MAX_SPAN)];
}

/** Draws as many numbered lines as a height holds, with line `current` or its span marked. Lines count from 1. */
export function codeDrawer(sheet: Sheet, height: number): (current: number, span?: Span) => Markup {
  const lines = sheet.text.trimEnd().split('\n');
  const { first: start = 1, last: end = lines.length } = sheet.functionLines ?? {};
  const count = Math.floor(height / CODE_PITCH);
  return (current, span) => {
    const centred = Math.min(current - Math.floor(count / 2), end + WRAPPED_ROWS - count);
    const first = Math.max(centred, start);
    const rows = lines
      .slice(first - 1, Math.min(first - 1 + count, end))
      .map((line, index) =>
        element(
          'div',
          { 'aria-current': first + index === current ? 'step' : undefined },
          element('span', {}, String(first + index)),
          span && first + index === current
            ? element('code', {}, ...around(line, span))
            : element('code', {}, shorten(line, MAX_CHARACTERS)),
        ),
      );
    return element('div', { class: 'lines', style: `max-height: ${count * CODE_PITCH}px` }, rows);
  };
}
