// What a pointer is shown as: an array, the rest of one, an object, or one value behind an arrow.
import { UNSET, type Encoded } from '../../../trace/encoded';
import {
  arrayOf,
  isObjectType,
  type ArrayType,
  type ObjectType,
  type Pointer,
  type Type,
} from '../ir/type';
import type { Reach } from '../source/reach';
import { DATA_START, STACK_BYTES } from '../toolchain/commands';
import type { Block, Typed } from './blocks';
import type { Heap } from './heap';
import { UNSET_WORD } from './memory';
import type { Mirror } from './mirror';
import type { ArrayMirror } from './row-mirrors';
import { spotIn, type Spot } from './spots';

/** In items. Each write to an array is a write to all that show the rest of it. */
const MAX_REST = 200;
/** `new[]` may keep its count before the items, in up to this many bytes. */
const MAX_COOKIE = 16;
const PAST_THE_END = { text: '{}' };

const described = (address: number): Encoded => ({ text: `0x${address.toString(16)}` });

export class Pointers {
  /** The mirrors of the rest of an array, with how many variables show each. */
  readonly #rests = new Map<Mirror, number>();

  constructor(
    private readonly heap: Heap,
    /** Where the program's constants end, and its allocations begin. */
    private readonly heapStart: number,
    /** Gives a temporary value a block, for as long as the running frame lasts. */
    private readonly claim: (value: Typed) => Block,
  ) {}

  /** With `hold`, a pointer into an array may show the rest of it, until that is let go of. */
  valueOf(
    pointer: Pointer,
    address: number,
    reach?: Reach,
    hold?: (rest: Mirror) => void,
  ): Encoded {
    const { heap } = this;
    const { target } = pointer;
    if (address === 0) return null;
    if (address === UNSET_WORD) return UNSET;
    if (target.kind === 'opaque')
      return target.name === 'void' ? described(address) : { text: `<${target.name}>` };
    const isConstant =
      address >= DATA_START && address < this.heapStart && !heap.blocks.at(address);
    if (isConstant && target.name === 'char' && !pointer.isReference)
      return heap.strings.encode(heap.memory.cString(address));
    const own = pointer.isReference || pointer.isSingle ? 'one' : reach;
    const spot = this.spotOf({ type: target, address }, own);
    if (!spot) return heap.blocks.at(address)?.to === address ? PAST_THE_END : described(address);
    const isFirst = spot.row?.address === spot.address;
    const isRow = own === 'row' || (own === undefined && isFirst && !isSingleByDefault(target));
    if (spot.row && isRow) {
      const row = this.#arrayAt(spot.row, spot);
      const mirror = isFirst ? row : hold && this.#restOf(row, spot, hold);
      if (mirror) return mirror.reference;
    }
    if (isObjectType(spot.type)) return this.objectAt(spot).reference;
    return pointer.isReference
      ? heap.valueAt(spot.type, address)
      : heap.pointeeAt(spot.type, address).reference;
  }

  letGo(rest: Mirror): void {
    const holders = (this.#rests.get(rest) ?? 1) - 1;
    if (holders > 0) return void this.#rests.set(rest, holders);
    this.#rests.delete(rest);
    rest.die();
  }

  objectAt(spot: Spot): Mirror {
    const { type, address } = spot;
    if (type.kind === 'array') return this.#arrayAt({ type, address }, spot);
    return this.heap.objectAt(type as ObjectType, address);
  }

  /** Nothing, if no such value can be there. */
  spotOf(wanted: Typed, reach: Reach | undefined): Spot | undefined {
    const { type, address } = wanted;
    if (!this.heap.memory.has(address, type.size)) return undefined;
    const block = this.heap.blocks.at(address);
    if (!block) {
      if (type.size === 0) return undefined;
      if (address < STACK_BYTES) this.claim(wanted);
      return address < this.heapStart ? wanted : undefined;
    }
    if (block.isAllocated) this.#learn(block, wanted, reach);
    const spot = block.holds && spotIn(block.holds, wanted);
    return (
      spot ??
      (type.size > 0 && address + type.size <= block.to && reach !== 'row' ? wanted : undefined)
    );
  }

  /** An allocation holds the largest thing that the program has pointed at from its start. */
  #learn(block: Block, { type, address }: Typed, reach: Reach | undefined): void {
    const count = Math.floor((block.to - address) / type.size);
    const isRow = isSingleByDefault(type)
      ? reach === 'row' && count > 1
      : reach === 'row' || (reach !== 'one' && count > 1);
    const isStart =
      address === block.from ||
      (isRow && address - block.from <= MAX_COOKIE && isObjectOrText(type));
    if (!isStart || !Number.isFinite(count)) return;
    const whole = isRow ? arrayOf(type, count, true) : type;
    const known = block.holds?.type;
    const isBetter = !known || whole.size > known.size || (isRow && known.name === type.name);
    if (isBetter) block.holds = { type: whole, address };
  }

  #arrayAt(array: Typed<ArrayType>, { table }: Spot): ArrayMirror {
    const extent = table && this.heap.arrayAt(table.type, table.address).extent;
    if (extent && array.type.name !== table.type.name) extent.include(array.address);
    return this.heap.arrayAt(array.type, array.address, extent);
  }

  #restOf(row: ArrayMirror, { address }: Spot, hold: (rest: Mirror) => void): Mirror | undefined {
    const { item, length, isFitted } = row.type;
    const index = (address - row.address) / item.size;
    const shown = row.extent.countOf(row.type) - index;
    if (shown > MAX_REST) return undefined;
    const rest = this.heap.arrayAt(arrayOf(item, length - index, isFitted), address);
    rest.extent.grow(0, shown);
    this.#rests.set(rest, (this.#rests.get(rest) ?? 0) + 1);
    hold(rest);
    return rest;
  }
}

/** A pointer to an object is seldom meant for the objects after it too. */
const isSingleByDefault = (target: Type): boolean =>
  isObjectType(target) && target.kind !== 'array';
const isObjectOrText = (type: Type): boolean => isObjectType(type) || type.kind === 'text';
