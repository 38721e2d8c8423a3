/** The items with equal keys, the largest group first. */
export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}

/** The different items, commonest first. */
export function byFrequency<Item>(items: Iterable<Item>): Item[] {
  return groupsOf(items, (item) => item).flatMap((group) => group.slice(0, 1));
}

/** The first of the items with each key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const keys = items.map(keyOf);
  return items.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** Keeps the items that do best by the first rule, of those the best by the second, and so on. */
export function narrow<Item>(
  items: readonly Item[],
  ...rules: ((item: Item) => boolean | number)[]
): readonly Item[] {
  return rules.reduce((left, rule) => {
    if (left.length < 2) return left;
    const results = left.map((item) => Number(rule(item)));
    const highest = Math.max(...results);
    return left.filter((_, index) => results[index] === highest);
  }, items);
}

export function most<Item>(
  items: readonly Item[],
  holds: (item: Item, index: number) => boolean,
): boolean {
  return 2 * items.filter(holds).length > items.length;
}
