import type { Encoded, Shape } from '../../../trace/encoded';
import type { Type } from '../ir/type';
import type { Heap } from './heap';
import type { Range } from './range-index';
import { isSame } from './scalars';
import type { Watcher } from './watchers';

/** Past this many ranges, as after a sort, one that spans them all is quicker to read. */
const MAX_STIRRED = 64;

/** The ranges that have been written to since the last step. */
class Stirred {
  #ranges: { from: number; to: number }[] = [];

  add(from: number, to: number): void {
    const ranges = this.#ranges;
    const last = ranges[ranges.length - 1];
    if (last && from <= last.to && last.from <= to) {
      last.from = Math.min(from, last.from);
      last.to = Math.max(to, last.to);
    } else if (ranges.push({ from, to }) > MAX_STIRRED) {
      const bounds = ranges.flatMap((range) => [range.from, range.to]);
      this.#ranges = [{ from: Math.min(...bounds), to: Math.max(...bounds) }];
    }
  }

  take(): Range[] {
    const ranges = this.#ranges;
    this.#ranges = [];
    return ranges;
  }
}

/** An object of the trace, which follows a value in the program's memory. */
export abstract class Mirror<Kind extends Type = Type> {
  readonly reference: readonly [id: number];
  protected slots: Encoded[] = [];
  protected readonly stirred = new Stirred();
  /** Until its first step, the trace has not heard of it. */
  isAnnounced = false;
  isAlive = true;
  #isDue = false;
  readonly #watchers = new Set<Watcher>();

  constructor(
    protected readonly heap: Heap,
    readonly type: Kind,
    readonly address: number,
  ) {
    this.reference = [heap.nextId()];
    this.watch({
      from: address,
      to: address + Math.max(type.size, 1),
      stir: (from, to) => this.stir(from, to),
      release: () => this.die(),
    });
    this.wake();
  }

  protected abstract get shape(): Shape;

  /** Brings the slots up to date with what has been stirred, or at first with all. */
  protected abstract refresh(): void;

  /** Has it read again before the next step. */
  wake(): void {
    if (!this.#isDue) this.heap.due.push(this);
    this.#isDue = true;
  }

  settle(): void {
    this.#isDue = false;
    if (this.isAlive || !this.isAnnounced) this.refresh();
    if (!this.isAnnounced) this.heap.announce(this.reference[0], this.shape, [...this.slots]);
    this.isAnnounced = true;
  }

  /** From now on it stays as it is. */
  die(): void {
    this.isAlive = false;
    for (const watcher of this.#watchers) this.unwatch(watcher);
    this.heap.forget(this);
  }

  protected stir(from: number, to: number): void {
    this.stirred.add(from, to);
    this.wake();
  }

  protected watch(watcher: Watcher): Watcher {
    if (this.isAlive) {
      this.#watchers.add(watcher);
      this.heap.watchers.add(watcher);
    }
    return watcher;
  }

  protected unwatch(watcher: Watcher): void {
    if (this.#watchers.delete(watcher)) this.heap.watchers.remove(watcher);
  }

  protected splice(start: number, removed: number, added: Encoded[]): void {
    if (removed === 0 && added.length === 0) return;
    const { slots } = this;
    if (removed === added.length || start === slots.length)
      added.forEach((value, at) => (slots[start + at] = value));
    // A long list of arguments would overflow the stack.
    else if (added.length < 1000) slots.splice(start, removed, ...added);
    else this.slots = slots.slice(0, start).concat(added, slots.slice(start + removed));
    if (this.isAnnounced) this.heap.write(this.reference[0], start, removed, added);
  }

  /** Reads some slots again, and writes from the first that has changed to the last. */
  protected reread(first: number, end: number, read: (slot: number) => Encoded): void {
    const values: Encoded[] = [];
    let [start, length] = [first, 0];
    for (let slot = first; slot < end; slot++) {
      const value = read(slot);
      const hasChanged = !isSame(value, this.slots[slot]);
      if (hasChanged || length > 0) values.push(value);
      else start++;
      if (hasChanged) length = values.length;
    }
    values.length = length;
    this.splice(start, length, values);
  }

  /** Gives a list a length, by dropping its last items or reading more. */
  protected resize(length: number, read: (slot: number) => Encoded): void {
    const old = this.slots.length;
    if (length <= old) return this.splice(length, old - length, []);
    const added: Encoded[] = [];
    for (let slot = old; slot < length; slot++) added.push(read(slot));
    this.splice(old, 0, added);
  }
}
