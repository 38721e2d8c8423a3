import type { Plan } from './format';

/** In characters: few writes for a stream, yet each piece is made within a millisecond or so. */
const CHUNK_LENGTH = 65_536;

const encoder = new TextEncoder();

export function utf8Length(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? encoder.encode(text).length : text.length;
}

/** The plan of an export that is small enough to write before its size is told. */
export function wholeText(text: string): Plan {
  return { bytes: utf8Length(text), exact: true, chunks: () => [text] };
}

/** Joins the text of each item into chunks. */
export function* chunked<Item>(
  head: string,
  items: Iterable<Item>,
  write: (item: Item) => string,
  tail = '',
): Generator<string> {
  let chunk = head;
  for (const item of items) {
    chunk += write(item);
    if (chunk.length >= CHUNK_LENGTH) {
      yield chunk;
      chunk = '';
    }
  }
  yield chunk + tail;
}
