import type { Encoded, Shape } from '../../../trace/encoded';
import type { Linked } from '../ir/type';
import { Mirror } from './mirror';
import { dequeItem, hasNode, nodeSizeOf, nodesOf, successorOf } from './nodes';
import { listShape, mapShape } from './shapes';
import type { Watcher } from './watchers';

/** In entries. A step that adds or removes more has the container walked. */
const MAX_EDITS = 8;

/** A set, map, list or deque. A hash table's entries are in the order in which they were found. */
export class LinkedMirror extends Mirror<Linked> {
  #nodes: number[] = [];
  readonly #watchers = new Map<number, Watcher>();
  readonly #changed = new Set<number>();
  readonly #freed = new Set<number>();
  #isRelinked = true;

  protected get shape(): Shape {
    const { type } = this;
    if (type.parts.length > 1) return mapShape(type);
    return { ...listShape(type), ...(this.#isKeyed && { unordered: true }) };
  }

  get #isKeyed(): boolean {
    return this.type.layout === 'tree' || this.type.layout === 'hash';
  }

  get #count(): number {
    return this.heap.memory.word(this.address + this.type.countAt);
  }

  protected refresh(): void {
    if (this.stirred.take().length > 0 || this.#isRelinked) {
      const isEdited =
        this.#nodes.length > MAX_EDITS && (this.#isKeyed ? this.#editKeys() : this.#editEnds());
      if (!isEdited && !this.#walk()) return;
      this.#isRelinked = false;
      this.#freed.clear();
    }
    const width = this.type.parts.length;
    const places =
      this.#changed.size > MAX_EDITS
        ? this.#nodes.keys()
        : [...this.#changed].map((node) => this.#nodes.lastIndexOf(node));
    for (const place of places) {
      const node = this.#nodes[place] ?? 0;
      if (!this.#changed.has(node)) continue;
      const values = this.#read(node);
      this.reread(place * width, (place + 1) * width, (slot) => values[slot % width] as Encoded);
    }
    this.#changed.clear();
  }

  /** One new key, or a few fewer, are found among the latest allocations. */
  #editKeys(): boolean {
    const { type, address } = this;
    const { memory, blocks } = this.heap;
    const has = (node: number): boolean => hasNode(memory, type, address, node);
    const gain = this.#count - this.#nodes.length + this.#freed.size;
    const kept = this.#nodes.find((node) => !this.#freed.has(node)) ?? 0;
    if (gain > 1 || this.#freed.size > MAX_EDITS || blocks.recent.length > MAX_EDITS || !has(kept))
      return false;
    const added = [...new Set(blocks.recent.map(({ from }) => from))].filter(
      (node) => blocks.allocatedAt(node) && has(node),
    );
    if (added.length !== gain) return false;
    for (const node of this.#freed) this.#replace(this.#nodes.indexOf(node), 1, []);
    for (const node of added) {
      const next = type.layout === 'tree' ? successorOf(memory, node) : 0;
      const place = this.#watchers.has(next) ? this.#nodes.indexOf(next) : this.#nodes.length;
      this.#replace(place, 0, [node]);
    }
    return true;
  }

  /** A deque's items never move, so what it has gained or lost shows at its ends. */
  #editEnds(): boolean {
    if (this.type.layout !== 'deque' || this.#count === 0) return false;
    const at = (index: number): number =>
      dequeItem(this.heap.memory, this.type, this.address, index);
    const items = (from: number, to: number): number[] =>
      Array.from({ length: Math.max(to - from, 0) }, (_, index) => at(from + index));
    const dropped = this.#nodes.slice(0, MAX_EDITS).indexOf(at(0));
    const gained =
      dropped < 0
        ? items(0, Math.min(MAX_EDITS, this.#count)).indexOf(this.#nodes[0] as number)
        : 0;
    if (gained < 0 || this.#freed.size > 0) return false;
    const shift = gained - Math.max(dropped, 0);
    const shared = Math.min(this.#count, this.#nodes.length + shift);
    if (at(shared - 1) !== this.#nodes[shared - 1 - shift]) return false;
    this.#replace(0, Math.max(dropped, 0), items(0, gained));
    this.#replace(shared, this.#nodes.length - shared, items(shared, this.#count));
    return true;
  }

  /** Fails while the container is destroyed, or in the midst of a change. */
  #walk(): boolean {
    const { type, heap } = this;
    const [old, size] = [this.#nodes, nodeSizeOf(type)];
    const isKept = (node: number): boolean => this.#watchers.has(node);
    let nodes = nodesOf(
      heap.memory,
      type,
      this.address,
      (node) => isKept(node) || heap.blocks.holds(node, node + size),
    );
    if (nodes.length !== this.#count) return false;
    if (type.layout === 'hash') {
      const present = new Set(nodes);
      nodes = [
        ...old.filter((node) => isKept(node) && present.has(node)),
        ...nodes.filter((node) => !isKept(node)).reverse(),
      ];
    }
    const isSame = (one = 0, other = 0): boolean => one === other && isKept(one);
    let [start, end] = [0, 0];
    while (isSame(old[start], nodes[start])) start++;
    while (
      start + end < Math.min(old.length, nodes.length) &&
      isSame(old.at(-1 - end), nodes.at(-1 - end))
    )
      end++;
    this.#replace(start, old.length - start - end, nodes.slice(start, nodes.length - end));
    return true;
  }

  #replace(start: number, removed: number, added: readonly number[]): void {
    const nodes = this.#nodes;
    for (const node of nodes.slice(start, start + removed)) this.#drop(node);
    if (added.length <= MAX_EDITS) nodes.splice(start, removed, ...added);
    else this.#nodes = nodes.slice(0, start).concat(added, nodes.slice(start + removed));
    for (const node of added) this.#follow(node);
    const width = this.type.parts.length;
    this.splice(
      start * width,
      removed * width,
      added.flatMap((node) => this.#read(node)),
    );
  }

  #read(node: number): Encoded[] {
    return this.type.parts.map(({ type, offset }) => this.heap.valueAt(type, node + offset));
  }

  #follow(node: number): void {
    const contents = node + (this.type.parts[0]?.offset ?? 0);
    const watcher = this.watch({
      // Only a list can be relinked with no change to the container itself.
      from: this.type.layout === 'list' ? node : contents,
      to: node + nodeSizeOf(this.type),
      stir: (from) => {
        this.#isRelinked ||= from < contents;
        this.#changed.add(node);
        this.wake();
      },
      release: () => {
        this.#drop(node);
        this.#freed.add(node);
        this.#isRelinked = true;
        this.wake();
      },
    });
    this.#watchers.set(node, watcher);
  }

  #drop(node: number): void {
    const watcher = this.#watchers.get(node);
    if (watcher) this.unwatch(watcher);
    this.#watchers.delete(node);
  }
}
