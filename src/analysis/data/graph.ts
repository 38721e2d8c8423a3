import type { HeapObject } from '../../trace/heap-object';
import type { Value } from '../../trace/values';
import { selfCaller, type Recursive } from '../recursion';
import { entriesOf, isKeyed, isList, keyName } from './items';

/** The names of each vertex's neighbours. */
export type Adjacency = ReadonlyMap<string, readonly string[]>;

function neighboursIn(list: Value, step: number): string[] | undefined {
  if (isKeyed(list)) return entriesOf(list, step).map(([name]) => name);
  if (!isList(list)) return undefined;
  // A weighted edge is a pair that starts with the neighbour, where the vertices are no pairs.
  return list
    .slotsAt(step)
    .map((item) => keyName(isList(item) ? (item.slotsAt(step)[0] ?? item) : item, step));
}

/** An object read as adjacency lists, if each of its items can be one. */
export function adjacencyOf(object: HeapObject, step: number): Adjacency | undefined {
  const lists = new Map<string, string[]>();
  for (const [name, list] of entriesOf(object, step)) {
    const neighbours = neighboursIn(list, step);
    if (!neighbours) return undefined;
    lists.set(name, neighbours);
  }
  return lists;
}

/** The parameter that goes along an edge with every call. That is what makes the lists a graph. */
export function vertexParameter(
  calls: readonly Recursive[],
  object: HeapObject,
): string | undefined {
  const inner = calls.filter(selfCaller);
  const lists = inner[0] && adjacencyOf(object, inner[0].entered);
  if (!lists) return undefined;
  const vertexOf = ({ call, entered }: Recursive, name: string): string =>
    keyName(call.args[name] ?? null, entered);
  // A matrix of 0 and 1 would pass for lists of the vertices 0 and 1.
  const repeats = (list: readonly string[]): boolean => new Set(list).size < list.length - 1;
  if ([...lists.values()].some(repeats)) return undefined;
  return Object.keys(inner[0]?.call.args ?? {}).find((name) =>
    inner.every((call) =>
      lists.get(vertexOf(call.caller as Recursive, name))?.includes(vertexOf(call, name)),
    ),
  );
}
