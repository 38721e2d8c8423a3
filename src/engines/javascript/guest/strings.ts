import type { Journal } from './journal';

/** Programs pass the same few strings around, and quoting one is slow. */
const MAX_CACHED = 4096;
/** A longer one is slow to hash, and only looked for among the recent ones. */
const MAX_CACHED_LENGTH = 1000;
const MAX_RECENT = 8;

const { stringify } = JSON;

interface LongString {
  readonly text: string;
  readonly id: number;
}

/** Writes strings as JSON. A long one is sent once, as what it adds to a recent one if it can be. */
export class Strings {
  private readonly cache = new Map<string, string>();
  /** The last one used comes first. */
  private readonly recent: LongString[] = [];

  constructor(
    private readonly journal: Journal,
    private readonly maxInline: number,
    private readonly nextId: () => number,
  ) {}

  json(text: string): string {
    if (text.length > MAX_CACHED_LENGTH) return this.long(text);
    let json = this.cache.get(text);
    if (json === undefined) {
      json = text.length > this.maxInline ? this.long(text) : stringify(text);
      if (this.cache.size >= MAX_CACHED) this.cache.clear();
      this.cache.set(text, json);
    }
    return json;
  }

  private long(text: string): string {
    const { recent } = this;
    let base: LongString | undefined;
    for (let index = 0; index < recent.length; index++) {
      const other = recent[index] as LongString;
      const { length } = other.text;
      if (length > text.length || length <= (base?.text.length ?? 0)) continue;
      if (text.slice(0, length) === other.text) base = other;
    }
    let used = base;
    if (!used || used.text.length < text.length) {
      used = { text, id: this.nextId() };
      const tail = stringify(text.slice(base?.text.length));
      this.journal.note(`["string",${used.id},${base?.id ?? null},${tail}]`);
    }
    const place = recent.indexOf(used);
    for (
      let index = place < 0 ? Math.min(recent.length, MAX_RECENT - 1) : place;
      index > 0;
      index--
    ) {
      recent[index] = recent[index - 1] as LongString;
    }
    recent[0] = used;
    return `[${used.id}]`;
  }
}
