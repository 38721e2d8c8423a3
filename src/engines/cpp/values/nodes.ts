// Where the entries of libc++'s linked containers are.
import type { Linked } from '../ir/type';
import type { Memory } from './memory';

/** Where a tree's node has its children and its parent. The container is the root's parent, from `END`. */
const [LEFT, RIGHT, PARENT, END] = [0, 4, 8, 4];
/** No balanced tree that fits in memory is deeper. */
const MAX_HEIGHT = 64;
const [BUCKET_COUNT, FIRST_NODE, HASH] = [4, 8, 4];
const NEXT_IN_LIST = 4;
const [DEQUE_BLOCKS, DEQUE_START] = [4, 16];

/** What an entry takes, with its links. */
export function nodeSizeOf({ parts }: Linked): number {
  return Math.max(...parts.map(({ offset, type }) => offset + type.size));
}

/** The node after one, in the order of their keys. */
export function successorOf(memory: Memory, node: number): number {
  let [at, steps] = [memory.word(node + RIGHT), 0];
  if (at !== 0) {
    for (let left; (left = memory.word(at + LEFT)) !== 0 && steps++ < MAX_HEIGHT;) at = left;
    return at;
  }
  for (at = node; steps++ < MAX_HEIGHT;) {
    const parent = memory.word(at + PARENT);
    if (memory.word(parent + LEFT) === at) return parent;
    at = parent;
  }
  return 0;
}

function isInTree(memory: Memory, container: number, node: number): boolean {
  for (let [at, steps] = [node, 0]; steps++ < MAX_HEIGHT;) {
    const parent = memory.word(at + PARENT);
    if (parent === container + END) return memory.word(parent + LEFT) === at;
    if (memory.word(parent + LEFT) !== at && memory.word(parent + RIGHT) !== at) break;
    at = parent;
  }
  return false;
}

function isInTable(memory: Memory, container: number, node: number): boolean {
  const bucket = memory.word(node + HASH) % memory.word(container + BUCKET_COUNT);
  let at = memory.word(memory.word(container) + 4 * bucket);
  for (let steps = 0; at !== 0 && at !== node && steps < MAX_HEIGHT; steps++) at = memory.word(at);
  return at === node;
}

/** Whether a set or a map has a node, found without a walk. It may miss one. */
export function hasNode(
  memory: Memory,
  { layout }: Linked,
  container: number,
  node: number,
): boolean {
  return (layout === 'tree' ? isInTree : isInTable)(memory, container, node);
}

export function dequeItem(memory: Memory, type: Linked, container: number, index: number): number {
  const size = nodeSizeOf(type);
  const perBlock = size < 256 ? Math.floor(4096 / size) : 16;
  const place = memory.word(container + DEQUE_START) + index;
  const block = memory.word(
    memory.word(container + DEQUE_BLOCKS) + 4 * Math.floor(place / perBlock),
  );
  return block + size * (place % perBlock);
}

/** The address of each entry, in the container's own order, for as long as `isSound` holds. */
export function nodesOf(
  memory: Memory,
  type: Linked,
  container: number,
  isSound: (node: number) => boolean,
): number[] {
  const nodes: number[] = [];
  const next = {
    tree: (last?: number) => (last ? successorOf(memory, last) : memory.word(container)),
    hash: (last = container + FIRST_NODE) => memory.word(last),
    list: (last = container) => memory.word(last + NEXT_IN_LIST),
    deque: () => dequeItem(memory, type, container, nodes.length),
  }[type.layout];
  const count = Math.min(
    memory.word(container + type.countAt),
    memory.bytes.length / nodeSizeOf(type),
  );
  while (nodes.length < count) {
    const node = next(nodes.at(-1));
    if (!isSound(node)) break;
    nodes.push(node);
  }
  return nodes;
}
