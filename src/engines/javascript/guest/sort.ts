/**
 * With a wrong comparator, such as `(a, b) => a > b`, the order depends on the algorithm, and
 * QuickJS's would hide the mistake. So arrays are sorted by the comparisons that Node makes.
 */

type Compare = (one: unknown, other: unknown) => unknown;

/** From this length Node merges runs, and a wrong comparator may give another order here. */
const MERGED_LENGTH = 64;

const { apply } = Reflect;
const { isArray } = Array;
const { includes, reverse, sort: nativeSort } = Array.prototype;

/** Makes the leading run ascend, and gives its length. */
function leadingRun(items: unknown[], precedes: Compare): number {
  const descends = precedes(items[1], items[0]);
  let end = 2;
  while (end < items.length && precedes(items[end], items[end - 1]) === descends) end++;
  const run = descends ? apply(reverse, items.slice(0, end), []) : [];
  for (let place = 0; place < run.length; place++) items[place] = run[place];
  return end;
}

function insertFrom(start: number, items: unknown[], precedes: Compare): void {
  for (let next = start; next < items.length; next++) {
    const item = items[next];
    let [low, high] = [0, next];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (precedes(item, items[middle])) high = middle;
      else low = middle + 1;
    }
    for (let place = next; place > low; place--) items[place] = items[place - 1];
    items[low] = item;
  }
}

function sort(this: unknown, compare?: Compare): unknown {
  const isPlain = isArray(this) && this.length > 1 && !apply(includes, this, [undefined]);
  if (!isPlain || typeof compare !== 'function') return apply(nativeSort, this, [compare]);
  const items = [...this];
  const precedes: Compare = (one, other) => Number(compare(one, other)) < 0;
  const sorted = leadingRun(items, precedes);
  if (items.length < MERGED_LENGTH) insertFrom(sorted, items, precedes);
  else if (sorted < items.length) apply(nativeSort, items, [compare]);
  for (let place = 0; place < items.length; place++) this[place] = items[place];
  return this;
}

function toSorted(this: ArrayLike<unknown>, compare?: Compare): unknown {
  return apply(sort, Array.from(this), [compare]);
}

export function installSort(): void {
  for (const value of [sort, toSorted])
    Object.defineProperty(Array.prototype, value.name, { value });
}
