// Gives the nodes of a skeleton their places, in columns and rows.
import { hierarchy, tree } from 'd3-hierarchy';
import { entriesOf } from '../../analysis/data/items';
import { isContainer, isNothing } from '../../analysis/data/links';
import type { Skeleton } from '../../analysis/data/skeleton';
import type { HeapObject } from '../../trace/heap-object';
import type { Value } from '../../trace/values';
import type { Size } from '../marks';
import type { Point } from './sketch';

export interface NodePlaces extends Size {
  readonly places: ReadonlyMap<HeapObject, Point>;
  /** The fields of a binary tree, left and right. */
  readonly sides?: readonly string[];
  /** Whether each node leads to one other at most. `places` then has them in their order. */
  readonly isChain: boolean;
  /** The field by which a chain goes on. */
  readonly onward?: string;
}

/** The fields that place nodes, and those that begin empty and could, as in a tree that only leans. */
function linkFields({ branches, span }: Skeleton): string[] {
  const used = new Set([...branches.values()].flatMap((links) => links.map(({ field }) => field)));
  const records = [...branches.keys()].filter(({ width }) => width === 2);
  const [before = [], after = []] = span.map((step) =>
    records.flatMap((node) =>
      node.born > step
        ? []
        : entriesOf(node, step).map(([field, value]) => ({ node, field, value })),
    ),
  );
  const isOneWay = (node: HeapObject, value: Value): boolean =>
    isContainer(value) && branches.has(value) && !value.slotsAt(span[1]).includes(node);
  const others = new Set(
    [
      ...before.filter(({ value }) => !isNothing(value)),
      ...after.filter(({ node, value }) => !isNothing(value) && !isOneWay(node, value)),
    ].map(({ field }) => field),
  );
  return [...new Set([...after.map(({ field }) => field), ...used])].filter(
    (field) => used.has(field) || !others.has(field),
  );
}

/** `code` is the program. Of two sides, the left is the field that it names first. */
export function placesOf(skeleton: Skeleton, code: string): NodePlaces {
  const { roots, branches } = skeleton;
  const fields = linkFields(skeleton);
  const areNamed = fields.every((field) => !/^\d|\[/.test(field));
  const words = code.split(/[^\p{ID_Continue}$#]+/u);
  const inOrder = fields.toSorted((one, other) => words.indexOf(one) - words.indexOf(other));
  const sides = areNamed && fields.length === 2 ? inOrder : undefined;
  /** A missing child keeps its room, so that an only child hangs to its own side. */
  function below({ node }: { node?: HeapObject | null }): { node?: HeapObject }[] {
    if (node === null) return roots.map((root) => ({ node: root }));
    const links = (node && branches.get(node)) ?? [];
    if (!sides || links.length === 0) return links.map(({ target }) => ({ node: target }));
    return sides.map((side) => ({ node: links.find(({ field }) => field === side)?.target }));
  }
  const top = tree<{ node?: HeapObject | null }>()
    .nodeSize([1, 1])
    .separation(() => 1)(hierarchy({ node: null }, below));
  const points: [HeapObject, Point][] = [];
  top.eachBefore(({ data: { node }, x, y }) => node && points.push([node, { x, y: y - 1 }]));
  const left = points.reduce((least, [, { x }]) => Math.min(least, x), Infinity);
  const places = new Map(points.map(([node, { x, y }]) => [node, { x: x - left, y }]));
  const [width, height] = (['x', 'y'] as const).map((axis) =>
    [...places.values()].reduce((most, point) => Math.max(most, point[axis]), 0),
  ) as [number, number];
  const isChain = areNamed && fields.length <= 1;
  return { places, width, height, sides, isChain, onward: fields[0] };
}
