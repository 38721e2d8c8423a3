import { WATCHER_COUNTS } from '../toolchain/commands';
import type { Memory } from './memory';
import { RangeIndex, type Range } from './range-index';

export interface Watcher extends Range {
  /** Part of its range has been written to. */
  stir(from: number, to: number): void;
  /** Its memory is no longer what it was watched for. It has been removed. */
  release(): void;
}

/** As in native/runtime/stores.cpp. */
const GRAIN = 32;
/** The runtime looks only at the first byte of a store, which may be this many before a range. */
const OVERHANG = 7;

/** Who wants to hear of writes. The runtime reports only those that have a watcher near them. */
export class Watchers {
  readonly #index = new RangeIndex<Watcher>();
  #counts: Uint16Array = new Uint16Array();

  constructor(private readonly memory: Memory) {}

  add(watcher: Watcher): void {
    this.#index.add(watcher);
    this.#count(watcher, 1);
  }

  remove(watcher: Watcher): void {
    this.#index.remove(watcher);
    this.#count(watcher, -1);
  }

  touched(from: number, to: number): void {
    for (const watcher of this.#index.meeting(from, to))
      watcher.stir(Math.max(from, watcher.from), Math.min(to, watcher.to));
  }

  within({ from, to }: Range): Watcher[] {
    return this.#index.meeting(from, to).filter((each) => from <= each.from && each.to <= to);
  }

  #count({ from, to }: Range, change: number): void {
    if (this.#counts.length === 0)
      this.#counts = new Uint16Array(this.memory.bytes.buffer, WATCHER_COUNTS);
    const counts = this.#counts;
    for (let grain = Math.floor(Math.max(from - OVERHANG, 0) / GRAIN); grain * GRAIN < to; grain++)
      counts[grain] = (counts[grain] ?? 0) + change;
  }
}
