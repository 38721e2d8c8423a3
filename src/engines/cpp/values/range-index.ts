/** A stretch of memory. `to` is past its end. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

const PAGE_BITS = 8;
/** In bytes. There are few larger ranges, and each would stand on many pages. */
const LARGE = 2 ** 16;

const NONE: readonly never[] = [];

function drop<Item>(items: Item[], item: Item): void {
  const place = items.lastIndexOf(item);
  if (place < 0) return;
  items[place] = items.at(-1) as Item;
  items.pop();
}

/** Finds the ranges that meet another, in a time that does not grow with their number. */
export class RangeIndex<Item extends Range> {
  readonly #pages = new Map<number, Item[]>();
  readonly #large: Item[] = [];

  add(item: Item): void {
    if (item.to - item.from > LARGE) return void this.#large.push(item);
    for (let page = item.from >>> PAGE_BITS; page <= item.to >>> PAGE_BITS; page++) {
      const items = this.#pages.get(page);
      if (items) items.push(item);
      else this.#pages.set(page, [item]);
    }
  }

  remove(item: Item): void {
    if (item.to - item.from > LARGE) return drop(this.#large, item);
    for (let page = item.from >>> PAGE_BITS; page <= item.to >>> PAGE_BITS; page++)
      drop(this.#pages.get(page) ?? [], item);
  }

  /** Those that share a byte with a range. */
  meeting(from: number, to: number): Item[] {
    const found: Item[] = [];
    const first = from >>> PAGE_BITS;
    for (let page = first; page <= (to - 1) >>> PAGE_BITS; page++) {
      for (const item of this.#pages.get(page) ?? NONE) {
        const isNew = page === first || item.from >>> PAGE_BITS === page;
        if (isNew && item.from < to && from < item.to) found.push(item);
      }
    }
    for (const item of this.#large) if (item.from < to && from < item.to) found.push(item);
    return found;
  }
}
