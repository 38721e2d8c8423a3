import { cString } from './c-string';
import type { HeapObject } from './heap-object';
import { itemAt } from './lists';
import { quoted } from './quoting';
import { isObject, Literal, Text, type Value } from './values';

/** How many of an object's scalar fields its short form has. */
const MAX_LEADING_FIELDS = 3;
/** More unused items than this are written as the first and the last. */
const MAX_UNUSED_WRITTEN = 3;
const BARE_NAME = /^(\d+|[\p{ID_Start}_$#][\p{ID_Continue}$]*)$/u;

/** A field's name, which is quoted only if it must be. */
export function fieldName(name: Value): string {
  if (!(name instanceof Text)) return typeof name === 'object' && !isObject(name) ? name.text : '?';
  const text = name.start();
  return BARE_NAME.test(text) ? text : quoted(text, name.quote);
}

/** How an array ends after its used beginning: `, 0, …, 0}`. */
function unusedEnd(object: HeapObject, step: number): string {
  const { close, rest } = object.shape;
  const unused = object.unusedAt(step);
  const told = unused > MAX_UNUSED_WRITTEN ? [rest, '…', rest] : new Array(unused).fill(rest);
  const items = rest === undefined && unused > 0 ? ['…'] : told;
  return (object.sizeAt(step) > 0 ? ['', ...items] : items).join(', ') + close.replace(/^, …/, '');
}

/** Writes a value as it is after a step, the way its language does, until `room` is used up. */
export class Writer {
  protected text = '';
  protected readonly parents: HeapObject[] = [];

  constructor(
    protected readonly step: number,
    /** In characters. A longer text is cut, and ends in `…`. */
    protected readonly room: number,
  ) {}

  write(value: Value): string {
    this.value(value);
    if (this.text.length <= this.room) return this.text;
    return `${this.text.slice(0, this.room - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
  }

  protected value(value: Value): void {
    if (typeof value !== 'object') this.text += value;
    else if (value instanceof Literal) this.text += value.text;
    else if (value instanceof Text) this.text += quoted(value.start(this.room), value.quote);
    else if (value.shape.kind === 'opaque') this.text += value.shape.open + value.shape.close;
    else if (this.isElided(value)) this.text += value.shape.elided ?? '...';
    else if (this.text.length <= this.room) {
      this.parents.push(value);
      this.object(value);
      this.parents.pop();
    }
  }

  protected isElided(object: HeapObject): boolean {
    return this.parents.length >= object.nesting || this.parents.includes(object);
  }

  protected object(object: HeapObject): void {
    const slots = this.head(object);
    const count = slots.length / object.width;
    const annex = object.annexAt(this.step);
    const fields = annex ? this.head(annex) : [];
    this.items(object, count + fields.length / 2, (item) => {
      if (annex && item >= count) this.entry(annex, fields, 2 * (item - count));
      else this.entry(object, slots, item * object.width);
    });
  }

  /** As many slots as could fit: an item and its comma take three characters at least. */
  protected head(object: HeapObject): Value[] {
    return object.slotsAt(this.step, 0, (Math.ceil(this.room / 3) + 1) * object.width);
  }

  protected items(object: HeapObject, count: number, writeItem: (item: number) => void): void {
    const { open, capacity, single = '' } = object.shape;
    const { close, empty = open + close } =
      capacity === undefined ? object.shape : { close: unusedEnd(object, this.step) };
    const sized = (text: string): string =>
      text.includes('{size}') ? text.replace('{size}', String(object.sizeAt(this.step))) : text;
    if (count === 0) return void (this.text += sized(empty));
    this.text += sized(open);
    for (let item = 0; item < count && this.text.length <= this.room; item++) {
      if (item > 0) this.text += ', ';
      writeItem(item);
    }
    this.text += count === 1 ? single + close : close;
  }

  /** The item, or the key and its value, that starts at `slot`. */
  protected entry(object: HeapObject, slots: readonly Value[], slot: number): void {
    if (object.width === 1) return this.slot(object, slots, slot);
    if (object.shape.kind === 'record') this.text += fieldName(itemAt(slots, slot));
    else this.slot(object, slots, slot);
    this.text += object.shape.pair ?? ': ';
    this.slot(object, slots, slot + 1);
  }

  protected slot(_object: HeapObject, slots: readonly Value[], slot: number): void {
    this.value(itemAt(slots, slot));
  }
}

/** Writes the short form, in which a record leads with its scalar fields: `Node(50)`. */
export class BriefWriter extends Writer {
  protected readonly isTerse: boolean = false;

  protected override object(object: HeapObject): void {
    const { kind, type, open } = object.shape;
    const string = cString(object, this.step);
    if (string !== undefined) return this.wholeString(object, string);
    if (kind !== 'record') return super.object(object);
    const slots = this.head(object);
    const fields = Array.from({ length: slots.length / 2 }, (_, field) => 2 * field);
    const scalars = fields.filter((slot) => {
      const value = slots[slot + 1];
      return !isObject(value) && !(value instanceof Literal && value.isNothing);
    });
    if (open.startsWith(type)) return this.#instance(object, slots, scalars);
    // With no class to go by, the fields' names are all that says what it is.
    const isInner = this.parents.slice(0, -1).some(({ shape }) => shape.kind === 'record');
    const shown =
      isInner || (this.isTerse && scalars.length > 0)
        ? scalars
        : [...new Set([...scalars, ...fields])];
    this.items(object, Math.min(shown.length + 1, fields.length), (item) => {
      if (item < shown.length) this.entry(object, slots, itemAt(shown, item));
      else this.text += '…';
    });
  }

  protected wholeString(_array: HeapObject, text: string): void {
    this.text += text;
  }

  #instance(object: HeapObject, slots: readonly Value[], scalars: readonly number[]): void {
    this.text += `${object.shape.type}(`;
    scalars.slice(0, MAX_LEADING_FIELDS).forEach((slot, index) => {
      if (index > 0) this.text += ', ';
      this.slot(object, slots, slot + 1);
    });
    if (scalars.length > MAX_LEADING_FIELDS) this.text += ', …';
    this.text += scalars.length === 0 && slots.length > 0 ? '…)' : ')';
  }
}

/** Writes a form shorter still, for a node of the tree: `{ key: 50, … }`. */
export class TerseWriter extends BriefWriter {
  protected override readonly isTerse = true;
}
