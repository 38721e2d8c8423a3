// How a value lies in memory. Sizes and offsets are in bytes, and two types are the same if their names are.

interface Named {
  readonly name: string;
  readonly size: number;
}

export interface Scalar extends Named {
  readonly kind: 'scalar';
  readonly form: 'signed' | 'unsigned' | 'char' | 'bool' | 'float';
  /** An enumeration's, by their values. */
  readonly names?: ReadonlyMap<number, string>;
  /** Where a bit field lies in its bytes. */
  readonly bits?: readonly [shift: number, count: number];
}

/** Also a reference, a smart pointer, or a vector's iterator. */
export interface Pointer extends Named {
  readonly kind: 'pointer';
  readonly target: Type;
  readonly isReference: boolean;
  /** It never stands for a row of items. */
  readonly isSingle?: boolean;
}

export interface ArrayType extends Named {
  readonly kind: 'array';
  readonly item: Type;
  /** 0 if it is not known. */
  readonly length: number;
  /** The program worked its length out, and did not merely set room aside. */
  readonly isFitted?: boolean;
}

export interface Field {
  readonly name: string;
  readonly offset: number;
  readonly type: Type;
}

export interface RecordType extends Named {
  readonly kind: 'record';
  /** Those of its base classes come first. */
  readonly fields: readonly Field[];
  /** The parts that its base classes are. */
  readonly bases: readonly Field[];
  /** Its fields are known by their places. */
  readonly isTuple?: boolean;
}

export interface TextType extends Named {
  readonly kind: 'text';
  readonly isView: boolean;
}

export interface Vector extends Named {
  readonly kind: 'vector';
  readonly item: Type;
}

/** A container whose items do not lie in one row. */
export interface Linked extends Named {
  readonly kind: 'linked';
  readonly layout: 'tree' | 'hash' | 'list' | 'deque';
  /** What each entry holds: an item, or a key and its value. Offsets are from the start of its node. */
  readonly parts: readonly Field[];
  /** Where the container keeps its number of entries. */
  readonly countAt: number;
}

/** A function, or an object of the library that is not looked into. */
export interface Opaque extends Named {
  readonly kind: 'opaque';
  /** A lambda's. */
  readonly captures?: readonly Field[];
}

export type ObjectType = ArrayType | RecordType | Vector | Linked;
export type Type = ObjectType | Scalar | Pointer | TextType | Opaque;

export const POINTER_BYTES = 4;

export function isObjectType(type: Type): type is ObjectType {
  const { kind } = type;
  return kind === 'array' || kind === 'record' || kind === 'vector' || kind === 'linked';
}

export function arrayOf(item: Type, length: number, isFitted = false): ArrayType {
  // `int[3]` twice is `int[2][3]`.
  const name = item.name.replace(/(\[\d*\])*$/, `[${length || ''}]$&`);
  return { kind: 'array', name, size: item.size * length, item, length, isFitted };
}

export function alignmentOf(type: Type): number {
  if (type.kind === 'array') return alignmentOf(type.item);
  if (type.kind === 'scalar') return type.size;
  if (type.kind !== 'record') return POINTER_BYTES;
  return Math.max(1, ...type.fields.map((field) => alignmentOf(field.type)));
}
