// Which of the caller's variables a reference parameter is.
import type { Alias } from '../../../trace/model';
import type { Type } from '../ir/type';
import type { Typed } from '../values/blocks';
import type { Heap } from '../values/heap';
import { derivesFrom } from '../values/spots';
import type { Frame } from './frame';
import type { Globals } from './globals';

/** How many pointers and vectors a name may lead through: two in `grid[2][3]` and `r->next->next`. */
const MAX_HOPS = 2;
/** In items. A longer list is not searched for one that leads on. */
const MAX_SEARCHED = 1000;

function first<Item>(
  items: Iterable<Item>,
  find: (item: Item) => string | undefined,
): string | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

class Search {
  constructor(
    private readonly heap: Heap,
    private readonly wanted: Typed,
  ) {}

  /** What leads from a value with a name to the wanted one. */
  from(name: string, { type, address }: Typed, hops: number): string | undefined {
    const { wanted, heap } = this;
    const offset = wanted.address - address;
    const isIt =
      (offset === 0 && type.name === wanted.type.name) ||
      (type.kind === 'record' && derivesFrom(type, wanted.type, offset));
    if (isIt) return name;
    if (type.kind === 'record') {
      const owner = name.startsWith('*') ? `${name.slice(1)}->` : `${name}.`;
      return first(type.fields, (field) =>
        this.from(owner + field.name, { type: field.type, address: address + field.offset }, hops),
      );
    }
    if (type.kind === 'array')
      return this.#among(name, type.item, address, address + type.size, hops);
    if (hops === 0 || (type.kind !== 'vector' && type.kind !== 'pointer')) return undefined;
    const start = heap.memory.word(address);
    const block = heap.blocks.at(start);
    if (!block) return undefined;
    if (type.kind === 'vector')
      return this.#among(name, type.item, start, heap.memory.word(address + 4), hops - 1);
    const { target } = type;
    const isRow =
      block.holds?.type.kind === 'array' &&
      !type.isReference &&
      !(target.kind === 'record' && wanted.address - start < target.size);
    if (isRow && target.size > 0) return this.#among(name, target, start, block.to, hops - 1);
    return this.from(
      type.isReference ? name : `*${name}`,
      { type: target, address: start },
      hops - 1,
    );
  }

  #among(name: string, item: Type, from: number, to: number, hops: number): string | undefined {
    const holder = name.startsWith('*') ? `(${name})` : name;
    const at = (index: number): string | undefined =>
      this.from(`${holder}[${index}]`, { type: item, address: from + index * item.size }, hops);
    const { address } = this.wanted;
    if (from <= address && address < to) return at(Math.floor((address - from) / item.size));
    const count = Math.floor((to - from) / item.size);
    return hops > 0 && item.kind !== 'scalar' && count > 0 && count <= MAX_SEARCHED
      ? first(new Array(count).keys(), at)
      : undefined;
  }
}

/** A temporary value has no name. One that is only passed on keeps the name that it had. */
export function aliasOf(
  heap: Heap,
  wanted: Typed,
  caller: Frame,
  depth: number,
  globals: Globals,
): Alias | undefined {
  const search = new Search(heap, wanted);
  const { visible } = caller;
  for (let hops = 0; hops <= MAX_HOPS; hops++) {
    for (const live of visible) {
      const referent = caller.referentOf(live);
      const name = referent && search.from(live.local.name, referent, hops);
      if (name) return name === live.local.name && live.alias ? live.alias : [name, depth];
    }
    const name = first(globals.all, (global) => search.from(global.name, global, hops));
    if (name) return [name, 0];
  }
  return undefined;
}
