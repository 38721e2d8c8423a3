// What each level of a recursion did, counted from the trace.
import { MAX_ACCESSES } from '../trace/limits';
import { memoised } from '../trace/lists';
import type { Site, Trace } from '../trace/model';
import type { Access } from '../trace/usage';
import { isObject, type Value } from '../trace/values';
import { forEachStep } from '../trace/walk';
import { dataOf } from './data/choice';
import { isList, keyName } from './data/items';
import { subscriptOf, usageOf } from './data/touches';
import { recurrenceOf, type Recurrence, type Work } from './recurrence';
import { recursionOf, selfCaller, varies, wholeParameters, type Recursive } from './recursion';

export interface CostLevel extends Work {
  readonly calls: number;
  /** Of the frames of its first call. */
  readonly depth: number;
  readonly size?: readonly [least: number, most: number];
}

export interface Cost {
  readonly levels: readonly CostLevel[];
  /** What the bars measure. Items are those of lists and strings. */
  readonly unit: 'items' | 'steps';
  /** The parameter that is the size, if that is not a number of items. */
  readonly sizeParameter?: string;
  readonly recurrence?: Recurrence;
  /** How many different arguments the calls that give a result had, if fewer than there were calls. */
  readonly distinct?: number;
}

type Measure = (call: Recursive) => number | undefined;

/** A parameter that every call lowers. One that a test looks at comes first. */
function shrinkingParameter(trace: Trace, calls: readonly Recursive[]): string | undefined {
  const tested = new Set(usageOf(trace).syntax.tests.flatMap(({ names }) => names));
  const shrinks = (name: string): boolean =>
    calls.every((call) => {
      const outer = selfCaller(call)?.call.args[name] ?? Infinity;
      return (call.call.args[name] as number) < (outer as number);
    });
  const names = wholeParameters(calls).filter((name) => varies(calls, name) && shrinks(name));
  const likely = names.length > 1 ? names.filter((name) => tested.has(name)) : names;
  return likely.length === 1 ? likely[0] : undefined;
}

/** What each call did itself, or through its helpers. */
function workByCall(trace: Trace): Map<Recursive, Work> {
  const { calls, ownerAt } = recursionOf(trace);
  const work = new Map(
    calls.map((call) => {
      const inner = call.callees.reduce((sum, callee) => sum + Number(callee.call.totals.steps), 0);
      return [call, { steps: Number(call.call.totals.steps) - inner, reads: 0, writes: 0 }];
    }),
  );
  function count(step: number, what: 'reads' | 'writes', items: number): void {
    const owner = ownerAt(step);
    // A slice is made by the caller, though the trace first sees it when the call begins.
    const own = work.get((owner?.entered === step ? owner.caller : owner) as Recursive);
    if (own) own[what] += items;
  }
  const stored = new Set<string>();
  for (const access of usageOf(trace).accesses) {
    const { use } = subscriptOf(trace, access);
    if (use === 'store') stored.add(`${access.step} ${access.object}`);
    if (use !== 'slice') count(access.step, use === 'store' ? 'writes' : 'reads', 1);
  }
  for (const { step, object, slots } of trace.heap?.writes ?? []) {
    if (isList(object) && !stored.has(`${step} ${object.id}`)) count(step, 'writes', slots.length);
  }
  for (const entry of trace.heap?.entries ?? []) {
    if (isList(entry)) count(entry.born, 'writes', entry.first.length);
  }
  return work;
}

/** Leaves a call's own work open where some of it was not counted. */
function trusted(trace: Trace, recurrence: Recurrence | undefined): Recurrence | undefined {
  if (recurrence?.degree === undefined) return recurrence;
  const { ownerAt } = recursionOf(trace);
  const { syntax, accesses } = usageOf(trace);
  const bulk = new Set<Site>(syntax.bulk);
  const recurses = (step: number): boolean => Boolean(ownerAt(step)?.callees.length);
  // A slice that no variable holds is not in the trace, and takes linear time.
  const slices = (access: Access): boolean =>
    subscriptOf(trace, access).use === 'slice' && recurses(access.step);
  let [step, isHidden] = [0, recurrence.degree === 0 && accesses.some(slices)];
  forEachStep(trace.root, ({ kind, site }) => {
    step++;
    isHidden ||= kind !== 'call' && bulk.has(site) && recurses(step);
  });
  return isHidden ? { ...recurrence, degree: undefined } : recurrence;
}

function distinctCalls(calls: readonly Recursive[]): number | undefined {
  const names = Object.keys(calls[0]?.call.args ?? {}).filter((name) => varies(calls, name));
  const argumentsOf = ({ call }: Recursive): Value[] =>
    names.flatMap((name) => call.args[name] ?? []);
  const isPlain = (call: Recursive): boolean =>
    call.call.result !== undefined && !call.call.receiver && !argumentsOf(call).some(isObject);
  if (names.length === 0 || !calls.every(isPlain)) return undefined;
  const keyOf = (call: Recursive): string =>
    JSON.stringify(argumentsOf(call).map((value) => [typeof value, keyName(value, 0)]));
  const { size } = new Set(calls.map(keyOf));
  return size < calls.length ? size : undefined;
}

export const costOf = memoised((trace: Trace): Cost => {
  const { calls, functions } = recursionOf(trace);
  const isAlone = functions.length === 1;
  const { main } = dataOf(trace);
  const parts = isAlone ? main?.parts : undefined;
  const sizeParameter = isAlone && !parts ? shrinkingParameter(trace, calls) : undefined;
  const sizeOf: Measure = (call) =>
    sizeParameter ? (call.call.args[sizeParameter] as number) : parts?.of(call)?.size;
  const work = workByCall(trace);
  const levels: CostLevel[] = [];
  for (const [call, { steps, reads, writes }] of work) {
    const [sum, size] = [levels[call.level - 1], sizeOf(call)];
    const [least, most] = sum?.size ?? [Infinity, -Infinity];
    levels[call.level - 1] = {
      // A generator that goes on is no new call.
      calls: (sum?.calls ?? 0) + Number(call.call.trait !== 'resumed'),
      depth: sum?.depth ?? call.depth,
      size: size === undefined ? undefined : [Math.min(least, size), Math.max(most, size)],
      steps: (sum?.steps ?? 0) + steps,
      reads: (sum?.reads ?? 0) + reads,
      writes: (sum?.writes ?? 0) + writes,
    };
  }
  const { accesses } = usageOf(trace);
  const countsItems =
    parts &&
    accesses.length < MAX_ACCESSES &&
    levels.some((level) => level.reads + level.writes > 0);
  const isWhole = calls.every(({ call }) => call.end === 'returned' && call.trait !== 'resumed');
  const samples = [...work].map(([call, own]) => ({
    size: sizeOf(call) ?? NaN,
    work: own,
    parts: call.callees.map((callee) => sizeOf(callee) ?? NaN),
  }));
  return {
    levels,
    unit: countsItems ? 'items' : 'steps',
    sizeParameter,
    recurrence:
      isWhole && levels[0]?.size && !main?.hits ? trusted(trace, recurrenceOf(samples)) : undefined,
    distinct: isAlone ? distinctCalls(calls) : undefined,
  };
});
