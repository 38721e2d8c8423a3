import { adjacencyOf, namesOf, type Adjacency, type Neighbour } from '../../../analysis/data/graph';
import { keyName } from '../../../analysis/data/items';
import { isContainer } from '../../../analysis/data/links';
import { graphPlaces } from '../../../drawing/data/graph-places';
import type {
  Edge,
  Layout,
  NetworkFigure,
  Node,
  NodeKey,
} from '../../../drawing/data/network-figure';
import type { CallState } from '../../../drawing/outline';
import { textWidth } from '../../../drawing/text';
import type { HeapObject } from '../../../trace/heap-object';
import { countWhile, keepingLast, memoised } from '../../../trace/lists';
import type { Call } from '../../../trace/model';
import { leavingStep } from '../../../trace/text';
import type { Sight } from './sight';

function nodesAt(graph: HeapObject, step: number, { places }: Layout): Node[] {
  const lists: Adjacency = adjacencyOf(graph, step) ?? new Map();
  const back = (from: string, { name }: Neighbour): Neighbour | undefined =>
    lists.get(name)?.find((other) => other.name === from);
  const isDirected = [...lists].some(([from, own]) =>
    own.some((edge) => !back(from, edge) || back(from, edge)?.weight !== edge.weight),
  );
  const known = new Set([...lists.keys(), ...[...lists.values()].flatMap((own) => namesOf(own))]);
  return [...places.keys()].map(String).map((key) => ({
    key,
    isFuture: !known.has(key),
    edges: (lists.get(key) ?? [])
      .filter(({ name }) => isDirected || key <= name)
      .map((edge): Edge => ({
        to: edge.name,
        hasHead: isDirected,
        isBent: isDirected && back(key, edge) !== undefined,
        text: edge.weight?.toString(),
      })),
  }));
}

/** It is laid out with every edge that it has when it is made or in the end, so that vertices keep still. */
const planOf = memoised((graph: HeapObject) => {
  const ever = new Map<string, string[]>();
  for (const step of [graph.born, Infinity]) {
    for (const [name, own] of adjacencyOf(graph, step) ?? [])
      ever.set(name, [...new Set([...(ever.get(name) ?? []), ...namesOf(own)])]);
  }
  const placed = graphPlaces(ever);
  const widest = [...placed.places.keys()].reduce(
    (most, key) => Math.max(most, textWidth(key, 1)),
    0,
  );
  const layout: Layout = { kind: 'graph', ...placed, widest, lines: 1 };
  const parts = [
    graph,
    ...[graph.first, ...graph.writes.map(({ slots }) => slots)].flat().filter(isContainer),
  ];
  const turns = parts
    .flatMap(({ writes }) => writes.map(({ step }) => step))
    .sort((one, other) => one - other);
  const after = keepingLast((turn: number) => nodesAt(graph, turn, layout));
  return {
    layout,
    nodesAt: (step: number) =>
      after(turns[countWhile(turns, (turn) => turn <= step) - 1] ?? graph.born),
  };
});

export function graphFigure(
  { name, step, frames, datum, isAhead }: Sight,
  graph: HeapObject,
): NetworkFigure {
  const { layout, nodesAt } = planOf(graph);
  const { calls = [], vertex = '' } = datum ?? {};
  const vertexOf = ({ args, entered = 0 }: Call): string => keyName(args[vertex] ?? null, entered);
  const states = new Map<NodeKey, CallState>();
  for (const { call, entered } of isAhead ? [] : calls) {
    if (entered > step) break;
    // One that is open above the selected frame is not shown, but has not returned either.
    if (leavingStep(call) < step) states.set(vertexOf(call), 'finished');
  }
  const path = frames.flatMap(({ call }) =>
    call.name === calls[0]?.call.name ? vertexOf(call) : [],
  );
  path.forEach((key, at) => states.set(key, at === path.length - 1 ? 'running' : 'waiting'));
  return {
    kind: 'graph',
    name,
    layout,
    nodes: nodesAt(step),
    linesOf: (key) => [String(key)],
    path,
    states,
    tags: new Map(),
  };
}
