import type { Holdings } from '../../subjects/holdings';
import type { HeapObject } from '../../trace/heap-object';
import { itemAt } from '../../trace/lists';
import { brief } from '../../trace/text';
import { isObject, Literal, Text, type Value } from '../../trace/values';
import { fieldName } from '../../trace/writer';

/** How many items, or characters, are shown at once. More are parted into ranges that open in turn. */
const [PAGE_ITEMS, PAGE_CHARACTERS] = [100, 2000];

/** Of items or characters; `to` is past the last. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Item {
  readonly place: number;
  /** Its index or name. An item of a set has neither, and one of a map has its `key`. */
  readonly label?: string;
  readonly key?: Value;
  readonly value: Value;
  readonly changed: boolean;
}

/** What an opened value, or a range of one, shows. */
export type Contents =
  | { readonly form: 'text'; readonly text: string }
  | { readonly form: 'ranges'; readonly ranges: readonly (Range & { changed: boolean })[] }
  /** Cells are short, and lie side by side. */
  | { readonly form: 'cells' | 'rows'; readonly items: readonly Item[] };

function lengthOf(value: Value, step: number): number {
  if (isObject(value)) return value.sizeAt(step);
  return value instanceof Text ? value.length : value instanceof Literal ? value.text.length : 0;
}

/** Whether a value has more to show than a line of `room` characters. */
export function opens(value: Value, step: number, room: number): boolean {
  if (isObject(value))
    return value.sizeAt(step) + value.unusedAt(step) > 0 || value.annexAt(step) !== undefined;
  return lengthOf(value, step) > room || brief(value, step).length > room;
}

function rangesIn({ from, to }: Range, page: number): Range[] {
  let span = page;
  while (to - from > span * PAGE_ITEMS) span *= PAGE_ITEMS;
  return Array.from({ length: Math.ceil((to - from) / span) }, (_, index) => ({
    from: from + index * span,
    to: Math.min(from + (index + 1) * span, to),
  }));
}

function itemsIn(object: HeapObject, { from, to }: Range, holdings: Holdings): Item[] {
  const { width, shape } = object;
  const slots = object.slotsAt(holdings.step, from * width, to * width);
  return Array.from({ length: slots.length / width }, (_, offset) => {
    const place = from + offset;
    const [key, value] = [itemAt(slots, offset * width), itemAt(slots, (offset + 1) * width - 1)];
    const changed = holdings.changedIn(object).has((place + 1) * width - 1);
    if (shape.kind === 'map') return { place, key, value, changed };
    const label = shape.kind === 'record' ? fieldName(key) : String(place);
    return { place, label: shape.unordered ? undefined : label, value, changed };
  });
}

/** In characters: the longest text that is still a cell. */
const MAX_CELL = 8;

export function contentsOf(value: Value, holdings: Holdings, within?: Range): Contents {
  const { step } = holdings;
  const range = within ?? { from: 0, to: lengthOf(value, step) };
  const page = isObject(value) ? PAGE_ITEMS : PAGE_CHARACTERS;
  if (range.to - range.from > page) {
    const changed = isObject(value)
      ? [...holdings.changedIn(value)].map((slot) => Math.floor(slot / value.width))
      : [];
    const ranges = rangesIn(range, page).map(({ from, to }) => ({
      from,
      to,
      changed: changed.some((place) => from <= place && place < to),
    }));
    return { form: 'ranges', ranges };
  }
  if (!isObject(value)) {
    const whole =
      value instanceof Text ? value.start() : value instanceof Literal ? value.text : '';
    return { form: 'text', text: whole.slice(range.from, range.to) };
  }
  const items = itemsIn(value, range, holdings);
  const isShort = ({ value }: Item): boolean => !isObject(value) && !opens(value, step, MAX_CELL);
  return { form: value.width === 1 && items.every(isShort) ? 'cells' : 'rows', items };
}
