import type { Encoded } from './encoded';
import type { HeapObject } from './heap-object';
import type { Quote } from './quoting';

/** A number, or a bare name such as a peg's. These are all the values that the solver has. */
export type Plain = number | string;
export type Value = Plain | Literal | Text | HeapObject;

/** A constant such as `None`, `2.0` or `undefined`, or else a description of something unknown. */
export class Literal {
  constructor(
    readonly text: string,
    readonly encoded: Encoded,
  ) {}

  /** Two things with one description may differ, so nothing is concluded from it. */
  get isDescription(): boolean {
    const { encoded } = this;
    return typeof encoded === 'object' && encoded !== null && 'text' in encoded;
  }

  /** Whether it stands for the lack of a value. */
  get isNothing(): boolean {
    return this.encoded === null || this.text === 'undefined';
  }
}

/** In characters: more than any text on one line shows. */
const HEAD_LENGTH = 128;

/** A program's string. One that grew from another shares it, so that growing costs only the tail. */
export class Text {
  readonly length: number;
  /** The first of its bases, or itself, that is long enough to stand for its beginning. */
  readonly #head: Text;

  constructor(
    readonly tail: string,
    readonly quote: Quote,
    /** Only a long one has an id, or one that would pass for a `char`. */
    readonly id?: number,
    readonly base?: Text,
  ) {
    this.length = (base?.length ?? 0) + tail.length;
    this.#head = base && base.length >= HEAD_LENGTH ? base.#head : this;
  }

  /** Its first characters, or all of them. */
  start(length = Infinity): string {
    const tails = [];
    let part: Text | undefined = length <= HEAD_LENGTH ? this.#head : this;
    for (; part; part = part.base) tails.push(part.tail);
    return (tails.length === 1 ? (tails[0] as string) : tails.reverse().join('')).slice(0, length);
  }
}

export function isObject(value: Value | null | undefined): value is HeapObject {
  return typeof value === 'object' && value !== null && 'shape' in value;
}

export const isPointer = (value: Value | undefined): boolean =>
  isObject(value) && value.shape.pointer === true;

/** What a pointer points to. Any other value is itself. */
export function pointee(value: Value | undefined, step: number): Value | undefined {
  return isObject(value) && isPointer(value) ? value.slotsAt(step)[0] : value;
}

export function encode(value: Value): Encoded {
  if (typeof value !== 'object') return value;
  if (value instanceof Literal) return value.encoded;
  return value.id === undefined ? (value as Text).tail : [value.id];
}
