/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${list.length}`);
  return item;
}

/** How many items lead a sorted list before `holds` turns false, found by bisection. */
export function countWhile<Item>(list: ArrayLike<Item>, holds: (item: Item) => boolean): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(itemAt(list, middle))) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The list without an item if it has it, and else with it. */
export function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** It takes one random number for each item, on which stored seeds rely. */
export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}

/** So many items, evenly spread over a list that is not empty. */
export function samplesOf<Item>(list: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, sample) =>
    itemAt(list, Math.floor(((sample + 0.5) * list.length) / count)),
  );
}

export function clamp<Quantity extends number | bigint>(
  value: Quantity,
  low: Quantity,
  high: Quantity,
): Quantity {
  const raised = value < low ? low : value;
  return raised > high ? high : raised;
}

/** Computes again only when the key differs from the last. */
export function keepingLast<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let last: { key: Key; result: Result } | undefined;
  return (key) => (last && last.key === key ? last : (last = { key, result: compute(key) })).result;
}

/** Computes once for each object, and forgets along with it. */
export function memoised<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}
