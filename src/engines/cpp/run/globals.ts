import type { Encoded } from '../../../trace/encoded';
import type { Global } from '../ir/plan';
import { isObjectType } from '../ir/type';
import type { Block, Typed } from '../values/blocks';
import type { Heap } from '../values/heap';
import { isSame } from '../values/scalars';
import type { Changes } from './frame';
import { isShown } from './scope';

export type Placed = Global & Typed;

export class Globals {
  readonly all: Placed[] = [];
  readonly #shown = new Map<string, Encoded>();
  readonly #stirred = new Set<Placed>();

  constructor(private readonly heap: Heap) {}

  /** The lines that declare those with news. */
  get lines(): number[] {
    return [...new Set([...this.#stirred].map(({ line }) => line))].sort(
      (one, other) => one - other,
    );
  }

  add(global: Global, address: number): Block {
    const { type } = global;
    const block = {
      from: address,
      to: address + type.size,
      isAllocated: false,
      holds: { type, address },
    };
    if (isShown(type)) this.#follow(global, block);
    return this.heap.blocks.add(block);
  }

  #follow(given: Global, { from: address, to }: Block): void {
    // Two functions' static variables, or two namespaces', may share a name.
    let { name } = given;
    while (this.all.some((other) => other.name === name)) name += '′';
    const global = { ...given, name, address };
    this.all.push(global);
    this.#stirred.add(global);
    if (isObjectType(global.type)) return;
    this.heap.watchers.add({
      from: address,
      to,
      stir: () => this.#stirred.add(global),
      release() {},
    });
  }

  /** What the names, or those of one line, have been bound to since the last time. */
  changes(line?: number): Changes | 0 {
    if (this.#stirred.size === 0) return 0;
    let changes: Changes | undefined;
    for (const global of this.#stirred) {
      if (line !== undefined && global.line !== line) continue;
      this.#stirred.delete(global);
      const { name, type, address, reach } = global;
      const value = this.heap.valueAt(type, address, reach);
      if (isSame(value, this.#shown.get(name))) continue;
      this.#shown.set(name, value);
      (changes ??= {})[name] = value;
    }
    return changes ?? 0;
  }
}
