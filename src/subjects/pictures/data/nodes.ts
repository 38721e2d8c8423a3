import { valueIn } from '../../../analysis/data/items';
import { keyField } from '../../../analysis/data/key-field';
import { contentsOf, isNothing, turnsOf, type NodeLink } from '../../../analysis/data/links';
import { MAX_NODES, skeletonNow, type Skeleton } from '../../../analysis/data/skeleton';
import { recursionOf } from '../../../analysis/recursion';
import type {
  Edge,
  Layout,
  NetworkFigure,
  Node,
  NodeKey,
} from '../../../drawing/data/network-figure';
import { placesOf } from '../../../drawing/data/node-places';
import type { CallState } from '../../../drawing/outline';
import { shorten } from '../../../drawing/text';
import type { HeapObject } from '../../../trace/heap-object';
import { countWhile, memoised } from '../../../trace/lists';
import { isObject, isPointer, pointee, type Value } from '../../../trace/values';
import { visibleIn } from '../../../trace/variables';
import type { Scene } from '../../scene';
import { linesOf, measure } from './node-texts';
import type { Sight } from './sight';

/** A skeleton, ready to be drawn in one form at any step. */
interface Plan {
  readonly layout: Layout;
  readonly sides?: readonly string[];
  /** The field of a chain's straight arrows, if another leads back. */
  readonly onward?: string;
  /** The field by which the nodes of a tree hold their parents. */
  readonly back?: string;
  nodesAt(step: number): Node[];
}

/** An item of a list of children is the same link at any index. */
const isIndexed = ({ field }: NodeLink): boolean => /^\d+$|\[\d+\]$/.test(field);

function nodeAt(
  node: HeapObject,
  step: number,
  edgeOf: (link: NodeLink, state?: Edge['state']) => Edge,
  placed: readonly NodeLink[],
): Node {
  const coming = placed.filter(({ target }) => Math.max(target.born, node.born) > step);
  const future = coming.map((link) => edgeOf(link, 'future'));
  if (node.born > step) return { key: node.id, edges: future, isFuture: true };
  const now = contentsOf(node, step);
  const before = node.born < step ? contentsOf(node, step - 1) : now;
  const isNew = (link: NodeLink): boolean =>
    !before.links.some(
      ({ field, target }) => target === link.target && (field === link.field || isIndexed(link)),
    );
  const cut = before.links.filter((link) =>
    now.links.every(({ target }) => target !== link.target),
  );
  return {
    key: node.id,
    edges: [
      ...now.links.map((link) => edgeOf(link, isNew(link) ? 'made' : undefined)),
      ...cut.map((link) => edgeOf(link, 'cut')),
      ...future,
    ],
    isWritten: now.values.some(
      ([field, value]) =>
        !isNothing(value) &&
        !before.values.some(([other, then]) => other === field && then === value),
    ),
  };
}

function backField({ branches, span: [, end] }: Skeleton): string | undefined {
  const fields = [...branches].flatMap(([parent, links]) =>
    links.flatMap(({ target }) =>
      contentsOf(target, end).links.filter((link) => link.target === parent),
    ),
  );
  const [first, ...others] = new Set(fields.map(({ field }) => field));
  const places = [...branches.values()].some((links) => links.some(({ field }) => field === first));
  return others.length > 0 || places ? undefined : first;
}

function planOf(skeleton: Skeleton, inBoxes: boolean, code: string): Plan {
  const { places, sides, isChain, onward, width, height } = placesOf(skeleton, code);
  const kind = inBoxes ? 'boxes' : isChain ? 'chain' : 'tree';
  const turned = [...places].map(([{ id }, { x, y }], at) => {
    const place = { tree: { x, y }, boxes: { x: y, y: x }, chain: { x: at, y: 0 } }[kind];
    return [id, place] as const;
  });
  const size = {
    tree: { width, height },
    boxes: { width: height, height: width },
    chain: { width: Math.max(places.size - 1, 0), height: 0 },
  }[kind];
  const back = kind === 'tree' ? backField(skeleton) : undefined;
  const entries = [...places.keys()].map((node) => {
    const placed = skeleton.branches.get(node) ?? [];
    function edgeOf(link: NodeLink, state?: Edge['state']): Edge {
      const { field, target } = link;
      const laid = placed.find((other) => other.target === target);
      const isTold =
        (kind === 'chain' && field === onward) ||
        (field === back && skeleton.branches.get(target)?.some((down) => down.target === node)) ||
        (kind === 'tree' && (isIndexed(link) || (sides && laid?.field === field)));
      const text =
        isTold || state === 'future'
          ? undefined
          : shorten(inBoxes ? field : field.replace(/.*\[(.*)\]/, '$1'), 10);
      return { to: target.id, state, isBent: !laid, hasHead: true, text };
    }
    const turns = [...turnsOf(node), ...placed.map(({ target }) => target.born)].sort(
      (one, other) => one - other,
    );
    let last: { phase: number; node: Node } | undefined;
    return (step: number): Node => {
      // It looks one way at a step that changes it, and another until the next.
      const passed = countWhile(turns, (turn) => turn <= step);
      const phase = 2 * passed - Number(turns[passed - 1] === step);
      if (last?.phase !== phase) last = { phase, node: nodeAt(node, step, edgeOf, placed) };
      return last.node;
    };
  });
  return {
    layout: {
      kind,
      places: new Map(turned),
      ...size,
      ...measure([...places.keys()], inBoxes, keyField(skeleton)),
    },
    sides: kind === 'tree' ? sides : undefined,
    onward: kind === 'chain' && backField(skeleton) ? onward : undefined,
    back,
    nodesAt: (step) => entries.map((entry) => entry(step)),
  };
}

function withoutFuture(nodes: readonly Node[]): Node[] {
  return nodes
    .filter(({ isFuture }) => !isFuture)
    .map((node) => ({ ...node, edges: node.edges.filter(({ state }) => state !== 'future') }));
}

const plansOf = memoised<Skeleton, Map<boolean, Plan>>(() => new Map());

export function nodesFigure(
  sight: Sight,
  value: Value | undefined,
  inBoxes: boolean,
  { words, sheet }: Scene,
): NetworkFigure {
  const { trace, name, step, frames, datum } = sight;
  const skeleton = datum?.skeletonAt?.(step) ?? skeletonNow(value, step);
  const plan = plansOf(skeleton).get(inBoxes) ?? planOf(skeleton, inBoxes, sheet.text);
  plansOf(skeleton).set(inBoxes, plan);
  const { layout, sides, onward, back } = plan;

  const selected = frames.at(-1);
  const isDrawn = (node: Value | undefined): node is HeapObject =>
    isObject(node) && layout.places.has(node.id);
  const states = new Map<NodeKey, CallState>();
  const path: NodeKey[] = [];
  for (const frame of datum?.kind === 'nodes' ? frames : []) {
    // A frame's node is the one that it was given, though its parameter may have moved on.
    const { args, receiver } = frame.call;
    let node = name === receiver ? valueIn(trace, frame, name, step) : pointee(args[name], step);
    // Another recursive function has its own name for it.
    if (node === undefined && recursionOf(trace).of(frame.call)) {
      const given = Object.values(args)
        .map((arg) => pointee(arg, step))
        .filter(isDrawn);
      if (given.length === 1) [node] = given;
    }
    if (!isDrawn(node)) continue;
    states.set(node.id, frame === selected ? 'running' : 'waiting');
    path.push(node.id);
  }
  const tags = new Map<NodeKey, string[]>();
  for (const { name, value } of selected ? visibleIn(trace, selected, step) : []) {
    const [node, tag] = [pointee(value, step), isPointer(value) ? `*${name}` : name];
    if (isObject(node)) tags.set(node.id, [...(tags.get(node.id) ?? []), tag]);
  }
  const nodes = sight.foresees ? plan.nodesAt(step) : withoutFuture(plan.nodesAt(step));
  // Once a link has changed sides, it is named itself.
  const isSided = nodes.every(({ edges }) => edges.every(({ text, isBent }) => !text || isBent));
  const ways = [
    sides && (isSided ? `↙ ${sides.join('   ↘ ')}` : ' '),
    onward && `→ ${onward}`,
    back && `↑ ${back}`,
  ];
  const legend = ways.filter(Boolean).join('   ') || undefined;
  return {
    ...{ kind: layout.kind, name, layout, path, states, tags },
    nodes,
    linesOf: (key) =>
      linesOf(trace.heap?.entries[key as number] as HeapObject, step, inBoxes, keyField(skeleton)),
    note: layout.places.size >= MAX_NODES ? words.views.data.firstNodes(MAX_NODES) : legend,
  };
}
