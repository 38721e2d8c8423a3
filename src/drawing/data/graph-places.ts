import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { SimulationNodeDatum } from 'd3-force';
import { groupsOf } from '../../trace/groups';
import type { Size } from '../marks';
import type { Point } from './sketch';

/** The names of each vertex's neighbours. */
type Adjacency = ReadonlyMap<string, readonly string[]>;

export interface GraphPlaces extends Size {
  readonly places: ReadonlyMap<string, Point>;
}

/** The length of an edge at rest, which is one column or row. */
const EDGE = 60;
/** More vertices than this would take long to settle, and end as a tangle. */
const MAX_SIMULATED = 60;
const ROUNDS = 300;

/** A column for each distance from the first vertex. */
function inLayers(lists: Adjacency, names: ReadonlySet<string>): GraphPlaces {
  const distances = new Map<string, number>();
  for (const start of names) {
    const queue = distances.has(start) ? [] : [start];
    for (const name of queue) {
      const distance = distances.get(name) ?? 0;
      distances.set(name, distance);
      for (const next of lists.get(name) ?? []) {
        if (!distances.has(next) && distances.set(next, distance + 1)) queue.push(next);
      }
    }
  }
  const layers = groupsOf(distances, ([, distance]) => distance);
  const height = (layers[0]?.length ?? 1) - 1;
  const places = layers.flatMap((layer) =>
    layer.map(([name, x], at) => [name, { x, y: at + (height + 1 - layer.length) / 2 }] as const),
  );
  return { places: new Map(places), width: layers.length - 1, height };
}

/** The simulation has its own seeded random numbers, so a graph is always drawn alike. */
export function graphPlaces(lists: Adjacency): GraphPlaces {
  const names = new Set([...lists.keys(), ...[...lists.values()].flat()]);
  if (names.size > MAX_SIMULATED) return inLayers(lists, names);
  const vertices = [...names].map((name): SimulationNodeDatum & { name: string } => ({ name }));
  const links = [...lists].flatMap(([source, targets]) =>
    targets.map((target) => ({ source, target })),
  );
  forceSimulation(vertices)
    .force(
      'links',
      forceLink<(typeof vertices)[number], (typeof links)[number]>(links)
        .id(({ name }) => name)
        .distance(EDGE),
    )
    .force('apart', forceManyBody().strength(-320))
    // Its room is wider than high.
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.16))
    .stop()
    .tick(ROUNDS);
  const extent = (axis: 'x' | 'y'): [number, number] => {
    const values = vertices.map((vertex) => vertex[axis] ?? 0);
    return [Math.min(...values), Math.max(...values)];
  };
  const [[left, right], [top, bottom]] = [extent('x'), extent('y')];
  const places = new Map(
    vertices.map(({ name, x = 0, y = 0 }) => [name, { x: (x - left) / EDGE, y: (y - top) / EDGE }]),
  );
  return { places, width: (right - left) / EDGE, height: (bottom - top) / EDGE };
}
