import type { Encoded } from '../../../trace/encoded';
import type { ArrayType, Type } from '../ir/type';
import type { Use } from './foresight';
import type { Heap } from './heap';
import type { Mirror } from './mirror';

/** In items. An array that is no longer is shown whole, and so is a longer one if it is `isFitted`. */
export const MAX_WHOLE = 12;
const MAX_FITTED = 1000;
/** In items. A write of more is a fill or a copy, and uses only the items that it sets apart. */
const MAX_SINGLE_WRITE = 8;

/** The used beginning of an array, in each of its dimensions. All the other items hold one value. */
export class Extent {
  /** The array, its rows, and so on. */
  readonly #levels: ArrayType[] = [];
  readonly #leaf: Type;
  readonly #counts: number[];
  readonly #use: Use | undefined;
  /** The bytes of an unused item. */
  #rest = new Uint8Array();
  #restValue: Encoded | undefined;
  /** Those that must grow with it. */
  readonly mirrors: Mirror[] = [];

  constructor(
    private readonly heap: Heap,
    type: ArrayType,
    readonly address: number,
  ) {
    let level: Type = type;
    for (; level.kind === 'array'; level = level.item) this.#levels.push(level);
    this.#leaf = level;
    this.#counts = this.#levels.map(({ length, isFitted }) =>
      length > (isFitted ? MAX_FITTED : MAX_WHOLE) ? 0 : length,
    );
    if (this.#isWhole) return;
    this.#use = heap.foresight.of(type.name, address);
    this.#use.counts.forEach((count, depth) => this.grow(depth, count));
    this.#refill();
    if (
      !this.#use.isRefilled &&
      this.#leaf.kind !== 'linked' &&
      this.#leaf.kind !== 'record' &&
      this.#leaf.kind !== 'vector'
    )
      this.#restValue = heap.valueAt(this.#leaf, this.#end - this.#leaf.size, 'one');
  }

  /** What each unused item holds, if that is so for as long as the array lives. */
  get rest(): Encoded | undefined {
    return this.#restValue;
  }

  countOf(level: ArrayType): number {
    return this.#counts[this.depthOf(level)] ?? level.length;
  }

  depthOf(level: ArrayType): number {
    return this.#levels.findIndex(({ name }) => name === level.name);
  }

  /** Whether an item of a level may come to be shown later. */
  isPartial(level: ArrayType): boolean {
    return this.countOf(level) < level.length;
  }

  grow(depth: number, count: number): void {
    const most = Math.min(count, this.#levels[depth]?.length ?? 0);
    if (!this.#use || most <= (this.#counts[depth] ?? most)) return;
    this.#counts[depth] = most;
    this.#use.counts[depth] = Math.max(this.#use.counts[depth] ?? 0, most);
    if (this.mirrors[0]?.isAnnounced) this.heap.foresight.hasLearnt = true;
    for (const mirror of this.mirrors) mirror.wake();
  }

  /** Takes in the item at an address. */
  include(address: number): void {
    let offset = address - this.address;
    this.#levels.forEach(({ item }, depth) => {
      this.grow(depth, Math.floor(offset / item.size) + 1);
      offset %= item.size;
    });
  }

  written(from: number, to: number): void {
    if (this.#isWhole) return;
    const { size } = this.#leaf;
    const first = from - ((from - this.address) % size);
    if (to - from <= MAX_SINGLE_WRITE * size) {
      for (let at = first; at < to; at += size) this.include(at);
      return;
    }
    const { foresight } = this.heap;
    const isRefill =
      first === this.address && to > this.#end - size && !this.#isRest(this.#end - size);
    if (!isRefill || (this.#restValue !== undefined && !foresight.isRehearsal))
      return this.#scan(first, to);
    foresight.hasLearnt ||= this.#restValue !== undefined;
    (this.#use as Use).isRefilled = true;
    this.#refill();
  }

  get #end(): number {
    return this.address + (this.#levels[0] as ArrayType).size;
  }

  get #isWhole(): boolean {
    return this.#levels.every(({ length }, depth) => this.#counts[depth] === length);
  }

  /** Takes the last item for an unused one. If few are like it, it is not. */
  #refill(): void {
    this.#rest = this.heap.memory.bytes.slice(this.#end - this.#leaf.size, this.#end);
    this.#scan(this.address, this.#end);
    this.#levels.forEach(({ length }, depth) => {
      if ((this.#counts[depth] ?? 0) > 0.75 * length) this.grow(depth, length);
    });
  }

  #scan(from: number, to: number): void {
    const { size } = this.#leaf;
    const last = from + size * Math.floor((to - 1 - from) / size);
    for (let at = last; at >= from && !this.#isWhole; at -= size) {
      at = this.#lastUnlike(from, at);
      if (at < from) return;
      this.include(at);
      if (this.#levels.length === 1) return;
    }
  }

  /** The last item, from one down to another, that is not as the unused ones are. */
  #lastUnlike(first: number, last: number): number {
    const [{ size }, { view }] = [this.#leaf, this.heap.memory];
    let at = last;
    if (size === 4) {
      const rest = new DataView(this.#rest.buffer).getInt32(0, true);
      while (at >= first && view.getInt32(at, true) === rest) at -= size;
    } else while (at >= first && this.#isRest(at)) at -= size;
    return at;
  }

  #isRest(address: number): boolean {
    const [leaf, rest, { memory }] = [this.#leaf, this.#rest, this.heap];
    // An empty set points to itself, so no two are alike.
    if (leaf.kind === 'linked') return memory.word(address + leaf.countAt) === 0;
    const { bytes } = memory;
    for (let at = 0; at < rest.length; at++) if (bytes[address + at] !== rest[at]) return false;
    return true;
  }
}
