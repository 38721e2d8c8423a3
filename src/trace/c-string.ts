import type { HeapObject } from './heap-object';
import { quoted } from './quoting';
import { isUnset } from './unset';
import { Literal, Text, type Value } from './values';

const isEnd = (item: Value | undefined): boolean => item instanceof Text && item.tail === '\0';

/** A `char` as a URI writes it. One beyond ASCII is a constant such as `'\xed'`. */
function escapedByte(item: Value): string | undefined {
  if (item instanceof Text) return encodeURIComponent(item.tail);
  const digits = item instanceof Literal && /^'\\x(\w\w)'$/.exec(item.text)?.[1];
  return digits ? `%${digits}` : undefined;
}

/** An array of `char` as a string literal, if it holds a string in UTF-8 and nothing besides. */
export function cString(array: HeapObject, step: number): string | undefined {
  if (!array.shape.terminated) return undefined;
  const items = array.slotsAt(step);
  if (array.unusedAt(step) > 0) {
    if (array.rest === undefined) return undefined;
    items.push(array.rest);
  }
  const end = items.findIndex(isEnd);
  if (end < 1 || !items.slice(end).every((item) => isEnd(item) || isUnset(item))) return undefined;
  try {
    const bytes = items.slice(0, end).map(escapedByte);
    if (bytes.includes(undefined)) return undefined;
    return quoted(decodeURIComponent(bytes.join('')), { mark: '"', isFixed: true });
  } catch {
    // The bytes are no UTF-8, as when a character has been cut in two.
    return undefined;
  }
}
