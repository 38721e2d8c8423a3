const { is } = Object;
const { copyWithin } = Array.prototype;
const { apply } = Reflect;

/** Where a shadow's changes go. */
export interface Recorder {
  write(shadow: Shadow, start: number, removed: number, slots: readonly unknown[]): void;
  /** Tells of a store to a property of a list or collection that is none of its items. */
  annex(owner: Shadow, key: string): void;
}

/** An object's slots as they were last reported. This one has none; the others can change. */
export class Shadow {
  slots: unknown[] = [];
  /** Both are given by the heap: the id, and the JSON of a reference. */
  id = 0;
  reference = '';
  /** See `HeapObject.annex`. Few have one, and QuickJS is slow to define fields. */
  declare annex: Shadow | undefined;

  constructor(
    protected readonly recorder: Recorder,
    readonly object: object,
  ) {}

  /** All the present slots. */
  read(): unknown[] {
    return [];
  }

  /** Looks at one property, which was stored to or deleted. */
  stored(key: string | number): void;
  stored(): void {
    this.compare();
  }

  /** Looks at the whole object. */
  compare(): void {
    this.update(0, this.slots.length, this.read());
  }

  /** Puts `fresh` in place of the slots from `start` to `end`, and reports those that differ. */
  protected update(start: number, end: number, fresh: unknown[], stride = 1): void {
    const { slots } = this;
    const most = end - start < fresh.length ? end - start : fresh.length;
    let head = 0;
    while (head < most && is(slots[start + head], fresh[head])) head++;
    if (head === most && end - start === fresh.length) return;
    // An entry that comes or goes does so whole.
    const unit = end - start === fresh.length ? 1 : stride;
    head -= head % unit;
    let tail = 0;
    while (head + tail < most && is(slots[end - 1 - tail], fresh[fresh.length - 1 - tail])) tail++;
    tail -= tail % unit;
    const changed = head + tail === 0 ? fresh : fresh.slice(head, fresh.length - tail);
    this.splice(start + head, end - start - head - tail, changed);
  }

  protected set(place: number, value: unknown): void {
    if (is(this.slots[place], value)) return;
    this.slots[place] = value;
    this.recorder.write(this, place, 1, [value]);
  }

  protected splice(start: number, removed: number, fresh: unknown[]): void {
    const { slots } = this;
    const { length } = slots;
    const growth = fresh.length - removed;
    if (growth !== 0 && start + removed < length) {
      // QuickJS's own `splice` leaves a gap while it grows an array, which makes that slow for good.
      for (let index = 0; index < growth; index++) slots[length + index] = undefined;
      apply(copyWithin, slots, [start + fresh.length, start + removed, length]);
    }
    if (growth < 0) slots.length = length + growth;
    for (let index = 0; index < fresh.length; index++) slots[start + index] = fresh[index];
    this.recorder.write(this, start, removed, fresh);
  }
}

/** The number of an array's item that this key names, or -1. */
export function indexOfKey(key: unknown): number {
  const index = typeof key === 'string' ? +key : key;
  if (typeof index !== 'number' || index >>> 0 !== index || index === 2 ** 32 - 1) return -1;
  return typeof key === 'number' || `${index}` === key ? index : -1;
}
