import type { Layout, Reader } from '../protocol';
import type { Shower } from './show';

const { stringify } = JSON;

/** Objects that stand for modules. Like functions, they are not shown as variables. */
export const libraryObjects = new WeakSet<object>();

/** Follows the variables of one frame, and tells which of them changed. */
export class Watch {
  /** The layout that `values` and `shown` follow. */
  private known: Layout;
  private values: unknown[];
  private shown: (string | undefined)[] = [];

  constructor(
    private readonly shower: Shower,
    public layout: Layout,
    public read: Reader,
  ) {
    this.known = layout;
    this.values = read();
  }

  /** The arguments of a call, as JSON. They are its first variables. */
  start(): string {
    const { names } = this.layout;
    let json = '';
    for (let index = 0; index < names.length; index++) {
      const shown = (this.shown[index] = this.shower.json(this.values[index]));
      json += `${index === 0 ? '' : ','}"${names[index]}":${shown}`;
    }
    return `{${json}}`;
  }

  /** What changed since the last time, as JSON: 0 if nothing did. */
  changes(): string {
    let json = this.layout === this.known ? '' : this.rearrange();
    const values = this.read();
    const old = this.values;
    this.values = values;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      // An object may have been mutated, and 0 may have become -0.
      if (value === old[index] && typeof value !== 'object' && value !== 0) continue;
      json += this.update(index, value);
    }
    return json === '' ? '0' : `{${json.slice(1)}}`;
  }

  private update(index: number, value: unknown): string {
    const before = this.shown[index];
    const name = this.known.names[index] ?? '';
    if (value === undefined && before === undefined && this.known.hoisted.includes(name)) return '';
    const isHidden =
      typeof value === 'function' ||
      (typeof value === 'object' && value !== null && libraryObjects.has(value));
    const shown = isHidden ? undefined : this.shower.json(value);
    if (shown === before) return '';
    this.shown[index] = shown;
    return `,"${name}":${shown ?? 'null'}`;
  }

  /** Moves to the new layout, and gives the removal of each variable that it lacks. */
  private rearrange(): string {
    const { known, layout, values, shown } = this;
    const places = layout.names.map((name) => known.names.indexOf(name));
    this.known = layout;
    // NaN equals nothing, so a new variable is looked at even when it is undefined.
    this.values = places.map((place) => (place < 0 ? NaN : values[place]));
    this.shown = places.map((place) => shown[place]);
    let json = '';
    known.names.forEach((name, place) => {
      if (shown[place] !== undefined && !places.includes(place)) json += `,${stringify(name)}:null`;
    });
    return json;
  }
}
