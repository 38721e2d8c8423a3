import type { Layout, Reader } from '../protocol';
import type { Shower } from './show';

const { is } = Object;

/** Objects that stand for modules. Like functions, they are not shown as variables. */
export const libraryObjects = new WeakSet<object>();

/** Follows the variables of one frame, and tells which of them changed. */
export class Watch {
  /** The layout that `values` and `shown` follow. */
  private known: Layout;
  private values: unknown[];
  private shown: (string | undefined)[] = [];
  /** Nothing can change until the layout does, so there is no need to look. */
  isSettled = false;

  constructor(
    private readonly shower: Shower,
    private layout: Layout,
    private read: Reader,
  ) {
    this.known = layout;
    this.values = read();
  }

  /** The arguments of a call, each as JSON after its key. They are its first variables. */
  start(keys: readonly string[]): string {
    const { values, shown, shower } = this;
    let { isConstant } = this.layout;
    let json = '';
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (typeof value === 'object') isConstant = false;
      json += (keys[index] ?? '') + (shown[index] = shower.json(value));
    }
    this.isSettled = isConstant;
    return json;
  }

  follow(layout: Layout, read: Reader): void {
    this.layout = layout;
    this.read = read;
    this.isSettled = false;
  }

  /** What changed since the last time, as JSON: 0 if nothing did. */
  changes(): string {
    let json = this.layout === this.known ? '' : this.rearrange();
    const values = this.read();
    const old = this.values;
    this.values = values;
    let { isConstant } = this.layout;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (typeof value === 'object') isConstant = false;
      else if (value === old[index] && (value !== 0 || is(value, old[index]))) continue;
      json += this.update(index, value);
    }
    this.isSettled = isConstant;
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
      if (shown[place] !== undefined && !places.includes(place)) json += `,"${name}":null`;
    });
    return json;
  }
}
