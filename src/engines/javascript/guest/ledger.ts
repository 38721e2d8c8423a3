const { apply } = Reflect;
const { set: mapSet, delete: mapDelete } = Map.prototype;
const { copyWithin, set: copy } = Float64Array.prototype;

export interface Entry {
  readonly key: unknown;
  /** Entries are in the order of their ranks. */
  readonly rank: number;
  value: unknown;
}

/**
 * Many entries in order. One that comes or goes moves only numbers in a typed array, which QuickJS
 * does some fifty times faster than it moves values.
 */
export class Ledger {
  private readonly entries = new Map<unknown, Entry>();
  private ranks = new Float64Array(64);
  private size = 0;

  get(key: unknown): Entry | undefined {
    return this.entries.get(key);
  }

  placeOf(rank: number): number {
    const { ranks } = this;
    let low = 0;
    let high = this.size;
    if ((ranks[high - 1] as number) < rank) return high;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((ranks[middle] as number) < rank) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Gives the place that it takes. */
  add(entry: Entry): number {
    const place = this.placeOf(entry.rank);
    if (this.size === this.ranks.length) {
      const old = this.ranks;
      apply(copy, (this.ranks = new Float64Array(2 * old.length)), [old]);
    }
    if (place < this.size) apply(copyWithin, this.ranks, [place + 1, place, this.size]);
    this.ranks[place] = entry.rank;
    this.size++;
    apply(mapSet, this.entries, [entry.key, entry]);
    return place;
  }

  /** Gives the place that it had. */
  remove(entry: Entry): number {
    const place = this.placeOf(entry.rank);
    apply(copyWithin, this.ranks, [place, place + 1, this.size--]);
    apply(mapDelete, this.entries, [entry.key]);
    return place;
  }

  inOrder(): Entry[] {
    return [...this.entries.values()].sort((one, other) => one.rank - other.rank);
  }
}
