// Where linked nodes belong. A skeleton is a forest that holds for a stretch of the run, so that
// nodes keep still while their links change. The next one starts between two outermost calls, once
// a link of this one is gone.
import type { HeapObject } from '../../trace/heap-object';
import { countWhile, itemAt } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import { seek } from '../../trace/position';
import type { Value } from '../../trace/values';
import { globalsAt, localsOf } from '../../trace/variables';
import { contentsOf, everLinked, isContainer, turnsOf, type NodeLink } from './links';

export interface Skeleton {
  readonly roots: readonly HeapObject[];
  /** Every node, with the links that place others under it. */
  readonly branches: ReadonlyMap<HeapObject, readonly NodeLink[]>;
  /** Whether it starts with a node that two others hold, or with a cycle. A link back is neither. */
  readonly isTangled: boolean;
  /** The first and the last step that it is for. */
  readonly span: readonly [from: number, to: number];
}

/** In objects. More than this are not drawn, and the picture says so. */
export const MAX_NODES = 3000;

function reachedAt(trace: Trace, step: number): Set<HeapObject> {
  const { frames } = seek(trace, BigInt(step));
  const variables = [
    ...globalsAt(trace, step),
    ...frames.flatMap((frame) => localsOf(frame, step)),
  ];
  const reached = new Set(variables.map(({ value }) => value).filter(isContainer));
  for (const object of reached) {
    for (const slot of object.slotsAt(step)) if (isContainer(slot)) reached.add(slot);
  }
  return reached;
}

function skeletonOf(nodes: readonly HeapObject[], from: number, to: number): Skeleton {
  const branches = new Map(nodes.map((node): [HeapObject, NodeLink[]] => [node, []]));
  const parents = new Map<HeapObject, HeapObject | undefined>();
  const linksAt = (node: HeapObject, step: number): NodeLink[] =>
    contentsOf(node, step).links.filter(({ target }) => branches.has(target));
  const living = nodes.filter(({ born }) => born <= from);
  const held = new Set(living.flatMap((node) => linksAt(node, from).map(({ target }) => target)));
  let isTangled = false;
  for (const root of [...living.filter((node) => !held.has(node)), ...living]) {
    if (parents.has(root)) continue;
    parents.set(root, undefined);
    const queue = [root];
    for (const node of queue) {
      for (const link of linksAt(node, from)) {
        if (parents.has(link.target)) isTangled ||= link.target !== parents.get(node);
        else {
          parents.set(link.target, node);
          branches.get(node)?.push(link);
          queue.push(link.target);
        }
      }
    }
  }

  function isAbove(node: HeapObject, other: HeapObject | undefined): boolean {
    while (other && other !== node) other = parents.get(other);
    return other !== undefined;
  }
  // Of two that end up holding each other, the older is the parent, whichever link came first.
  const leadsBack = (node: HeapObject, target: HeapObject): boolean =>
    target.id < node.id && linksAt(target, to).some((link) => link.target === node);
  // A later link places a node that has no place yet, if its field is free.
  const changes = nodes.flatMap((node) =>
    [...new Set(turnsOf(node))]
      .filter((step) => from < step && step <= to)
      .map((step) => ({ node, step })),
  );
  for (const { node, step } of changes.sort((one, other) => one.step - other.step)) {
    const own = branches.get(node) ?? [];
    for (const link of linksAt(node, step)) {
      const isFree = !parents.get(link.target) && own.every(({ field }) => field !== link.field);
      if (!isFree || leadsBack(node, link.target) || isAbove(link.target, node)) continue;
      parents.set(link.target, node);
      own.push(link);
    }
  }
  return {
    roots: nodes.filter((node) => !parents.get(node)),
    branches,
    isTangled,
    span: [from, to],
  };
}

/** The nodes that some values ever lead to. The first of the values leads, and the rest go by age. */
export function nodesFrom(seeds: readonly (Value | undefined)[]): HeapObject[] {
  const nodes = new Set(seeds.filter(isContainer));
  for (const node of nodes) for (const linked of everLinked(node)) nodes.add(linked);
  const [first, ...others] = nodes;
  return first ? [first, ...others.sort((one, other) => one.id - other.id)] : [];
}

/** For a value that is no datum, and so is laid out afresh at each step. */
export function skeletonNow(value: Value | undefined, step: number): Skeleton {
  const nodes = new Set([value].filter(isContainer));
  for (const node of nodes) {
    for (const { target } of contentsOf(node, step).links)
      if (nodes.size < MAX_NODES) nodes.add(target);
  }
  return skeletonOf([...nodes], step, step);
}

/** The steps at which some node lost a link. */
function breaksIn(nodes: readonly HeapObject[]): number[] {
  const breaks = nodes.flatMap((node) => {
    let before: NodeLink[] = [];
    return [...new Set(turnsOf(node))]
      .sort((one, other) => one - other)
      .filter((step) => {
        const [then, now] = [before, (before = contentsOf(node, step).links)];
        return then.some(
          ({ field, target }, at) =>
            (now[at]?.target !== target || now[at].field !== field) &&
            !now.some((link) => link.field === field && link.target === target),
        );
      });
  });
  return breaks.sort((one, other) => one - other);
}

/** Gives the skeleton for a step. `starts` are the steps, in order, at which another may begin. */
export function skeletonsOf(
  trace: Trace,
  nodes: readonly HeapObject[],
  starts: readonly number[],
): (step: number) => Skeleton {
  const breaks = breaksIn(nodes);
  const breaksBy = (step: number | undefined): number =>
    step === undefined ? -1 : countWhile(breaks, (at) => at <= step);
  const stretches = starts.filter((start, at) => breaksBy(start) > breaksBy(starts[at - 1]));
  const made = new Map<number, Skeleton>();
  return (step) => {
    const at = Math.max(countWhile(stretches, (start) => start <= step) - 1, 0);
    let skeleton = made.get(at);
    if (skeleton) return skeleton;
    const from = itemAt(stretches, at);
    const to = (stretches[at + 1] ?? Number(trace.root.totals.steps) + 1) - 1;
    const reached = reachedAt(trace, from);
    const present = nodes.filter(
      (node) => reached.has(node) || (from < node.born && node.born <= to),
    );
    made.set(at, (skeleton = skeletonOf(present.slice(0, MAX_NODES), from, to)));
    return skeleton;
  };
}
