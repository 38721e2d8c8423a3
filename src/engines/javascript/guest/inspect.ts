import { COMPACT_LEVELS, groupInRows, LINE_WIDTH, SEPARATOR_WIDTH } from './columns';
import { lackOf } from './lacking';
import { atomText, className, isList, isObject, keyText, primitiveText, quote } from './text';

/** These are Node's defaults. */
const DEFAULT_DEPTH = 2;
const MAX_ITEMS = 100;
const MAX_UNGROUPED_ITEMS = 6;
const MIN_SPLIT_LENGTH = 16;
const LINE_SLACK = 10;

export const CUSTOM_INSPECT = Symbol.for('nodejs.util.inspect.custom');

const plural = (count: number, noun: string): string => `${count} ${noun}${count > 1 ? 's' : ''}`;
const moreItems = (count: number): string[] =>
  count > 0 ? [`... ${plural(count, 'more item')}`] : [];

const isCollection = (value: object): value is Map<unknown, unknown> | Set<unknown> =>
  value instanceof Map || value instanceof Set;

function ownKeys(value: object): (string | symbol)[] {
  const hasIndexes = isList(value) || value instanceof String;
  return Reflect.ownKeys(value).filter(
    (key) =>
      !(hasIndexes && typeof key === 'string' && /^\d+$/.test(key)) &&
      Object.prototype.propertyIsEnumerable.call(value, key),
  );
}

function openingOf(value: object, name: string): string {
  if (isList(value)) return name === 'Array' ? '[' : `${name}(${value.length}) [`;
  if (isCollection(value)) return `${name}(${value.size}) {`;
  return name === 'Object' ? '{' : `${name} {`;
}

class Inspector {
  private readonly parents: object[] = [];
  private readonly circular: object[] = [];
  /** The level of the object that was opened last. */
  private lastLevel = 0;

  constructor(
    private readonly depth: number,
    private readonly maxItems: number,
  ) {}

  value(value: unknown): string {
    if (typeof value === 'string') return this.string(value);
    if (!isObject(value)) return primitiveText(value);
    const custom: unknown = Reflect.get(value, CUSTOM_INSPECT);
    if (typeof custom === 'function') {
      const shown: unknown = custom.call(value, this.depth - this.parents.length, {}, inspectWith);
      if (!isObject(shown)) return String(shown).replaceAll('\n', `\n${' '.repeat(this.indent)}`);
      if (shown !== value) return this.value(shown);
    }
    if (!this.parents.includes(value)) return this.object(value);
    if (!this.circular.includes(value)) this.circular.push(value);
    return `[Circular *${this.circular.indexOf(value) + 1}]`;
  }

  private get indent(): number {
    return this.parents.length * 2;
  }

  private string(text: string): string {
    const fits = text.length <= Math.max(MIN_SPLIT_LENGTH, LINE_WIDTH - this.indent - 4);
    const lines = fits ? [text] : text.split(/(?<=\n)/);
    return lines.map(quote).join(` +\n${' '.repeat(this.indent + 2)}`);
  }

  private object(value: object): string {
    const keys = ownKeys(value);
    const name = className(value);
    const atom = atomText(value);
    if (atom !== undefined && keys.length === 0) return atom;
    const opening = atom === undefined ? openingOf(value, name) : `${atom} {`;
    const closing = isList(value) ? ']' : '}';
    const size = isList(value) ? value.length : isCollection(value) ? value.size : 0;
    if (size + keys.length === 0) return opening + closing;
    const level = this.parents.length;
    if (level > this.depth) return name.startsWith('[') ? name : `[${name}]`;

    this.parents.push(value);
    this.lastLevel = level;
    const [items, note] = this.items(value);
    const properties = keys.map((key) => `${keyText(key)}: ${this.property(value, key)}`);
    this.parents.pop();

    const entries = [...items, ...note, ...properties];
    let rows = entries;
    if (isList(value) && entries.length > MAX_UNGROUPED_ITEMS) {
      const areNumbers = entries.every((_, at) => /^(number|bigint)$/.test(typeof value[at]));
      const grouped = entries.slice(0, entries.length - note.length);
      rows = groupInRows(grouped, entries.slice(grouped.length), this.indent, areNumbers);
    }
    const reference = this.circular.indexOf(value) + 1;
    const start = reference > 0 ? `<ref *${reference}> ${opening}` : opening;
    if (this.lastLevel - level < COMPACT_LEVELS && rows.length === entries.length) {
      const line = rows.join(', ');
      const width = line.length + SEPARATOR_WIDTH + this.indent + start.length + LINE_SLACK;
      if (width <= LINE_WIDTH && !line.includes('\n')) return `${start} ${line} ${closing}`;
    }
    const newline = `\n${' '.repeat(this.indent)}`;
    return `${start}${newline}  ${rows.join(`,${newline}  `)}${newline}${closing}`;
  }

  private items(value: object): [items: string[], note: string[]] {
    if (isList(value)) return this.listItems(value);
    if (!isCollection(value)) return [[], []];
    const items = [...value.entries()]
      .slice(0, this.maxItems)
      .map(([key, item]) =>
        value instanceof Map ? `${this.value(key)} => ${this.value(item)}` : this.value(item),
      );
    return [items, moreItems(value.size - this.maxItems)];
  }

  private listItems(list: ArrayLike<unknown>): [items: string[], note: string[]] {
    const items: string[] = [];
    let index = 0;
    while (index < list.length && items.length < this.maxItems) {
      const start = index;
      while (index < list.length && !(index in list)) index++;
      items.push(
        index > start ? `<${plural(index - start, 'empty item')}>` : this.value(list[index++]),
      );
    }
    return [items, moreItems(list.length - index)];
  }

  private property(owner: object, key: string | symbol): string {
    const { get, set, value } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
    if (get) return set ? '[Getter/Setter]' : '[Getter]';
    return set ? '[Setter]' : this.value(value);
  }
}

/** A value as Node's `util.inspect` writes it. */
export function inspect(value: unknown, depth: number = DEFAULT_DEPTH): string {
  return new Inspector(depth, MAX_ITEMS).value(value);
}

export interface InspectOptions {
  readonly depth?: number | null;
  readonly maxArrayLength?: number | null;
}

/** Colours are left out, as the output has none. */
export function inspectWith(value: unknown, options: InspectOptions = {}): string {
  const { depth = DEFAULT_DEPTH, maxArrayLength = MAX_ITEMS, ...others } = options;
  for (const [name, setting] of Object.entries(others)) {
    const isOff = !setting && ['showHidden', 'sorted', 'getters'].includes(name);
    if (name !== 'colors' && !isOff) throw lackOf(`The option ${name} of inspect`);
  }
  return new Inspector(depth ?? Infinity, maxArrayLength ?? Infinity).value(value);
}
