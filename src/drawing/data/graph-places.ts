import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { SimulationNodeDatum } from 'd3-force';
import type { Adjacency } from '../../analysis/data/graph';
import { clamp } from '../../trace/lists';
import type { Size } from '../marks';
import type { Point } from './sketch';

export interface GraphPlaces extends Size {
  readonly places: ReadonlyMap<string, Point>;
}

/** The length of an edge at rest, which is one column or row. */
const EDGE = 60;
/** Vertices times rounds. A large graph gets fewer rounds, so that it opens at once. */
const EFFORT = 20_000;

/** The simulation has its own seeded random numbers, so a graph is always drawn alike. */
export function graphPlaces(lists: Adjacency): GraphPlaces {
  const names = new Set([...lists.keys(), ...[...lists.values()].flat()]);
  const vertices = [...names].map((name): SimulationNodeDatum & { name: string } => ({ name }));
  const links = [...lists].flatMap(([source, targets]) =>
    targets.map((target) => ({ source, target })),
  );
  const rounds = clamp(Math.round(EFFORT / vertices.length), 15, 300);
  forceSimulation(vertices)
    .alphaDecay(1 - 0.001 ** (1 / rounds))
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
    .tick(rounds);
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
