import { UNSET, type Notation, type Shape } from './encoded';
import { HeapObject, type Write } from './heap-object';
import { countWhile } from './lists';
import type { Quote } from './quoting';
import { isObject, Literal, Text, type Value } from './values';
import { Writer } from './writer';

/** What an engine or a file gave cannot be so. */
export class UnsoundValue extends Error {}

function insist(holds: unknown, what: string): asserts holds {
  if (!holds) throw new UnsoundValue(what);
}

/** For a trace whose engine never said its own. */
export const PLAIN_NOTATION: Notation = { null: 'null', true: 'true', false: 'false', quote: "'" };

/** The objects of a whole run, and every write to them. It trusts nothing that it is given. */
export class Heap {
  readonly shapes: Shape[] = [];
  /** The objects and the long strings, by their ids. */
  readonly entries: (HeapObject | Text)[] = [];
  /** In the order of their steps. */
  readonly writes: Write[] = [];
  readonly #strings = new Map<string, Text>();
  readonly #literals = new Map<unknown, Literal>();
  readonly #stringQuote: Quote;
  readonly #characterQuote: Quote;

  constructor(readonly notation: Notation) {
    const { quote, characterQuote } = notation;
    this.#stringQuote = { mark: quote, isFixed: characterQuote !== undefined };
    this.#characterQuote = characterQuote
      ? { mark: characterQuote, isFixed: true }
      : this.#stringQuote;
  }

  /** How many writes there have been once a step is done. */
  writesBy(step: number): number {
    return countWhile(this.writes, (write) => write.step <= step);
  }

  decode(encoded: unknown): Value {
    if (typeof encoded === 'number' && Number.isFinite(encoded)) return encoded;
    if (typeof encoded === 'string') {
      const quote = encoded.length === 1 ? this.#characterQuote : this.#stringQuote;
      let text = this.#strings.get(encoded);
      if (!text) this.#strings.set(encoded, (text = new Text(encoded, quote)));
      return text;
    }
    if (Array.isArray(encoded) && typeof encoded[0] === 'number' && encoded.length === 1) {
      const entry = this.entries[encoded[0]];
      insist(entry, 'A value refers to no object');
      return entry;
    }
    const key = typeof encoded === 'object' && encoded ? JSON.stringify(encoded) : encoded;
    let literal = this.#literals.get(key);
    if (!literal) this.#literals.set(key, (literal = this.#literalOf(encoded)));
    return literal;
  }

  /** A variable's new value, or `null` if it is gone. */
  decodeChange(encoded: unknown): Value | null {
    return Array.isArray(encoded) && encoded.length === 0 ? null : this.decode(encoded);
  }

  /** Makes an object known, so that others can refer to it. `fill` gives it its slots. */
  declare(id: number, shapeNumber: number, born: number): void {
    const shape = this.shapes[shapeNumber];
    insist(shape && !this.entries[id], 'An object has no shape, or no id of its own');
    this.entries[id] = new HeapObject(id, shape, born, this.notation.nesting, this.#restOf(shape));
  }

  declareString(id: number, baseId: number | null, tail: string): void {
    const base = baseId === null ? undefined : this.entries[baseId];
    insist(!isObject(base) && (base || baseId === null), 'A string continues no string');
    insist(!this.entries[id], 'A string has no id of its own');
    this.entries[id] = new Text(tail, this.#stringQuote, id, base);
  }

  fill(id: number, slots: readonly unknown[]): void {
    const object = this.#object(id);
    insist(slots.length % object.width === 0, 'A key has no value');
    object.first = slots.map((slot) => this.decode(slot));
  }

  attach(id: number, annexId: number): void {
    const [object, annex] = [this.#object(id), this.#object(annexId)];
    const isContainer = object.shape.kind === 'list' || object.shape.kind === 'map';
    insist(isContainer && !object.annex && annex.shape.kind === 'record', 'An annex does not fit');
    object.annex = annex;
  }

  write(step: number, id: number, start: number, removed: number, added: readonly unknown[]): void {
    const object = this.#object(id);
    const isInOrder = step >= Math.max(object.born, this.writes.at(-1)?.step ?? 0);
    const isInside =
      start >= 0 && removed >= 0 && start + removed <= object.sizeAt(step) * object.width;
    const isWhole = (added.length - removed) % object.width === 0;
    insist(isInOrder && isInside && isWhole, 'A write does not fit its object');
    const write = { step, object, start, removed, slots: added.map((slot) => this.decode(slot)) };
    this.writes.push(write);
    object.add(write);
  }

  #object(id: number): HeapObject {
    const object = this.entries[id];
    insist(isObject(object), 'There is no such object');
    return object;
  }

  #restOf({ rest }: Shape): Value | undefined {
    if (rest === undefined) return undefined;
    const blanks = [0, UNSET, null, false, '\0', ['0.0', 0]].map((blank) => this.decode(blank));
    return blanks.find((blank) => new Writer(0, rest.length + 1).write(blank) === rest);
  }

  #literalOf(encoded: unknown): Literal {
    if (encoded === null || typeof encoded === 'boolean') {
      return new Literal(this.notation[`${encoded}`], encoded);
    }
    if (Array.isArray(encoded)) {
      const [text, number] = encoded as unknown[];
      insist(typeof text === 'string', 'A constant has no text');
      if (encoded.length === 1) return new Literal(text, [text]);
      insist(typeof number === 'number' && encoded.length === 2, 'A number has no value');
      return new Literal(text, [text, number]);
    }
    const { text } = Object(encoded) as { text?: unknown };
    insist(typeof text === 'string', 'This is no value');
    return new Literal(text, { text });
  }
}
