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

  private sum: { text: string; base: LongString | undefined } | undefined;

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

  /**
   * Does `start + end`. Comparing two long strings is slow unless they are one flat string, so the
   * sum is made flat, and remembered with what it extends.
   */
  append(start: string, end: string): string {
    const sum = start + end;
    if (typeof start !== 'string' || start.length <= MAX_CACHED_LENGTH) return sum;
    const base = this.find(start) ?? (start === this.sum?.text ? this.sum.base : undefined);
    const text = sum.slice(0);
    this.sum = { text, base };
    return text;
  }

  private find(text: string): LongString | undefined {
    return this.recent.find((other) => other.text === text);
  }

  private long(text: string): string {
    const { recent } = this;
    const base =
      this.find(text) ??
      (text === this.sum?.text ? this.sum.base : undefined) ??
      recent.find(
        ({ text: start }) => start.length < text.length && text.slice(0, start.length) === start,
      );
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
