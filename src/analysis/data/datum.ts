// What a variable is, going by its shape and by how the recursion uses it. Names count for nothing.
import type { HeapObject } from '../../trace/heap-object';
import { itemAt } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import type { Access } from '../../trace/usage';
import { isObject, isPointer, pointee, Text, type Value } from '../../trace/values';
import { globalsAt } from '../../trace/variables';
import { recursionOf, selfCaller, type Recursive } from '../recursion';
import { vertexParameter } from './graph';
import { isKeyed, isList, isSequence, itemsOf, lengthOf, valueOnEntry } from './items';
import { everHeld, everLinked, isContainer, isNothing } from './links';
import { hitsIn } from './memo';
import { partsOf, type Parts } from './parts';
import { regionOf, type Region } from './region';
import { nodesFrom, skeletonsOf, type Skeleton } from './skeleton';
import { accessesTo, usageOf } from './touches';

/** A variable of a recursive function, or a global that it can see. */
export interface Datum {
  readonly name: string;
  readonly kind: 'array' | 'table' | 'grid' | 'nodes' | 'graph';
  /** Those of the function. */
  readonly calls: readonly Recursive[];
  /** How often the recursion picks or writes its items, or passes on another value in its place. */
  readonly uses: number;
  readonly parts?: Parts;
  readonly region?: Region;
  /** Present if it is a memo. */
  readonly hits?: readonly Access[];
  /** The parameter that is a vertex of the graph. */
  readonly vertex?: string;
  readonly skeletonAt?: (step: number) => Skeleton;
}

/** How many calls are looked at to tell what a variable is. */
const CALLS_SAMPLED = 200;

/** What a variable held as a call's caller began, and as the call did. */
function handedDown(trace: Trace, name: string, call: Recursive): (Value | undefined)[] {
  return [selfCaller(call), call].map((each) => each && valueOnEntry(trace, each.call, name));
}

/** Nodes are records that hold their like, or whatever the calls descend into. */
function isLinked(
  trace: Trace,
  name: string,
  sampled: readonly Recursive[],
  values: Value[],
): boolean {
  const holdsItsLike = (value: Value): boolean =>
    isObject(value) &&
    value.shape.kind === 'record' &&
    accessesTo(trace, value, name).length === 0 &&
    everLinked(value).some(({ shape }) => shape.type === value.shape.type);
  const descends = (call: Recursive): boolean => {
    const [outer, inner] = handedDown(trace, name, call);
    return (
      isContainer(outer) &&
      isContainer(inner) &&
      inner !== outer &&
      everLinked(outer).includes(inner)
    );
  };
  return values.some(holdsItsLike) || sampled.some(descends);
}

function nodesDatum(
  trace: Trace,
  name: string,
  calls: readonly Recursive[],
  like: HeapObject,
): Datum {
  const last = Number(trace.root.totals.steps);
  const isAlike = (value: Value | undefined): boolean =>
    isObject(value) && value.shape.type === like.shape.type;
  const given = calls.map(({ call, entered }) => pointee(valueOnEntry(trace, call, name), entered));
  // The instances of a class belong together. Lists and plain objects have other uses too.
  const isInstance = like.shape.open.startsWith(like.shape.type);
  const others = isInstance
    ? (trace.heap?.entries ?? [])
    : like.shape.kind === 'list'
      ? []
      : [
          ...calls.map(({ call }) => call.result),
          ...globalsAt(trace, last).map(({ value }) => value),
        ];
  const fields = (value: Value | undefined): string =>
    String(isObject(value) && value.first[0] instanceof Text && value.first[0].start());
  const kin = others.filter(
    (value) => isAlike(value) && (isInstance || fields(value) === fields(like)),
  );
  // A tree that a call has rebuilt is laid out again when it returns. A chain reads well as it is.
  const isTree =
    like.slotsAt(last).filter((slot) => isContainer(slot) || isNothing(slot)).length > 1;
  const starts = recursionOf(trace).calls.flatMap(({ caller, entered, call }) =>
    caller ? [] : isTree && leavingStep(call) < last ? [entered, leavingStep(call) + 1] : entered,
  );
  const skeletonAt = skeletonsOf(trace, nodesFrom([...given, ...kin]), starts);
  return { name, kind: 'nodes', calls, uses: new Set(given).size - 1, skeletonAt };
}

/** Its rows, if they are indexed after it, as in `grid[r][c]`, or were taken from it and are all as long. */
function rowsOf(trace: Trace, name: string, value: Value, step: number): Value[] | undefined {
  const rows = isList(value) ? itemsOf(value, step) : [];
  if (rows.length === 0 || !rows.every(isSequence)) return undefined;
  const isIndexedTwice = rows.every(isObject)
    ? rows.some((row) => accessesTo(trace, row, name).length > 0) &&
      accessesTo(trace, value, name).length > 0
    : usageOf(trace).syntax.subscripts.some(
        ({ holder, indexes }) => holder === name && indexes.length > 1,
      );
  const lengths = new Set(rows.map((row) => lengthOf(row, step)));
  return isIndexedTwice && (lengths.size === 1 || rows.every(isObject)) ? rows : undefined;
}

/** How many calls get another list or string than their caller. Names, as of towns, neither only grow nor only shrink. */
function passings(trace: Trace, name: string, sampled: readonly Recursive[]): number {
  const growths = sampled.flatMap((call) => {
    const [outer, inner] = handedDown(trace, name, call);
    if (outer === undefined || inner === outer) return [];
    return outer instanceof Text && inner instanceof Text
      ? Math.sign(inner.length - outer.length)
      : 1;
  });
  return new Set(growths).size === 1 && growths[0] !== 0 ? growths.length : 0;
}

export function datumOf(
  trace: Trace,
  name: string,
  calls: readonly Recursive[],
): Datum | undefined {
  const { ownerAt } = recursionOf(trace);
  const stride = Math.ceil(calls.length / CALLS_SAMPLED);
  const sampled = calls.filter((_, at) => at % stride === 0 || at < 3);
  const found = sampled.flatMap(({ call }) => valueOnEntry(trace, call, name) ?? []);
  const values = [...new Set(found)].filter((value) => isContainer(value) || value instanceof Text);
  const [value] = values;
  if (!value) return undefined;
  if (isPointer(value)) {
    // A pointer is no array of one item. It counts only for the nodes that it leads to.
    const targets = values.filter(isObject).flatMap(everHeld);
    const [node] = targets;
    return node && isLinked(trace, name, [], targets)
      ? nodesDatum(trace, name, calls, node)
      : undefined;
  }
  if (isObject(value) && isLinked(trace, name, sampled, values))
    return nodesDatum(trace, name, calls, value);

  const usesOf = (each: Value): number =>
    accessesTo(trace, each, name).length +
    (isObject(each) ? each.writes.filter(({ step }) => ownerAt(step)).length : 0);
  const uses = usesOf(value) + passings(trace, name, sampled);
  const common = { name, calls, uses };
  const vertex = isObject(value) && uses > 0 ? vertexParameter(calls, value) : undefined;
  if (vertex) return { ...common, kind: 'graph', vertex };
  const rows = rowsOf(trace, name, value, leavingStep(itemAt(calls, 0).call));
  if (rows) {
    const hits = hitsIn(trace, rows.filter(isObject));
    return {
      ...common,
      kind: 'grid',
      hits,
      region: hits ? undefined : regionOf(trace, calls, name),
    };
  }
  const hits = isObject(value) ? hitsIn(trace, [value]) : undefined;
  if (!isKeyed(value))
    return {
      ...common,
      kind: 'array',
      hits,
      parts: hits ? undefined : partsOf(trace, calls, name),
    };
  // An instance is no table, however often its fields change.
  const isTable = value.shape.kind === 'map' || accessesTo(trace, value, name).length > 0;
  return isTable ? { ...common, kind: 'table', hits } : undefined;
}
