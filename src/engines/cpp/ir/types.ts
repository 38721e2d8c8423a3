// Types, from the compiler's debugging information.
import { memoised } from '../../../trace/lists';
import { withoutRenaming } from '../toolchain/draft';
import { libraryType } from './library-types';
import type { Node } from './metadata';
import { arrayOf, POINTER_BYTES, type Field, type Pointer, type Scalar } from './type';
import type { RecordType, Type } from './type';

const VOID: Type = { kind: 'opaque', name: 'void', size: 0 };
const TRANSPARENT = /^(typedef|(const|volatile|restrict|atomic)_type)$/;
const FORMS: readonly [encoding: RegExp, Scalar['form']][] = [
  [/boolean/, 'bool'],
  [/float/, 'float'],
  [/unsigned|UTF/, 'unsigned'],
];

/** Tells the length that a run has stored in one of the compiler's variables. */
export type LengthIn = (variable: Node) => number;

const known = new WeakMap<Node, Type>();

export const bytesOf = (node: Node, key = 'size'): number => Math.floor(node.number(key) / 8);

/** As a student would write it. */
function plainName(name: string): string {
  let plain = withoutRenaming(name)
    .replace(/std::(__2::)?/g, '')
    .replaceAll(' >', '>');
  const IMPLIED = /, (allocator|char_traits|less|hash|equal_to|default_delete)</;
  for (let found; (found = IMPLIED.exec(plain));) {
    let end = found.index + found[0].length;
    for (let depth = 1; depth > 0 && end < plain.length; end++)
      depth += Number(plain[end] === '<') - Number(plain[end] === '>');
    plain = plain.slice(0, found.index) + plain.slice(end);
  }
  return plain.replace(/basic_(\w+)<char>/g, '$1').replaceAll(' *', '*');
}

export function pointerTo(node: Node | undefined, isReference = false): Pointer {
  const target = typeOf(node);
  const name = target.name + (isReference ? '&' : '*');
  return { kind: 'pointer', name, size: POINTER_BYTES, target, isReference };
}

function scalarOf(node: Node): Scalar {
  const { name } = node;
  const form = FORMS.find(([encoding]) => encoding.test(node.text('encoding')))?.[1] ?? 'signed';
  return { kind: 'scalar', name, size: bytesOf(node), form: name === 'char' ? 'char' : form };
}

function fieldsOf(member: Node): Field[] {
  const [offset, type] = [bytesOf(member, 'offset'), typeOf(member.child('baseType'))];
  const name = withoutRenaming(member.name);
  if (member.is('Virtual') || member.is('StaticMember') || member.is('Artificial')) return [];
  if (member.is('BitField') && type.kind === 'scalar') {
    const bits = [member.number('offset') % 8, member.number('size')] as const;
    return [{ name, offset, type: { ...type, bits, size: Math.ceil((bits[0] + bits[1]) / 8) } }];
  }
  if (name) return [{ name, offset, type }];
  // A base class or a nameless union lends its fields.
  const lent = type.kind === 'record' ? type.fields : [];
  return lent.map((field) => ({ ...field, offset: offset + field.offset }));
}

const partsOf = memoised((node: Node): Pick<RecordType, 'fields' | 'bases'> => {
  const members = node
    .children('elements')
    .filter(({ kind }) => /^(inheritance|member)$/.test(kind));
  const bases = members
    .filter(({ kind }) => kind === 'inheritance')
    .map((base) => {
      const type = typeOf(base.child('baseType'));
      return { name: type.name, offset: bytesOf(base, 'offset'), type };
    });
  // A field hides one of the same name in a base class.
  const byName = new Map(members.flatMap(fieldsOf).map((field) => [field.name, field]));
  return { fields: [...byName.values()], bases };
});

/** Its parts are worked out late, since one may point to its like. */
export function recordOf(node: Node, name: string): RecordType {
  return {
    kind: 'record',
    name,
    size: bytesOf(node),
    get fields() {
      return partsOf(node).fields;
    },
    get bases() {
      return partsOf(node).bases;
    },
  };
}

function compositeOf(node: Node, alias: string): Type {
  const [name, size] = [plainName(node.name || alias), bytesOf(node)];
  if (node.scopes.some((scope) => scope.kind === 'DINamespace' && scope.name === 'std'))
    return libraryType(node, name) ?? { kind: 'opaque', name: name.replace(/<.*/, ''), size };
  if (node.is('FwdDecl')) return { kind: 'opaque', name, size };
  if (name || node.kind !== 'class_type') return recordOf(node, name || 'struct');
  return {
    kind: 'opaque',
    name: 'lambda',
    size,
    captures: node.children('elements').flatMap(fieldsOf),
  };
}

function worked(node: Node, alias: string, lengthIn?: LengthIn): Type {
  const base = node.child('baseType');
  switch (node.kind) {
    case 'DIBasicType':
      return scalarOf(node);
    case 'pointer_type':
    case 'reference_type':
    case 'rvalue_reference_type':
      return pointerTo(base, node.kind !== 'pointer_type');
    case 'enumeration_type': {
      const constants = node.children('elements');
      const names = new Map(constants.map((each) => [each.number('value'), plainName(each.name)]));
      const name = node.name || alias || 'enum';
      return { form: 'signed', ...typeOf(base), kind: 'scalar', name, size: bytesOf(node), names };
    }
    case 'array_type':
      return node.children('elements').reduceRight((item, range) => {
        const variable = range.child('count');
        const length = variable ? (lengthIn?.(variable) ?? 0) : range.number('count');
        return arrayOf(item, Math.max(length, 0), variable !== undefined);
      }, typeOf(base));
    case 'structure_type':
    case 'class_type':
    case 'union_type':
      return compositeOf(node, alias);
    default:
      return { kind: 'opaque', name: node.name || 'function', size: bytesOf(node) };
  }
}

/** With `lengthIn`, it is worked out anew, for an array whose length only the run knows. */
export function typeOf(given: Node | undefined, lengthIn?: LengthIn): Type {
  let [node, alias] = [given, ''];
  for (; node && TRANSPARENT.test(node.kind); node = node.child('baseType'))
    alias = node.name || alias;
  if (!node) return VOID;
  if (lengthIn) return worked(node, alias, lengthIn);
  if (!known.has(node)) known.set(node, worked(node, alias));
  return known.get(node) as Type;
}
