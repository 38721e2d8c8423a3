// The part of an array that each call works on, whether it is given bounds or a slice.
import { itemAt } from '../../trace/lists';
import { isCall, type Trace } from '../../trace/model';
import { isUnset } from '../../trace/unset';
import type { Value } from '../../trace/values';
import { bindingsOf } from '../../trace/variables';
import { selfCallees, selfCaller, type Recursive } from '../recursion';
import { boundsFrom, sizeOf, type Bounds } from './bounds';
import { hasIndices, itemsOf, lengthOf, valueOnEntry, type Sequence } from './items';
import { extentsOf, touchesOf } from './touches';

export interface Part {
  /** In the outermost call's array. Unless it `isCertain`, it is only a place to draw the part. */
  readonly first: number;
  readonly size: number;
  readonly isCertain: boolean;
}

export interface Parts {
  /** Absent if each call gets an array of its own. */
  readonly bounds?: Bounds;
  /** The function's variables that are places in the array, whether or not they index it. */
  readonly pointers: readonly string[];
  of(call: Recursive): Part | undefined;
}

/** How many calls are looked at for a variable that marks where they split. */
const SPLITS_SAMPLED = 20;

/** The locals, such as `mid`, that always stand at an end of the first sub-call's part. */
function splitters(calls: readonly Recursive[], { rangeOf }: Bounds): string[] {
  const callers = calls.filter((call) => selfCallees(call).length > 0).slice(0, SPLITS_SAMPLED);
  const atEnds = callers.map((caller) => {
    const { call } = caller;
    const callee = itemAt(selfCallees(caller), 0);
    const index = call.body.findIndex((item) => isCall(item) && item === callee.call);
    const [inner, outer] = [rangeOf(callee), rangeOf(caller)];
    const cuts = inner[0] === outer[0] ? [inner[1], inner[1] + 1] : [inner[0] - 1, inner[0]];
    return bindingsOf({ call, index })
      .filter(
        ({ name, value }) => !Object.hasOwn(call.args, name) && cuts.includes(value as number),
      )
      .map(({ name }) => name);
  });
  // While every part starts at 0, a length cannot be told from a place.
  const isTelling = callers.some((caller) => rangeOf(caller)[0] > 1);
  return isTelling
    ? itemAt(atEnds, 0).filter((name) => atEnds.every((names) => names.includes(name)))
    : [];
}

function byBounds(trace: Trace, name: string, arrays: Map<Recursive, Sequence>): Parts | undefined {
  const calls = [...arrays.keys()];
  const touches = [...new Set(arrays.values())].flatMap((array) => touchesOf(trace, array, name));
  const bounds = boundsFrom({
    calls,
    extents: extentsOf(trace, itemAt(calls, 0).call.name, touches),
    lengthFor: (call) => lengthOf(arrays.get(call) as Sequence, call.entered),
  });
  if (!bounds) return undefined;
  return {
    bounds,
    pointers: [...bounds.pointers, ...splitters(calls, bounds)],
    of(call) {
      if (!arrays.has(call)) return undefined;
      const range = bounds.rangeOf(call);
      return { first: range[0], size: sizeOf(range), isCertain: true };
    },
  };
}

/** For each piece, the first and the last place where it stands in the whole. */
function placesOf(whole: readonly Value[], pieces: readonly Value[][]): [number, number][] {
  const standsAt = (piece: Value[], at: number): boolean =>
    at + piece.length <= whole.length &&
    piece.every((item, index) => item === whole[at + index] && !isUnset(item));
  let end = 0;
  const inTurn = pieces.map(({ length }) => (end += length) - length);
  if (end === whole.length && pieces.every((piece, at) => standsAt(piece, itemAt(inTurn, at))))
    return inTurn.map((at) => [at, at]);
  return pieces.map((piece) => {
    const isHere = (_: Value, at: number): boolean => standsAt(piece, at);
    return piece.length > 0 ? [whole.findIndex(isHere), whole.findLastIndex(isHere)] : [0, 0];
  });
}

/** Pieces that are not slices, as quicksort's, are spread over their caller's room. */
function spread(room: number, sizes: readonly number[]): number[] {
  const spare = room - sizes.reduce((sum, size) => sum + size, 0);
  const gap = spare / Math.max(sizes.length - 1, 1);
  let end = sizes.length === 1 ? spare / 2 : 0;
  return spare < 0 ? [] : sizes.map((size) => (end += size + gap) - size - gap);
}

function bySlices(arrays: Map<Recursive, Sequence>): Parts | undefined {
  const itemsFor = (call: Recursive): Value[] =>
    itemsOf(arrays.get(call) as Sequence, call.entered);
  const splits = [...arrays.keys()].map((call) => {
    const [whole, callees] = [itemsFor(call), selfCallees(call)];
    const pieces = callees.map(itemsFor);
    const sizes = pieces.map(({ length }) => length);
    return { call, callees, size: whole.length, sizes, places: placesOf(whole, pieces) };
  });
  const growths = splits.flatMap(({ size, sizes }) =>
    sizes.map((inner) => Math.sign(inner - size)),
  );
  if (growths.includes(1) || !growths.includes(-1)) return undefined;
  const areSlices = splits.every(({ places }) => places.every(([first]) => first >= 0));
  const parts = new Map<Recursive, Part>();
  for (const { call, callees, size, sizes, places } of splits) {
    const outer = parts.get(call) ?? { first: 0, size, isCertain: areSlices };
    parts.set(call, outer);
    const offsets = areSlices ? places.map(([first]) => first) : spread(size, sizes);
    if (offsets.length < callees.length) return undefined;
    callees.forEach((callee, at) => {
      const [first, last] = itemAt(places, at);
      const isCertain = outer.isCertain && first === last;
      parts.set(callee, {
        first: outer.first + itemAt(offsets, at),
        size: itemAt(sizes, at),
        isCertain,
      });
    });
  }
  return { pointers: [], of: (call) => parts.get(call) };
}

/** `calls` are those of one function, in which the array goes by `name`. */
export function partsOf(
  trace: Trace,
  calls: readonly Recursive[],
  name: string,
): Parts | undefined {
  const arrays = new Map<Recursive, Sequence>();
  let isPassedOn = true;
  for (const call of calls) {
    const [array, caller] = [valueOnEntry(trace, call.call, name), selfCaller(call)];
    const isSame = caller !== undefined && arrays.get(caller) === array;
    if (call.call.trait === 'resumed' || !(isSame || hasIndices(array))) return undefined;
    arrays.set(call, array as Sequence);
    isPassedOn &&= isSame || !caller;
  }
  if (arrays.size === 0) return undefined;
  return isPassedOn ? byBounds(trace, name, arrays) : bySlices(arrays);
}
