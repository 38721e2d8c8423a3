import { isList } from '../../../analysis/data/items';
import { contentsOf, isNothing } from '../../../analysis/data/links';
import { shorten, textWidth } from '../../../drawing/text';
import type { HeapObject } from '../../../trace/heap-object';
import { brief } from '../../../trace/text';
import { cellText } from './cells';

/** In a box: lines, and characters in a line. */
const [MAX_LINES, MAX_LINE] = [6, 22];
const MAX_ITEMS = 5;
/** How many of the first nodes, and of the last, are measured. */
const MEASURED = 100;

/** Outside a box, the value of the `key` field comes first. */
export function linesOf(node: HeapObject, step: number, inBox: boolean, key?: string): string[] {
  const { values } = contentsOf(node, step);
  if (!inBox && node.width === 1) {
    // A nested list keeps the places of the lists in it.
    const items = node
      .slotsAt(step, 0, MAX_ITEMS + 1)
      .map((item) => (isList(item) ? '•' : cellText(item, step)));
    return [`[${items.map((item, at) => (at < MAX_ITEMS ? item : '…')).join(' ')}]`];
  }
  if (!inBox) {
    const keyFirst = values.toSorted(
      ([one], [other]) => Number(other === key) - Number(one === key),
    );
    const [first = '·', ...others] = keyFirst.flatMap(([, value]) =>
      isNothing(value) ? [] : cellText(value, step),
    );
    return [others.length > 0 ? `${first} (${others[0]}${others.length > 1 ? ' …' : ''})` : first];
  }
  const fields = values.map(([field, value]) =>
    shorten(`${field}: ${brief(value, step)}`, MAX_LINE),
  );
  const shown = fields.length < MAX_LINES ? fields : [...fields.slice(0, MAX_LINES - 2), '…'];
  return [shorten(node.shape.type, MAX_LINE), ...shown];
}

/** The most ems and lines that some nodes have, when they are made and in the end. */
export function measure(
  nodes: readonly HeapObject[],
  inBox: boolean,
  key?: string,
): { widest: number; lines: number } {
  const texts = [...nodes.slice(0, MEASURED), ...nodes.slice(-MEASURED)].flatMap((node) =>
    [node.born, Infinity].map((step) => linesOf(node, step, inBox, key)),
  );
  return {
    widest: Math.max(...texts.flat().map((line) => textWidth(line, 1)), 0),
    lines: Math.max(...texts.map(({ length }) => length), 1),
  };
}
