import type { HeapObject } from '../../trace/heap-object';
import type { Value } from '../../trace/values';
import { selfCaller, type Recursive } from '../recursion';
import { entriesOf, isKeyed, isList, keyName, numberIn } from './items';

export interface Neighbour {
  readonly name: string;
  readonly weight?: number;
}

/** By each vertex's name. */
export type Adjacency = ReadonlyMap<string, readonly Neighbour[]>;

/** An object read as adjacency lists, if each of its items can be one. */
export function adjacencyOf(object: HeapObject, step: number): Adjacency | undefined {
  const entries = new Map(entriesOf(object, step));
  function neighbourOf(item: Value): Neighbour {
    const name = keyName(item, step);
    // A pair that is no vertex itself is a neighbour and a weight.
    const [first, weight] = isList(item) && !entries.has(name) ? item.slotsAt(step) : [];
    return first === undefined
      ? { name }
      : { name: keyName(first, step), weight: numberIn(weight) };
  }
  const lists = new Map<string, Neighbour[]>();
  for (const [vertex, list] of entries) {
    if (isList(list)) lists.set(vertex, list.slotsAt(step).map(neighbourOf));
    else if (isKeyed(list))
      lists.set(
        vertex,
        entriesOf(list, step).map(([name, weight]) => ({ name, weight: numberIn(weight) })),
      );
    else return undefined;
  }
  return lists;
}

export const namesOf = (list: readonly Neighbour[] = []): string[] => list.map(({ name }) => name);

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
  const repeats = (list: readonly Neighbour[]): boolean =>
    new Set(namesOf(list)).size < list.length - 1;
  if ([...lists.values()].some(repeats)) return undefined;
  return Object.keys(inner[0]?.call.args ?? {}).find((name) =>
    inner.every((call) =>
      namesOf(lists.get(vertexOf(call.caller as Recursive, name))).includes(vertexOf(call, name)),
    ),
  );
}
