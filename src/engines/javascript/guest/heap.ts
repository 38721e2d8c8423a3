import type { Shape } from '../../../trace/encoded';
import type { Settings } from '../protocol';
import { Description, HOLE } from './contents';
import type { Journal } from './journal';
import { CollectionShadow, MapShadow, NamedShadow, RecordShadow, SetShadow } from './keyed-shadow';
import { ListShadow, TypedShadow } from './list-shadow';
import { Shadow, type Recorder } from './shadow';
import { ANNEX, formOf, type Family } from './shapes';
import { Strings } from './strings';
import { createTag } from './tag';
import { isObject, primitiveText } from './text';

const { stringify } = JSON;
const { getPrototypeOf } = Object;

const SHADOWS: Readonly<Record<Family, typeof Shadow>> = {
  array: ListShadow,
  typed: TypedShadow,
  map: MapShadow,
  set: SetShadow,
  record: RecordShadow,
  date: Shadow,
  error: Shadow,
  opaque: Shadow,
};

/** The shadow of each object that has been reported. */
export const shadows = createTag<Shadow>();
/** Objects that got a named property before they were reported. To list an array's is slow. */
export const namedEarly = new WeakSet<object>();

/** Writes values as JSON, and reports the objects that they reach and the writes to those. */
export class Heap implements Recorder {
  /** Something has been written or printed since the last step. */
  hasChanged = false;
  private count = 0;
  readonly strings: Strings;
  private readonly shapeNumbers = new WeakMap<Shape, number>();
  private readonly shapesByText = new Map<string, number>();
  /** Objects that have an id and are yet to be sent, each with the number of its shape. */
  private readonly unsent: [Shadow, number][] = [];
  private isSending = false;

  constructor(
    private readonly journal: Journal,
    private readonly settings: Settings,
  ) {
    this.strings = new Strings(journal, settings.maxInlineString, () => this.count++);
  }

  json(value: unknown): string {
    if (typeof value === 'number') {
      if (value === 0) return 1 / value > 0 ? '0' : '["-0",-0]';
      return value - value === 0 ? `${value}` : `["${value}"]`;
    }
    if (typeof value === 'string') return this.strings.json(value);
    if (value === null || typeof value === 'boolean') return `${value}`;
    if (typeof value === 'object' || typeof value === 'function') {
      return shadows.of(value)?.reference ?? this.discover(value);
    }
    if (value === undefined) return '["undefined"]';
    if (value === HOLE) return '["<empty>"]';
    const text = primitiveText(value);
    return stringify(typeof value === 'symbol' ? { text } : [text]);
  }

  write(shadow: Shadow, start: number, removed: number, slots: readonly unknown[]): void {
    this.hasChanged = true;
    const json = slots.length === 1 ? this.json(slots[0]) : this.row(slots);
    this.journal.note(`["write",${shadow.id},${start},${removed},[${json}]]`);
  }

  annex(owner: Shadow, key: string): void {
    (owner.annex ?? this.addAnnex(owner)).stored(key);
  }

  /** Reports an object for the first time, and gives the reference to it. */
  add(shadow: Shadow, shape: Shape): string {
    const { unsent } = this;
    shadow.id = this.count++;
    shadow.reference = `[${shadow.id}]`;
    unsent[unsent.length] = [shadow, this.numberOf(shape)];
    if (!this.isSending) this.send();
    return shadow.reference;
  }

  /** Compares all that these values reach. It is the last resort, for stores that have no probe. */
  compareAll(roots: unknown[]): void {
    const reached = new Set(roots);
    for (const value of reached) {
      const shadow = isObject(value) ? shadows.of(value) : undefined;
      shadow?.compare();
      shadow?.annex?.compare();
      for (const slot of shadow?.slots ?? []) if (isObject(slot)) reached.add(slot);
    }
  }

  private discover(object: object): string {
    const { family, shape } = formOf(object);
    if (family === 'record' && getPrototypeOf(object) === Description.prototype) {
      return stringify({ text: (object as Description).text });
    }
    // The text of an opaque object lasts for the whole run, so it leaves out what may change.
    const { altersDates, altersErrors } = this.settings;
    const isAltered = family === 'date' ? altersDates : family === 'error' && altersErrors;
    const lasting = isAltered ? { ...shape, open: `[${shape.type}]` } : shape;
    const shadow = new SHADOWS[family](this, object);
    shadows.put(object, shadow);
    this.add(shadow, lasting);
    if ((shape.kind === 'list' || shape.kind === 'map') && namedEarly.has(object))
      this.addAnnex(shadow);
    return shadow.reference;
  }

  private addAnnex(owner: Shadow): Shadow {
    const Annex = owner instanceof CollectionShadow ? RecordShadow : NamedShadow;
    const annex = (owner.annex = new Annex(this, owner.object));
    // It starts empty, so that its first fields are a change like any other.
    annex.id = this.count++;
    this.journal.note(`["new",${annex.id},${this.numberOf(ANNEX)},[]]`);
    this.journal.note(`["annex",${owner.id},${annex.id}]`);
    if (namedEarly.has(owner.object)) annex.compare();
    return annex;
  }

  /** A loop and not a recursion, as a linked list can be long. */
  private send(): void {
    const { unsent } = this;
    this.isSending = true;
    for (let index = 0; index < unsent.length; index++) {
      const next = unsent[index] as [Shadow, number];
      const shadow = next[0];
      shadow.slots = shadow.read();
      this.journal.note(`["new",${shadow.id},${next[1]},[${this.row(shadow.slots)}]]`);
    }
    unsent.length = 0;
    this.isSending = false;
  }

  private row(slots: readonly unknown[]): string {
    const parts: (string | number)[] = [];
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      const isPlain = typeof slot === 'number' && (slot | 0) === slot && slot !== 0;
      parts[index] = isPlain ? slot : this.json(slot);
    }
    return parts.join();
  }

  private numberOf(shape: Shape): number {
    return this.shapeNumbers.get(shape) ?? this.addShape(shape);
  }

  private addShape(shape: Shape): number {
    const text = stringify(shape);
    let number = this.shapesByText.get(text);
    if (number === undefined) {
      this.shapesByText.set(text, (number = this.shapesByText.size));
      this.journal.note(`["shape",${text}]`);
    }
    this.shapeNumbers.set(shape, number);
    return number;
  }
}
