// libc++'s types, by what they hold and not by their insides. Its layouts are those of the pinned version.
import type { Node } from './metadata';
import { alignmentOf, type Field, type Linked, type Type } from './type';
import { bytesOf, pointerTo, recordOf, typeOf } from './types';

/** The links at the start of a node, in bytes. A tree's end in one byte for the colour. */
const LINKS = { tree: 13, hash: 8, list: 8, deque: 0 };

const aligned = (offset: number, to: number): number => Math.ceil(offset / to) * to;

/** The members of a name, also in its bases and in the members that `through` names. */
function membersNamed(node: Node | undefined, name: string, through = /^$/, start = 0): Field[] {
  while (node?.kind === 'typedef') node = node.child('baseType');
  return (node?.children('elements') ?? []).flatMap((member) => {
    const [type, offset] = [member.child('baseType'), start + bytesOf(member, 'offset')];
    if (member.kind === 'member' && member.name === name)
      return { name, offset, type: typeOf(type) };
    return through.test(member.name) ? membersNamed(type, name, through, offset) : [];
  });
}

function linked(node: Node, name: string, layout: Linked['layout'], types: Type[]): Linked {
  let end = aligned(LINKS[layout], Math.max(...types.map(alignmentOf)));
  const parts = types.map((type, place) => {
    const offset = aligned(end, alignmentOf(type));
    end = offset + type.size;
    // A pair as a key is a cell's row and column, more often than not.
    const isTuple = types.length > 1 && place === 0 && /^pair</.test(type.name);
    return { name: '', offset, type: isTuple ? { ...type, isTuple } : type };
  });
  const countAt = membersNamed(node, '__size_', /^(__tree_|__table_)?$/)[0]?.offset ?? 0;
  return { kind: 'linked', name, size: bytesOf(node), layout, parts, countAt };
}

export function libraryType(node: Node, name: string): Type | undefined {
  const size = bytesOf(node);
  if (/^string(_view)?$/.test(name)) return { kind: 'text', name, size, isView: name !== 'string' };
  const [first, second] = node.children('templateParams').map((each) => each.child('type'));
  const family = name.replace(/<.*/, '');
  if (node.is('FwdDecl')) return undefined;
  if (/^(unordered_)?(multi)?(set|map)$/.test(family)) {
    const types = (family.endsWith('map') ? [first, second] : [first]).map((each) => typeOf(each));
    return linked(node, name, family.startsWith('unordered') ? 'hash' : 'tree', types);
  }
  switch (family) {
    case 'vector':
      return { kind: 'vector', name, size, item: typeOf(first) };
    case 'list':
    case 'deque':
      return linked(node, name, family, [typeOf(first)]);
    case 'stack':
    case 'queue':
    case 'priority_queue':
      return { ...typeOf(second), name: `${family}<${typeOf(first).name}>`, size };
    case 'array': {
      const items = membersNamed(node, '__elems_')[0]?.type;
      return items && { ...items, name };
    }
    case 'pair':
      return recordOf(node, name);
    case 'tuple': {
      const fields = membersNamed(node, '__value_', /^(__base_)?$/);
      return { kind: 'record', name, size, fields, bases: [], isTuple: true };
    }
    case 'unique_ptr':
    case 'shared_ptr':
    case 'weak_ptr':
      return first?.kind === 'array_type'
        ? { ...pointerTo(first.child('baseType')), size }
        : { ...pointerTo(first), size, isSingle: true };
    case '__wrap_iter':
      return { ...pointerTo(first?.child('baseType')), isSingle: true };
    default:
      return undefined;
  }
}
