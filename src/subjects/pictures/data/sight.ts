// Which value the Data view shows at a step, and in which form.
import { dataOf } from '../../../analysis/data/choice';
import type { Datum } from '../../../analysis/data/datum';
import { isKeyed, isList, isSequence, itemsOf, numberIn } from '../../../analysis/data/items';
import { valueIn, valueOnEntry, type Sequence } from '../../../analysis/data/items';
import { contentsOf, isContainer, isNothing } from '../../../analysis/data/links';
import type { Parts } from '../../../analysis/data/parts';
import { selfCaller, type Recursive } from '../../../analysis/recursion';
import { countWhile, itemAt, memoised } from '../../../trace/lists';
import type { Trace } from '../../../trace/model';
import type { LiveFrame } from '../../../trace/position';
import { leavingStep } from '../../../trace/text';
import { during } from '../../../trace/usage';
import { isObject, Text, type Value } from '../../../trace/values';
import { visibleIn } from '../../../trace/variables';
import type { Scene } from '../../scene';
import type { Form } from '../../view-state';
import { pairsIn } from './cells';

export interface Sight {
  readonly trace: Trace;
  readonly name: string;
  readonly value: Value | undefined;
  readonly datum?: Datum;
  /** The step that is drawn. Before the value exists, that is the one at which the recursion gets it. */
  readonly step: number;
  readonly isAhead: boolean;
  /** Whether outlines may stand for what is still to come. */
  readonly foresees: boolean;
  /** Up to the selected one. Ahead of the run, there are none. */
  readonly frames: readonly LiveFrame[];
  /** The outermost call that is open, or was last, or else comes first. */
  readonly outermost?: Recursive;
}

/** How many frames are searched for a pinned variable. */
const FRAMES_SEARCHED = 100;
/** In items: up to the first a ladder is legible, and from the second on bars say more than cells. */
const [MAX_LADDER, MIN_BARS] = [16, 21];

const outermostCalls = memoised(({ calls }: Datum): Recursive[] => {
  const [first] = calls;
  // Where functions call one another, only the first entry into the cycle starts afresh.
  const starts = new Map<Recursive | undefined, boolean>();
  const isInside = (call: Recursive | undefined): boolean => {
    const path = [];
    for (; call && !starts.has(call) && call.call.name !== first?.call.name; call = call.caller)
      path.push(call);
    const inside = call !== undefined && (starts.get(call) ?? true);
    for (const passed of path) starts.set(passed, inside);
    return inside;
  };
  return calls.filter((call) => !selfCaller(call) && !isInside(call.caller));
});

/** If each call gets a slice, the outermost call's array is drawn, with each slice's place in it. */
export const isSliced = ({ parts }: Datum): boolean => parts !== undefined && !parts.bounds;

/** Whether the datum is a parameter of a function that has no frame, so that its name means nothing here. */
export function isOutOfScope({ name, frames, outermost }: Sight): boolean {
  return (
    outermost !== undefined &&
    Object.hasOwn(outermost.call.args, name) &&
    frames.every(({ call }) => call.name !== outermost.call.name)
  );
}

/** What the selected frame calls such a datum, if it holds it. */
export function borrowedName(sight: Sight): string | undefined {
  const { trace, frames, value, step } = sight;
  const frame = frames.at(-1);
  if (!frame || !isObject(value) || !isOutOfScope(sight)) return undefined;
  return visibleIn(trace, frame, step).find((variable) => variable.value === value)?.name;
}

export const shownName = (sight: Sight): string => borrowedName(sight) ?? sight.name;

export function sightOf({ run: { trace }, view, position, selected, veil }: Scene): Sight {
  const { main, all } = dataOf(trace);
  const step = Number(position.step);
  const frames = position.frames.slice(0, selected?.depth);
  const name = view.pinned ?? main?.name ?? '';
  const datum = name === main?.name ? main : all.find((each) => each.name === name);
  const now = { trace, name, step, frames, isAhead: false, foresees: !veil };
  const held = (): Value | undefined => {
    for (const frame of frames.slice(-FRAMES_SEARCHED).reverse()) {
      const value = valueIn(trace, frame, name, step);
      if (value !== undefined) return value;
    }
    return undefined;
  };
  if (!datum) return { ...now, value: held() };
  const starts = outermostCalls(datum);
  const outermost = itemAt(
    starts,
    Math.max(countWhile(starts, ({ entered }) => entered <= step) - 1, 0),
  );
  // A memo may be made by the outermost call, and so be given only to the next.
  const given = [outermost, ...outermost.callees.slice(0, 1)].map(({ call }) =>
    valueOnEntry(trace, call, name),
  );
  const first = given.find((value) => isContainer(value) || value instanceof Text);
  const own = frames.findLast(({ call }) => call.name === outermost.call.name) ?? frames[0];
  const current = own && !isSliced(datum) ? valueIn(trace, own, name, step) : undefined;
  const isMade =
    isContainer(current) || (current !== undefined && (!isObject(first) || first.born <= step));
  const value = isMade ? current : first;
  const born = isMade ? step : isObject(value) ? value.born : outermost.entered;
  if (born <= step || datum.kind === 'nodes') return { ...now, datum, outermost, value };
  const ahead = Math.max(born, outermost.entered);
  if (veil && ahead > veil.horizon) return { ...now, value: undefined };
  return {
    ...now,
    datum,
    outermost,
    value,
    step: ahead,
    isAhead: true,
    frames: [],
  };
}

/** By what it holds in the end, or else at first, so that its form does not change as it fills. */
const traitsOf = memoised((sequence: Sequence) => {
  const ending = itemsOf(sequence, Infinity);
  const items = ending.length > 0 || !isObject(sequence) ? ending : sequence.first;
  const all = (holds: (item: Value) => boolean): boolean => items.length > 0 && items.every(holds);
  const hasBars = all((item) => numberIn(item) !== undefined);
  return {
    length: items.length,
    hasBars,
    hasRows: all(isList),
    hasObjects: items.some(isContainer),
  };
});

/** Whether a call's sub-calls have parts side by side, and it makes something of what they leave. */
function splitsAndCombines(parts: Parts, { call, callees }: Recursive, array: Sequence): boolean {
  const pieces = callees
    .flatMap((callee) => parts.of(callee) ?? [])
    .sort((one, other) => one.first - other.first);
  const overlaps = pieces.some(
    ({ first, size }, at) => first + size > (pieces[at + 1]?.first ?? Infinity),
  );
  const last = callees.at(-1);
  if (!last || callees.length < 2 || overlaps) return false;
  const { result } = call;
  const gives = result !== undefined && result !== array && !isNothing(result);
  const merges =
    isObject(array) && during(array.writes, leavingStep(last.call), leavingStep(call)).length > 0;
  return !parts.bounds || gives || merges;
}

/** The forms that a value can take. The first is the one that it gets unasked. */
export function formsOf({ value, datum, step, outermost }: Sight): Form[] {
  if (datum?.kind === 'nodes')
    return datum.skeletonAt?.(step).isTangled ? ['boxes', 'linked'] : ['linked', 'boxes'];
  if (datum?.kind === 'graph') return ['graph', 'cells'];
  if (isKeyed(value)) {
    if (!datum && contentsOf(value, step).links.length > 0) return ['linked', 'boxes'];
    if (!datum && value.shape.kind === 'record') return ['boxes', 'cells'];
    return pairsIn(value) ? ['grid', 'cells'] : ['cells', 'boxes'];
  }
  if (!isSequence(value)) return ['cells'];
  const { length, hasBars, hasRows, hasObjects } = traitsOf(value);
  if (datum?.kind === 'grid' || (!datum && hasRows)) return ['grid', 'cells', 'boxes'];
  const isLadder =
    length <= MAX_LADDER &&
    datum?.parts &&
    outermost &&
    splitsAndCombines(datum.parts, outermost, value);
  const forms = [
    ...(isLadder ? ['ladder' as const] : []),
    ...(hasBars && length >= MIN_BARS && !datum?.hits ? ['bars' as const] : []),
    'cells' as const,
    ...(hasBars ? ['bars' as const] : []),
    ...(datum?.parts ? ['ladder' as const] : []),
    ...(hasObjects ? ['boxes' as const] : []),
  ];
  return [...new Set(forms)];
}
