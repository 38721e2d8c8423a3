import { UNSET, type Shape } from './encoded';
import { countWhile, itemAt } from './lists';
import type { Value } from './values';

/** A splice of an object's slots. */
export interface Write {
  readonly step: number;
  readonly object: HeapObject;
  readonly start: number;
  readonly removed: number;
  readonly slots: readonly Value[];
}

/** An object's slots after so many of its writes. */
interface Version {
  writes: number;
  slots: Value[];
}

/** A copy is kept after as many writes as there are slots, but no sooner than this. */
const MIN_COPY_SPACING = 64;
/** More arguments than this could overflow the stack. */
const MAX_SPREAD = 1000;
/** An object whose slots and writes together are more than this keeps a history. */
const MAX_REPLAYED = 16;
const NO_WRITES: readonly Write[] = [];

function apply(version: Version, { start, removed, slots: added }: Write): void {
  const { slots } = version;
  if (removed === added.length || start + removed === slots.length) {
    if (added.length < removed) slots.length = start + added.length;
    added.forEach((value, index) => (slots[start + index] = value));
  } else if (added.length < MAX_SPREAD) slots.splice(start, removed, ...added);
  else version.slots = slots.slice(0, start).concat(added, slots.slice(start + removed));
  version.writes++;
}

/**
 * The writes to one object, and enough copies that any state is a bisection and a short replay
 * away. The state that was read last is kept, since the next is mostly near it.
 */
class History {
  readonly #copies: Version[];
  #current: Version;

  constructor(
    first: Value[],
    readonly writes: Write[],
  ) {
    this.#copies = [{ writes: 0, slots: first }];
    this.#current = { writes: 0, slots: first.slice() };
  }

  add(write: Write): void {
    this.writes.push(write);
    const slots = this.after(this.writes.length);
    const since = this.writes.length - itemAt(this.#copies, this.#copies.length - 1).writes;
    if (since >= Math.max(slots.length, MIN_COPY_SPACING)) {
      this.#copies.push({ writes: this.writes.length, slots: slots.slice() });
    }
  }

  /** Good only until the next call. */
  after(writes: number): readonly Value[] {
    const distance = writes - this.#current.writes;
    if (distance < 0 || distance > MIN_COPY_SPACING) {
      const copies = this.#copies;
      const copy = itemAt(copies, countWhile(copies, (each) => each.writes <= writes) - 1);
      if (distance < 0 || copy.writes - this.#current.writes > MIN_COPY_SPACING) {
        this.#current = { writes: copy.writes, slots: copy.slots.slice() };
      }
    }
    const current = this.#current;
    while (current.writes < writes) apply(current, itemAt(this.writes, current.writes));
    return current.slots;
  }
}

/** The writes that a step made, of some that are in order. */
export function writesAt(writes: readonly Write[], step: number): readonly Write[] {
  const end = countWhile(writes, (write) => write.step <= step);
  let start = end;
  while (writes[start - 1]?.step === step) start--;
  return start === end ? NO_WRITES : writes.slice(start, end);
}

/** One object of a run, the same for every frame that holds it. Its shape says what its slots mean. */
export class HeapObject {
  /** Its slots when it was born. They are set apart, since they may refer to the object itself. */
  first: Value[] = [];
  /** The record of the fields that a list or map has besides its items, as after `list[-1] = 0`. */
  annex: HeapObject | undefined;
  #writes = NO_WRITES;
  /** Most objects are small and seldom written, and replay their few writes when they are read. */
  #history: History | undefined;

  constructor(
    readonly id: number,
    readonly shape: Shape,
    /** The step at which the trace first knew of it. */
    readonly born: number,
    /** How many objects deep its language writes a value. */
    readonly nesting = Infinity,
    /** What each unused item of an array holds, if that is a scalar. */
    readonly rest?: Value,
  ) {}

  /** How many slots an item takes: a key or a name has one of its own. */
  get width(): 1 | 2 {
    return this.shape.kind === 'map' || this.shape.kind === 'record' ? 2 : 1;
  }

  get writes(): readonly Write[] {
    return this.#writes;
  }

  /** Writes come in the order of their steps. */
  add(write: Write): void {
    if (this.#writes.length + this.first.length + write.slots.length > MAX_REPLAYED) {
      this.#history ??= new History(this.first, [...this.#writes]);
    }
    this.#history?.add(write);
    this.#writes = this.#history?.writes ?? this.#writes.concat(write);
  }

  /** In items or entries. */
  sizeAt(step: number): number {
    return this.#at(step).length / this.width;
  }

  /** How many items of an array follow the used beginning that it holds. */
  unusedAt(step: number): number {
    const { capacity } = this.shape;
    return capacity === undefined ? 0 : Math.max(capacity - this.sizeAt(step), 0);
  }

  /** Whether such items follow, and have no value yet. */
  endsUnsetAt(step: number): boolean {
    return this.unusedAt(step) > 0 && this.shape.rest === UNSET.text;
  }

  /** Its annex, if that holds anything by then. */
  annexAt(step: number): HeapObject | undefined {
    const { annex } = this;
    return annex && annex.born <= step && annex.sizeAt(step) > 0 ? annex : undefined;
  }

  slotsAt(step: number, from = 0, to = Infinity): Value[] {
    return this.#at(step).slice(from, to);
  }

  writesAt(step: number): readonly Write[] {
    return writesAt(this.#writes, step);
  }

  #at(step: number): readonly Value[] {
    const writes = countWhile(this.#writes, (write) => write.step <= step);
    if (writes === 0) return this.first;
    if (this.#history) return this.#history.after(writes);
    const version = { writes: 0, slots: this.first.slice() };
    while (version.writes < writes) apply(version, itemAt(this.#writes, version.writes));
    return version.slots;
  }
}
