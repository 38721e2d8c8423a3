// The lists whose items lie side by side. A write to one costs the same however long it is.
import { UNSET, type Encoded, type Shape } from '../../../trace/encoded';
import type { ArrayType, Vector } from '../ir/type';
import { Extent } from './extent';
import type { Heap } from './heap';
import { Mirror } from './mirror';
import { listShape } from './shapes';
import type { Watcher } from './watchers';

/** Only the usual fillings are worth a word. */
function textOf(rest: Encoded): string | undefined {
  if (rest === UNSET) return UNSET.text;
  if (Array.isArray(rest) && rest.length === 2) return String(rest[0]);
  if (rest === '\0' || rest === '') return rest ? "'\\0'" : '""';
  return typeof rest === 'number' || typeof rest === 'boolean' ? String(rest) : undefined;
}

export class ArrayMirror extends Mirror<ArrayType> {
  readonly extent: Extent;

  /** A row shares the extent of its table, so that all rows are equally long. */
  constructor(heap: Heap, type: ArrayType, address: number, table?: Extent) {
    super(heap, type, address);
    this.extent = table ?? new Extent(heap, type, address);
    this.extent.mirrors.push(this);
  }

  protected get shape(): Shape {
    const { type, extent } = this;
    if (!extent.isPartial(type)) return listShape(type);
    const rest =
      type.item.kind === 'array' || extent.rest === undefined ? undefined : textOf(extent.rest);
    return { ...listShape(type), close: ', …}', empty: '{…}', capacity: type.length, rest };
  }

  /** Takes an item into the used part. A row must be there at once, for the next pair of brackets. */
  use(index: number): void {
    const { extent, type } = this;
    extent.grow(extent.depthOf(type), index + 1);
    if (type.item.kind === 'array')
      this.heap.arrayAt(type.item, this.address + index * type.item.size, extent);
  }

  protected refresh(): void {
    const { heap, address, extent } = this;
    const { item } = this.type;
    const ranges = this.stirred.take();
    if (extent.mirrors[0] === this) for (const { from, to } of ranges) extent.written(from, to);
    const read = (slot: number): Encoded =>
      item.kind === 'array'
        ? heap.arrayAt(item, address + slot * item.size, extent).reference
        : heap.valueAt(item, address + slot * item.size);
    for (const { from, to } of item.kind === 'array' ? [] : ranges) {
      const end = Math.min(Math.ceil((to - address) / item.size), this.slots.length);
      this.reread(Math.floor((from - address) / item.size), end, read);
    }
    this.resize(extent.countOf(this.type), read);
  }
}

export class VectorMirror extends Mirror<Vector> {
  #buffer: Watcher | undefined;

  protected get shape(): Shape {
    return listShape(this.type);
  }

  /** A vector of booleans has a bit for each, and counts them where another has its end. */
  get #isPacked(): boolean {
    return this.type.item.name === 'bool';
  }

  get count(): number {
    const { memory } = this.heap;
    const second = memory.word(this.address + 4);
    return this.#isPacked ? second : (second - memory.word(this.address)) / this.type.item.size;
  }

  protected refresh(): void {
    const { heap, count } = this;
    const { memory, blocks } = heap;
    const [{ item }, isPacked] = [this.type, this.#isPacked];
    const [begin, size] = [memory.word(this.address), isPacked ? 1 / 8 : item.size];
    const ranges = this.stirred.take();
    // Its destructor has run, or it is in the midst of a change.
    if (
      count !== 0 &&
      !(Number.isInteger(count) && count > 0 && blocks.holds(begin, begin + count * size))
    )
      return;
    if (begin !== this.#buffer?.from && count > 0) {
      this.#follow(begin);
      ranges.splice(0, Infinity, { from: begin, to: begin + count * size });
    }
    const read = (slot: number): Encoded =>
      isPacked
        ? ((memory.word(begin + 4 * (slot >>> 5)) >>> (slot % 32)) & 1) === 1
        : heap.valueAt(item, begin + slot * size);
    const kept = Math.min(count, this.slots.length);
    for (const { from, to } of ranges)
      this.reread(
        Math.max(Math.floor((from - begin) / size), 0),
        Math.min(Math.ceil((to - begin) / size), kept),
        read,
      );
    this.resize(count, read);
  }

  #follow(begin: number): void {
    const drop = (): void => {
      if (this.#buffer) this.unwatch(this.#buffer);
      this.#buffer = undefined;
    };
    drop();
    const to = this.heap.blocks.at(begin)?.to ?? begin;
    this.#buffer = this.watch({
      from: begin,
      to,
      stir: (from, end) => this.stir(from, end),
      release: drop,
    });
  }
}
