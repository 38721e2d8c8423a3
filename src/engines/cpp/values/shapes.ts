import type { Notation, Shape } from '../../../trace/encoded';
import type { Dialect } from '../toolchain/commands';
import type { Type } from '../ir/type';

export const notationOf = (dialect: Dialect): Notation => ({
  null: dialect === 'c' ? 'NULL' : 'nullptr',
  true: 'true',
  false: 'false',
  quote: '"',
  characterQuote: "'",
});

export const CELL: Shape = { kind: 'cell', type: 'cell', open: '', close: '' };

const isCharArray = (type: Type): boolean =>
  type.kind === 'array' && type.item.kind === 'scalar' && type.item.form === 'char';

export const listShape = (type: Type): Shape => ({
  kind: 'list',
  type: type.name,
  open: '{',
  close: '}',
  ...(isCharArray(type) && { terminated: true }),
});

export const mapShape = (type: Type): Shape => ({ ...listShape(type), kind: 'map', pair: ': ' });

export function recordShape({ name }: Type): Shape {
  // A template's arguments would crowd out the fields.
  const type = name.replace(/<.*/, '');
  return { kind: 'record', type, open: `${type}{`, close: '}', pair: ' = ' };
}

/** Of a pointer to one number, string or other pointer: `→ 5`. */
export const pointerShape = ({ name }: Type): Shape => ({
  kind: 'list',
  type: `${name}*`,
  open: '→ ',
  close: '',
  unordered: true,
  pointer: true,
});
