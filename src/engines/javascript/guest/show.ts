import { atomText, className, errorText, isList, isObject, keyText, primitiveText } from './text';

/** Listing an object's keys takes time in proportion to their number, so past this it is rationed. */
const MANY_KEYS = 256;
/** Programs pass the same few strings around, and quoting one is slow. */
const MAX_CACHED_STRINGS = 4096;

const { stringify } = JSON;
const { isFinite } = Number;

/** Writes values for the trace: on one line, shortened, and as JSON. */
export class Shower {
  /** While this is set, any function of the user's throws before it starts. */
  isBusy = false;
  private readonly strings = new Map<string, string>();
  private readonly largeObjects = new WeakMap<object, { keys: string[]; usesLeft: number }>();
  private readonly labels = new Map<string, string>();
  private text = '';
  private parents: object[] = [];

  constructor(private readonly maxLength: number) {}

  json(value: unknown): string {
    if (typeof value === 'number' && isFinite(value) && (value !== 0 || 1 / value > 0)) {
      return `${value}`;
    }
    if (typeof value !== 'string' || value.length > this.maxLength) {
      return stringify(this.guarded(value, false));
    }
    let json = this.strings.get(value);
    if (json === undefined) {
      if (this.strings.size >= MAX_CACHED_STRINGS) this.strings.clear();
      this.strings.set(value, (json = stringify(this.guarded(value, false))));
    }
    return json;
  }

  /** `Type: message`, or the value if it is no error. */
  thrown(error: unknown): string {
    return this.guarded(error, true);
  }

  private guarded(value: unknown, isThrown: boolean): string {
    this.isBusy = true;
    this.text = '';
    this.parents = [];
    try {
      if (isThrown && value instanceof Error) {
        // A class that extends Error seldom sets its own name.
        const name = value.name === 'Error' ? className(value) : value.name;
        this.text = errorText({ name, message: value.message });
      } else this.write(value);
    } catch {
      this.text += '…';
    }
    this.isBusy = false;
    if (this.text.length <= this.maxLength) return this.text;
    return `${this.text.slice(0, this.maxLength - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
  }

  private write(value: unknown): void {
    if (typeof value === 'number' && value !== 0) {
      this.text += value;
    } else if (!isObject(value)) {
      const short = typeof value === 'string' ? value.slice(0, this.maxLength) : value;
      this.text += primitiveText(short);
    } else if (this.parents.includes(value)) {
      this.text += '[Circular]';
    } else {
      this.parents.push(value);
      if (isList(value)) this.writeList(value);
      else this.writeObject(value);
      this.parents.pop();
    }
  }

  private writeList(list: ArrayLike<unknown>): void {
    this.text += '[';
    for (let index = 0; index < list.length && this.text.length <= this.maxLength; index++) {
      const item = list[index];
      if (index > 0) this.text += ', ';
      if (typeof item === 'number' && item !== 0) this.text += item;
      else this.write(item);
    }
    this.text += ']';
  }

  private writeObject(value: object): void {
    if (value instanceof Map) {
      this.text += `Map(${value.size}) `;
      return this.writeEntries(Map.prototype.entries.call(value), ([key, item]) => {
        this.write(key);
        this.text += ' => ';
        this.write(item);
      });
    }
    if (value instanceof Set) {
      this.text += `Set(${value.size}) `;
      return this.writeEntries(Set.prototype.values.call(value), (item) => this.write(item));
    }
    const atom = atomText(value);
    if (atom !== undefined) {
      this.text += atom;
      return;
    }
    const name = className(value);
    if (name !== 'Object') this.text += `${name} `;
    this.writeEntries(this.keysOf(value), (key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      this.text += this.labelOf(key);
      if (property?.get) this.text += '[Getter]';
      else this.write(property?.value);
    });
  }

  private labelOf(key: string): string {
    let label = this.labels.get(key);
    if (label === undefined) {
      if (this.labels.size >= MAX_CACHED_STRINGS) this.labels.clear();
      this.labels.set(key, (label = `${/^\d+$/.test(key) ? key : keyText(key)}: `));
    }
    return label;
  }

  private writeEntries<T>(entries: Iterable<T>, writeEntry: (entry: T) => void): void {
    let isEmpty = true;
    for (const entry of entries) {
      if (this.text.length > this.maxLength) return;
      this.text += isEmpty ? '{ ' : ', ';
      isEmpty = false;
      writeEntry(entry);
    }
    this.text += isEmpty ? '{}' : ' }';
  }

  /** Only the first keys are shown, and in a large object a new key is seldom among them. */
  private keysOf(value: object): string[] {
    const known = this.largeObjects.get(value);
    if (known && known.usesLeft-- > 0 && known.keys.every((key) => Object.hasOwn(value, key))) {
      return known.keys;
    }
    const keys = Object.keys(value);
    if (keys.length > MANY_KEYS) {
      const shortestEntry = 'k: 0, '.length;
      const first = keys.slice(0, Math.ceil(this.maxLength / shortestEntry) + 1);
      this.largeObjects.set(value, { keys: first, usesLeft: keys.length / first.length });
    }
    return keys;
  }
}
