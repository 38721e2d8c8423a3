// Values as JSON, the same from an engine and in a saved trace.

export type Encoded =
  | number
  | string
  | boolean
  | null
  /** An object, or a long string. The two are numbered together, from 0 and without gaps. */
  | readonly [id: number]
  /** A constant that its text tells from every other: `undefined`, `NaN`, a big integer. */
  | readonly [text: string]
  /** A number that JSON would write differently: `2.0`. */
  | readonly [text: string, value: number]
  /** Only a description, such as `<generator>`. Nothing is concluded from it. */
  | { readonly text: string };

/** The description of a variable, field or item that has no value yet. */
export const UNSET = { text: '?' } as const;

/** In place of a value, for a variable that has ceased to exist. */
export type Gone = readonly [];

/** How a language writes what JSON has words of its own for. */
export interface Notation {
  readonly null: string;
  readonly true: string;
  readonly false: string;
  readonly quote: string;
  /** With it, an inline string of one character is a `char`. A string that short then has an id. */
  readonly characterQuote?: "'";
  /** How many objects deep a value is written on one line, if there is a limit. */
  readonly nesting?: number;
}

/**
 * An object is a row of slots, and its kind says what they mean.
 *
 *     list    item, item, …              also a tuple, set, deque or typed array
 *     map     key, value, key, value, …
 *     record  name, value, name, value, …   the names are strings
 *     cell    value, or nothing yet      a variable that several frames share
 *     opaque  nothing                    known by its identity alone, as a function is
 */
export const OBJECT_KINDS = ['list', 'map', 'record', 'cell', 'opaque'] as const;

/** What the objects of one type share. It holds their punctuation, so no view knows a language. */
export interface Shape {
  readonly kind: (typeof OBJECT_KINDS)[number];
  /** As the language names it: `tuple`, `Map`, `Node`. */
  readonly type: string;
  /**
   * Before and after the contents: `deque([` and `])`. An opaque object is these alone.
   * Here and in `empty`, `{size}` stands for the number of items or entries.
   */
  readonly open: string;
  readonly close: string;
  /** Between a key or name and its value: `: `, `=`, ` => `. */
  readonly pair?: string;
  /** The whole text of one that holds nothing, if that is not `open` and `close`: `set()`. */
  readonly empty?: string;
  /** After an only item, as a tuple has a comma. */
  readonly single?: string;
  /** In place of one that is inside itself, or nested too deep: `[Circular]`. By default `...`. */
  readonly elided?: string;
  /** Its items have no places, as in a set, and so no indices. */
  readonly unordered?: boolean;
  /** It is a pointer, and its one item is what it points to. */
  readonly pointer?: boolean;
  /** It is an array of `char` in which a `'\0'` ends a string. */
  readonly terminated?: boolean;
  /** It is opaque, and changes in ways that the trace does not hold, as an iterator does. */
  readonly changesUnseen?: boolean;
  /** It is an array of this many items, of which the list holds only the used beginning. */
  readonly capacity?: number;
  /** The text of what each of the others holds, `0` or `?`, if that is known. They take the place of a `, …` in `close`. */
  readonly rest?: string;
}
