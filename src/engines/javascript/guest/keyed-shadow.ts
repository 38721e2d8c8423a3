import { ABSENT, entrySlots, fieldSlots, memberSlots, ownValue, privateFields } from './contents';
import { indexOfKey, Shadow } from './shadow';

const { is } = Object;
const { apply } = Reflect;
const { get: mapGet, has: mapHas, set: mapSet } = Map.prototype;
const { has: setHas } = Set.prototype;
/** Up to this many slots, a search is quicker than an index. */
const FEW_SLOTS = 24;

/** The shadow of what holds entries by key, in the order in which they came. */
export abstract class KeyedShadow extends Shadow {
  /** Where each key was last seen. It moves forward when an earlier entry goes. */
  private places: Map<unknown, number> | undefined;

  /** The slots of one entry. */
  protected abstract readonly stride: number;

  override compare(): void {
    this.places = undefined;
    this.update(0, this.slots.length, this.read(), this.stride);
  }

  /** Brings one entry up to date. A new one goes to `newPlace`. */
  protected put(
    key: unknown,
    value: unknown,
    place = this.find(key),
    newPlace = this.slots.length,
  ): void {
    if (value === ABSENT) {
      if (place < 0) return;
      this.places?.delete(key);
      this.splice(place, this.stride, []);
    } else if (place < 0) {
      if (this.places) apply(mapSet, this.places, [key, newPlace]);
      this.splice(newPlace, 0, this.stride === 1 ? [key] : [key, value]);
    } else if (this.stride > 1) this.set(place + 1, value);
  }

  protected find(key: unknown): number {
    const { slots, stride } = this;
    let seen = slots.length - stride;
    if (slots.length > FEW_SLOTS || this.places) {
      seen = (this.places ??= this.index()).get(key) ?? -1;
      if (seen < 0 || is(slots[seen], key)) return seen;
    }
    let place = seen < slots.length ? seen : slots.length - stride;
    while (place >= 0 && !is(slots[place], key)) place -= stride;
    if (!this.places) return place;
    // A record's numbered keys go before its named ones, and so move them back.
    if (place < 0)
      for (place = seen; place < slots.length && !is(slots[place], key);) place += stride;
    apply(mapSet, this.places, [key, place]);
    return place;
  }

  private index(): Map<unknown, number> {
    const places = new Map<unknown, number>();
    for (let place = 0; place < this.slots.length; place += this.stride) {
      apply(mapSet, places, [this.slots[place], place]);
    }
    return places;
  }
}

/** A `Map` or a `Set`. Its properties are not shown. */
export abstract class CollectionShadow extends KeyedShadow {
  override stored(): void {}

  /** Looks at the entry of one key. */
  keyed(key: unknown): void {
    // A collection takes -0 for 0.
    this.put(key === 0 ? 0 : key, this.valueAt(key));
  }

  protected abstract valueAt(key: unknown): unknown;
}

export class MapShadow extends CollectionShadow {
  protected readonly stride = 2;

  override read(): unknown[] {
    return entrySlots(this.object);
  }

  protected valueAt(key: unknown): unknown {
    const value: unknown = apply(mapGet, this.object, [key]);
    return value !== undefined || apply(mapHas, this.object, [key]) ? value : ABSENT;
  }
}

export class SetShadow extends CollectionShadow {
  protected readonly stride = 1;

  override read(): unknown[] {
    return memberSlots(this.object);
  }

  protected valueAt(key: unknown): unknown {
    return apply(setHas, this.object, [key]) ? key : ABSENT;
  }
}

/** Numbered keys come first and ascending, then named ones, then private fields. */
export class RecordShadow extends KeyedShadow {
  protected readonly stride = 2;

  override read(): unknown[] {
    return fieldSlots(this.object);
  }

  override stored(key: string | number): void {
    const name = `${key}`;
    const value = ownValue(this.object, name);
    const index = indexOfKey(key);
    if (index >= 0) {
      const place = this.placeOfNumber(index);
      return this.put(name, value, this.slots[place] === name ? place : -1, place);
    }
    const hidden = privateFields.of(this.object);
    if (hidden?.has(name)) return this.compare();
    this.put(name, value, this.find(name), this.slots.length - 2 * (hidden?.size ?? 0));
  }

  storedPrivate(name: string, value: unknown): void {
    this.put(name, value);
  }

  private placeOfNumber(index: number): number {
    let low = 0;
    for (let high = this.slots.length / 2; low < high;) {
      const middle = (low + high) >>> 1;
      const other = indexOfKey(this.slots[2 * middle]);
      if (other >= 0 && other < index) low = middle + 1;
      else high = middle;
    }
    return 2 * low;
  }
}
