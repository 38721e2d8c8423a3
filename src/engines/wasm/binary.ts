/** Just enough of WebAssembly's binary format to add a few things to a module. */

export type Bytes = readonly number[] | Uint8Array;

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  code: 10,
};
export const KIND = { function: 0, table: 1, memory: 2, global: 3, tag: 4 };

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

class Reader {
  #at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get rest(): Uint8Array {
    return this.bytes.subarray(this.#at);
  }

  number(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.#at++] ?? 0;
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their length. */
  block(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.#at, (this.#at += length));
  }

  list<T>(item: (reader: this) => T): T[] {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

export const number = (value: number): number[] =>
  value < 128 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))];

/** For a constant, whose highest bit is its sign. */
export const signed = (value: number): number[] =>
  value < 64 ? [value] : [(value % 128) + 128, ...signed(Math.floor(value / 128))];

export const name = (text: string): number[] => [text.length, ...new TextEncoder().encode(text)];

function join(parts: readonly Bytes[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** A module's sections by their ids, in their order. Each is a count and then its entries. */
export class Sections extends Map<number, Uint8Array> {
  static of(module: Uint8Array): Sections {
    const sections = new Sections();
    const reader = new Reader(module.subarray(HEADER.length));
    while (reader.rest.length > 0) sections.set(reader.number(), reader.block());
    return sections;
  }

  private read(id: number): Reader {
    return new Reader(this.get(id) ?? new Uint8Array());
  }

  /** Adds an entry to a section, and tells how many were before it. */
  add(id: number, entry: Bytes): number {
    const reader = this.read(id);
    const count = reader.number();
    this.set(id, join([number(count + 1), reader.rest, entry]));
    return count;
  }

  /** How many things of a kind are imported. They are numbered before the module's own. */
  imported(kind: number): number {
    const kinds = this.read(SECTION.import).list((reader) => {
      reader.block();
      reader.block();
      const each = reader.number();
      if (each === KIND.table) reader.number();
      const first = reader.number();
      if (each !== KIND.function) reader.number();
      // The limits of a table or a memory open with whether there is a maximum.
      if ((each === KIND.table || each === KIND.memory) && first % 2 === 1) reader.number();
      return each;
    });
    return kinds.filter((each) => each === kind).length;
  }

  /** The code of the module's own functions. */
  get bodies(): Bytes[] {
    return this.read(SECTION.code).list((reader) => reader.block());
  }

  set bodies(bodies: readonly Bytes[]) {
    const entries = bodies.flatMap((body) => [number(body.length), body]);
    this.set(SECTION.code, join([number(bodies.length), ...entries]));
  }

  /** The place among `bodies` of an exported function. */
  placeOf(exported: string): number {
    const wanted = String(name(exported).slice(1));
    const found = this.read(SECTION.export)
      .list((reader) => ({ text: reader.block(), kind: reader.number(), index: reader.number() }))
      .find(({ text }) => text.length === exported.length && String(text) === wanted);
    if (!found) throw new Error(`The engine has no function ${exported}`);
    return found.index - this.imported(KIND.function);
  }

  typeOf(place: number): { index: number; given: number[]; gives: number[] } {
    const index = this.read(SECTION.function).list((reader) => reader.number())[place] ?? 0;
    const types = this.read(SECTION.type).list((reader) => {
      reader.number();
      return { given: [...reader.block()], gives: [...reader.block()] };
    });
    return { index, given: [], gives: [], ...types[index] };
  }

  toModule(): Uint8Array<ArrayBuffer> {
    return join([
      HEADER,
      ...[...this].flatMap(([id, bytes]) => [[id], number(bytes.length), bytes]),
    ]);
  }
}
