import type { ArrayType, RecordType, Type } from '../ir/type';
import type { Typed } from './blocks';

/** A value within a larger one. */
export interface Spot extends Typed {
  /** The array whose item it is. */
  readonly row?: Typed<ArrayType>;
  /** The outermost array of which that is a row, or else that itself. */
  readonly table?: Typed<ArrayType>;
}

/** A parameter may leave an array's length open. */
function fits(type: Type, wanted: Type): boolean {
  const isOpen = type.kind === 'array' && wanted.kind === 'array' && wanted.length === 0;
  return isOpen ? fits(type.item, wanted.item) : type.name === wanted.name;
}

export function derivesFrom(type: RecordType, wanted: Type, offset: number): boolean {
  return type.bases.some(
    (base) =>
      (base.offset === offset && base.name === wanted.name) ||
      (base.type.kind === 'record' && derivesFrom(base.type, wanted, offset - base.offset)),
  );
}

/** The part of a value that a pointer leads to. For a base class, that is the whole object. */
export function spotIn(whole: Spot, wanted: Typed): Spot | undefined {
  const { type, address } = whole;
  const offset = wanted.address - address;
  if (offset < 0 || offset >= Math.max(type.size, 1)) return undefined;
  if (offset === 0 && fits(type, wanted.type)) return whole;
  if (type.kind === 'array') {
    const row = { type, address };
    const item = { type: type.item, address: wanted.address - (offset % type.item.size) };
    return spotIn({ ...item, row, table: whole.table ?? row }, wanted);
  }
  if (type.kind !== 'record') return undefined;
  if (derivesFrom(type, wanted.type, offset)) return whole;
  for (const field of type.fields) {
    const spot = spotIn({ type: field.type, address: address + field.offset }, wanted);
    if (spot) return spot;
  }
  return undefined;
}
