import {
  ABSENT,
  Description,
  HOLE,
  ownValue,
  redefinedArrays,
  typedArrayBuffer,
  typedArrayLength,
} from './contents';
import { indexOfKey, Shadow, type Recorder } from './shadow';
import { createTag } from './tag';

/** No trace has room for more. A sparse array can be this long at no cost to the program. */
const MAX_ITEMS = 2 ** 22;

export class ListShadow extends Shadow {
  declare readonly object: ArrayLike<unknown>;
  /** A list that is too long has one slot, which says so. */
  private excuse: Description | undefined;

  protected get length(): number {
    return this.object.length;
  }

  override read(): unknown[] {
    const { length } = this;
    const text = length > MAX_ITEMS ? `<${length} items>` : undefined;
    if (text !== this.excuse?.text) this.excuse = text ? new Description(text) : undefined;
    return this.excuse ? [this.excuse] : this.items(0, length);
  }

  override stored(key: string | number): void {
    const index = typeof key === 'number' && key >>> 0 === key ? key : indexOfKey(key);
    const { slots } = this;
    if (index < 0 && key !== 'length') this.recorder.annex(this, `${key}`);
    else if (index < 0 || index >= slots.length) this.changed(slots.length, 0);
    else if (this.excuse || redefinedArrays.has(this.object)) this.compare();
    else this.set(index, index in this.object ? this.object[index] : HOLE);
  }

  /** Looks at the items between the first `head` and the last `tail`, which have not changed. */
  changed(head: number, tail: number): void {
    const { length, slots } = this;
    if (this.excuse || length > MAX_ITEMS) return this.compare();
    const common = length < slots.length ? length : slots.length;
    const start = head < common ? head : common;
    const kept = tail < common - start ? tail : common - start;
    this.update(start, slots.length - kept, this.items(start, length - kept));
  }

  private items(start: number, end: number): unknown[] {
    const { object } = this;
    const items: unknown[] = [];
    for (let index = start, isPlain = !redefinedArrays.has(object); index < end; index++) {
      const item = isPlain ? object[index] : ownValue(object, index);
      items[index - start] =
        item === ABSENT || (item === undefined && !(index in object)) ? HOLE : item;
    }
    return items;
  }
}

/** The shadows of the typed arrays over each buffer. */
export const views = createTag<TypedShadow[]>();

export class TypedShadow extends ListShadow {
  constructor(recorder: Recorder, object: object) {
    super(recorder, object);
    const buffer = typedArrayBuffer(object);
    const others = views.of(buffer);
    if (others) others.push(this);
    else views.put(buffer, [this]);
  }

  protected override get length(): number {
    return typedArrayLength(this.object);
  }
}
