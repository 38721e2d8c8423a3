import { ABSENT, entrySlots, fieldSlots, memberSlots, ownValue, privateFields } from './contents';
import { Ledger } from './ledger';
import { indexOfKey, Shadow } from './shadow';

const { is } = Object;
const { apply } = Reflect;
const { get: mapGet, has: mapHas } = Map.prototype;
const { has: setHas } = Set.prototype;
/** Up to this many slots, a search is quicker than a ledger. */
const FEW_SLOTS = 32;
/** Where the ranks of a record's keys start. A numbered key is its own rank. */
const NAMED = 2 ** 32;
const PRIVATE = 2 ** 48;

/** The shadow of what holds entries by key. */
abstract class KeyedShadow extends Shadow {
  /** While there is one, it stands in for `slots`. */
  declare private ledger: Ledger | undefined;
  private added = 0;

  /** The slots of one entry. */
  protected abstract get stride(): number;

  override compare(): void {
    const { ledger, stride } = this;
    if (ledger) {
      this.slots = ledger
        .inOrder()
        .flatMap(({ key, value }) => (stride > 1 ? [key, value] : [key]));
      this.ledger = undefined;
    }
    this.update(0, this.slots.length, this.read(), stride);
  }

  /** Where a key belongs, if so many came before it. */
  protected abstract rank(key: unknown, added: number): number;

  /** Brings one entry up to date. */
  protected put(key: unknown, value: unknown): void {
    const { slots, stride, ledger } = this;
    const { length } = slots;
    if (ledger || length > FEW_SLOTS) return this.putIn(ledger ?? this.openLedger(), key, value);
    let place = 0;
    while (place < length && !is(slots[place], key)) place += stride;
    if (place < length) {
      if (value === ABSENT) this.splice(place, stride, []);
      else if (stride > 1) this.set(place + 1, value);
    } else if (value !== ABSENT) {
      const rank = this.rank(key, 0);
      while (place > 0 && this.rank(slots[place - stride], 0) > rank) place -= stride;
      this.splice(place, 0, stride > 1 ? [key, value] : [key]);
    }
  }

  private putIn(ledger: Ledger, key: unknown, value: unknown): void {
    const { stride, recorder } = this;
    const entry = ledger.get(key);
    if (value === ABSENT) {
      if (entry) recorder.write(this, stride * ledger.remove(entry), stride, []);
    } else if (!entry) {
      const place = ledger.add({ key, rank: this.rank(key, this.added++), value });
      recorder.write(this, stride * place, 0, stride > 1 ? [key, value] : [key]);
    } else if (stride > 1 && !is(entry.value, value)) {
      entry.value = value;
      recorder.write(this, stride * ledger.placeOf(entry.rank) + 1, 1, [value]);
    }
  }

  private openLedger(): Ledger {
    const { slots, stride } = this;
    const ledger = new Ledger();
    for (let place = 0; place < slots.length; place += stride) {
      const key = slots[place];
      ledger.add({ key, rank: this.rank(key, this.added++), value: slots[place + stride - 1] });
    }
    this.slots = [];
    return (this.ledger = ledger);
  }
}

/** A `Map` or a `Set`. */
export abstract class CollectionShadow extends KeyedShadow {
  override stored(key: string | number): void {
    this.recorder.annex(this, `${key}`);
  }

  /** Looks at the entry of one key. */
  keyed(key: unknown): void {
    // A collection takes -0 for 0.
    this.put(key === 0 ? 0 : key, this.valueAt(key));
  }

  protected rank(_key: unknown, added: number): number {
    return added;
  }

  protected abstract valueAt(key: unknown): unknown;
}

export class MapShadow extends CollectionShadow {
  protected get stride(): number {
    return 2;
  }

  override read(): unknown[] {
    return entrySlots(this.object);
  }

  protected valueAt(key: unknown): unknown {
    const value: unknown = apply(mapGet, this.object, [key]);
    return value !== undefined || apply(mapHas, this.object, [key]) ? value : ABSENT;
  }
}

export class SetShadow extends CollectionShadow {
  protected get stride(): number {
    return 1;
  }

  override read(): unknown[] {
    return memberSlots(this.object);
  }

  protected valueAt(key: unknown): unknown {
    return apply(setHas, this.object, [key]) ? key : ABSENT;
  }
}

/** Numbered keys come first and ascending, then named ones, then private fields. */
export class RecordShadow extends KeyedShadow {
  protected get stride(): number {
    return 2;
  }

  override read(): unknown[] {
    return fieldSlots(this.object);
  }

  override stored(key: string | number): void {
    const name = `${key}`;
    // `object['#x']` is not the private field.
    if (name[0] === '#' && this.isPrivate(name)) this.compare();
    else this.put(name, ownValue(this.object, name));
  }

  storedPrivate(name: string, value: unknown): void {
    this.put(name, value);
  }

  protected rank(key: string, added: number): number {
    const index = indexOfKey(key);
    if (index >= 0) return index;
    return (key[0] === '#' && this.isPrivate(key) ? PRIVATE : NAMED) + added;
  }

  private isPrivate(name: string): boolean {
    return privateFields.of(this.object)?.has(name) === true;
  }
}

/** The properties of a list, other than its items. */
export class NamedShadow extends RecordShadow {
  override read(): unknown[] {
    const slots = super.read();
    return slots.filter((_, place) => indexOfKey(slots[place - (place % 2)]) < 0);
  }
}
