// The items that a program picks, and the pointers that it follows.
import { MAX_INLINE_STRING } from '../../../trace/limits';
import type { Fault } from '../../../trace/model';
import { A_STRING, type Key } from '../../../trace/usage';
import type { Pick } from '../ir/plan';
import type { TextType, Type } from '../ir/type';
import { isBounded } from '../values/blocks';
import type { Heap } from '../values/heap';
import { UNSET_WORD } from '../values/memory';
import { ArrayMirror, VectorMirror } from '../values/row-mirrors';
import type { Journal } from './journal';

const STRING: TextType = { kind: 'text', name: 'string', size: 12, isView: false };

const isArrayOf = (type: Type, itemSize: number): boolean =>
  type.kind === 'array' && type.item.size === itemSize;

/** A container may share its address and its size with the record or the plain array around it. */
function isContainerOf({ kind, size, name }: Type, ownSize: number): boolean {
  return (
    size === ownSize &&
    (kind === 'vector' || kind === 'linked' || (kind === 'array' && name.endsWith('>')))
  );
}

export class Picks {
  /** The last index given to a container, for when the library finds it out of bounds. */
  latest: Omit<Fault, 'kind'> = {};

  constructor(
    private readonly heap: Heap,
    private readonly journal: Journal,
    private readonly fail: (fault: Fault, line: number) => never,
  ) {}

  follow(line: number, address: number): void {
    if (address === 0) this.fail({ kind: 'null-pointer' }, line);
    if (address === UNSET_WORD) this.fail({ kind: 'unset-pointer' }, line);
    const block = this.heap.blocks.at(address);
    if (block?.isFreed) this.fail({ kind: 'freed' }, line);
    if (block?.to === address) this.fail({ kind: 'out-of-bounds' }, line);
  }

  /** `size` is that of an item, or of a container itself. A map's `key` is the address of one. */
  pick(pick: Pick, holder: number, key: number, size: number): void {
    if (pick.of === 'string') return this.#fromString(pick, holder, key);
    if (pick.of === 'pointer' && pick.isAccessed) this.#check(pick.line, holder, key, size);
    this.latest = {};
    const isPickedFrom = pick.of === 'container' ? isContainerOf : isArrayOf;
    const mirror = this.heap.mirrorsAt(holder).find(({ type }) => isPickedFrom(type, size));
    if (!mirror) return;
    const { type } = mirror;
    if (mirror instanceof ArrayMirror) {
      if (key < 0 || key >= mirror.type.length) return;
      if (pick.subscript !== undefined) mirror.use(key);
    } else if (mirror instanceof VectorMirror) this.latest = { index: key, size: mirror.count };
    const keyPart = type.kind === 'linked' && type.parts.length > 1 ? type.parts[0] : undefined;
    const picked = keyPart ? this.#keyAt(keyPart.type, key >>> 0) : key;
    if (pick.subscript !== undefined && picked !== null)
      this.journal.pick(pick.subscript, mirror.reference[0], picked);
  }

  #check(line: number, base: number, index: number, size: number): void {
    const block = base === 0 || base === UNSET_WORD ? undefined : this.heap.blocks.at(base);
    if (!block || block.isFreed) return this.follow(line, base);
    const address = base + index * size;
    if (!isBounded(block) || (block.from <= address && address + size <= block.to)) return;
    const isFromStart = base === (block.holds?.address ?? block.from);
    const measures = isFromStart ? { index, size: Math.floor((block.to - base) / size) } : {};
    this.fail({ kind: 'out-of-bounds', ...measures }, line);
  }

  #fromString({ subscript }: Pick, address: number, index: number): void {
    const [start = 0, size = 0] = this.heap.strings.charactersOf(STRING, address) ?? [];
    this.latest = { index, size };
    // Past a letter of several bytes, an index is no longer a character's place.
    const isPlain =
      index < size &&
      this.heap.memory.bytes.subarray(start, start + index + 1).every((byte) => byte < 128);
    if (subscript !== undefined && index >= 0 && isPlain)
      this.journal.pick(subscript, A_STRING, index);
  }

  #keyAt(type: Type, address: number): Key {
    const { heap } = this;
    if (type.kind === 'record' && type.isTuple) {
      const parts = type.fields.map((field) => this.#keyAt(field.type, address + field.offset));
      return parts.every((part) => typeof part !== 'object') ? parts : null;
    }
    if (type.kind === 'text') {
      const [start = 0, length = Infinity] = heap.strings.charactersOf(type, address) ?? [];
      return length <= MAX_INLINE_STRING ? heap.memory.text(start, length) : null;
    }
    const key = type.kind === 'scalar' ? heap.valueAt(type, address) : null;
    return typeof key === 'number' || typeof key === 'string' ? key : null;
  }
}
