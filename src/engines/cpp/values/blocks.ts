import type { Type } from '../ir/type';
import { RangeIndex, type Range } from './range-index';

/** A value of some type, where it lies. */
export interface Typed<Kind extends Type = Type> {
  readonly type: Kind;
  readonly address: number;
}

/** The memory of a variable, of a temporary value, or of one allocation. */
export interface Block extends Range {
  readonly isAllocated: boolean;
  /** What it holds. An allocation has no type until the program points at it. */
  holds?: Typed;
  isFreed?: boolean;
}

/** Whether a pointer that leaves it has surely gone astray. Only these have a gap after them. */
export const isBounded = (block: Block): boolean =>
  block.isAllocated ||
  (block.holds?.type.kind === 'array' && !block.holds.type.name.startsWith('array<'));

export class Blocks {
  readonly #index = new RangeIndex<Block>();
  readonly #allocated = new Map<number, Block>();
  /** The allocations since the last step. */
  readonly recent: Block[] = [];

  add(block: Block): Block {
    this.#index.add(block);
    if (block.isAllocated) {
      this.#allocated.set(block.from, block);
      this.recent.push(block);
    }
    return block;
  }

  remove(block: Block): void {
    this.#index.remove(block);
    if (!block.isAllocated) return;
    this.#allocated.delete(block.from);
    if (this.recent.at(-1) === block) this.recent.pop();
  }

  allocatedAt(address: number): Block | undefined {
    return this.#allocated.get(address);
  }

  /** The one that holds an address, or else the bounded one that ends there. */
  at(address: number): Block | undefined {
    const near = this.#index.meeting(address - 1, address + 1);
    return (
      near.find(({ from, to }) => from <= address && address < to) ??
      near.find((block) => block.to === address && isBounded(block))
    );
  }

  /** Whether an allocation that is still in use holds all of a range. */
  holds(from: number, to: number): boolean {
    const block = this.#allocated.get(from) ?? this.at(from);
    return block !== undefined && !block.isFreed && to <= block.to;
  }
}
