// Arguments that move for ever. It is said only if no test that the calls run can still end them.
import { fingerprint } from '../../trace/equality';
import { itemAt } from '../../trace/lists';
import { isCall, type Trace } from '../../trace/model';
import type { LiveFrame } from '../../trace/position';
import { isObject, type Value } from '../../trace/values';
import type { Place } from '../../trace/variables';
import { valueIn } from '../data/items';
import { usageOf } from '../data/touches';
import { lineIn, namesIn, type Code } from './code';
import { deeperHalf, sequenceOf, type Descent, type Sequence } from './descent';
import { lineAt, linesRun, spotOf, type Spot } from './spot';
import { branchesIn, callsIn, comparisonsIn } from './tests';
import { MISSES, trendOf, type Miss, type Trend } from './trend';

export interface BaseMissed extends Spot {
  readonly kind: 'base-missed';
  readonly sequence?: Sequence;
  /** Absent if the calls test nothing that changes. `holds` is its outcome at this spot. */
  readonly test?: { readonly text: string; readonly miss: Miss; readonly holds: boolean };
  readonly hasTests: boolean;
}

/** A recursion that was still on its way to a test when it was cut. */
export interface Approach {
  readonly kind: 'approach';
  readonly test: string;
}

/** One comparison, and how it went in the frames that made it. */
interface Watch {
  readonly text: string;
  readonly trend: Trend;
  readonly places: readonly Place[];
  readonly outcomes: readonly boolean[];
  readonly chain: readonly LiveFrame[];
}

/** Not one that is only compared. */
const REMAINDER = /%(?!\s*\w+\s*[=!]=)/;
const ASSIGNMENT = /[^=!<>]=[^=]/;

/** For each line that decides something, where each frame first ran it. */
function decisionsIn(code: Code, chain: readonly LiveFrame[]): [line: number, places: Place[]][] {
  const places = new Map<number, Place[]>();
  for (const frame of chain)
    for (const [line, index] of linesRun(frame)) {
      const place = { call: frame.call, index };
      if (!places.get(line)?.push(place)) places.set(line, [place]);
    }
  return [...places].filter(([line]) => branchesIn(lineIn(code, line)) > 0);
}

/** Reads variables as a line finds them. */
function readerAt(
  trace: Trace,
  { call, index }: Place,
): { step: number; valueOf: (name: string) => Value | undefined } {
  const step = spotOf({ call, index }).step - 1;
  return {
    step,
    valueOf: (name: string) => valueIn(trace, { call, index: index - 1 }, name, step),
  };
}

/** Whether a line that is not understood may yet decide otherwise than it has. */
function mayTurn(trace: Trace, text: string, places: readonly Place[]): boolean {
  const tail = deeperHalf(places);
  const next = tail.map(({ call, index }) => call.body[index + 1]);
  // It has gone both ways, as a test of parity does, and neither ended anything.
  if (new Set(next.map((item) => item && !isCall(item) && item.site)).size > 1) return false;
  if (/\btry\b/.test(text) || (callsIn(text) && !/^\s*for\b/.test(text))) return true;
  const readers = tail.map((place) => readerAt(trace, place));
  const [from, to] = [itemAt(readers, 0).step, itemAt(readers, readers.length - 1).step];
  const isWritten = trace.heap?.writesBy(from) !== trace.heap?.writesBy(to);
  return namesIn(text).some((name) => {
    const values = readers.map(({ valueOf }) => valueOf(name) ?? 0);
    if (values.some(isObject)) return isWritten || new Set(values).size > 1;
    return new Set(values.map((value) => fingerprint(value, to))).size > 1;
  });
}

function watchesOn(trace: Trace, text: string, places: Place[], chain: Watch['chain']): Watch[] {
  const readers = places.map((place) => readerAt(trace, place));
  return comparisonsIn(text).flatMap((comparison) => {
    const gaps = readers.flatMap(({ valueOf, step }) => comparison.gap(valueOf, step) ?? []);
    if (gaps.length < places.length || gaps.length < 4) return [];
    const [trend, outcomes] = [trendOf(comparison, gaps), gaps.map(comparison.holds)];
    return trend === 'unknown' ? [] : { text: comparison.text, trend, places, outcomes, chain };
  });
}

/** Whether a test's line, or what it guards, has a `return`. */
function guardsReturn(trace: Trace, code: Code, line: number): boolean {
  const test = usageOf(trace).syntax.tests.find((each) => each.line === line);
  return code.lines.slice(line - 1, test?.body[1] ?? line).some((text) => /\breturn\b/.test(text));
}

/** Whether the calls use a helper, which might end them by an exception or an exit. */
function helperMayEnd({ lines }: Code, chains: Descent['chains']): boolean {
  const usesHelper = (chain: readonly LiveFrame[]): boolean =>
    chain
      .slice(-1)
      .some(({ call }) => call.body.some((item) => isCall(item) && item.end === 'returned'));
  return (
    chains.some(usesHelper) && lines.some((text) => /\b(?:raise|throw|exit|assert)\b/.test(text))
  );
}

/** Whether a frame takes a remainder on its way to the next call, which can bring a number back. */
function mayWrap(code: Code, frame: LiveFrame): boolean {
  return [...linesRun(frame).keys()].some((line) => {
    const text = lineIn(code, line);
    return REMAINDER.test(text) && (line === lineAt(frame) || ASSIGNMENT.test(text));
  });
}

export function baseMissedIn(
  trace: Trace,
  code: Code,
  { chains }: Descent,
): BaseMissed | Approach | undefined {
  const watches: Watch[] = [];
  let [hasTests, isOpen] = [false, helperMayEnd(code, chains)];
  for (const chain of chains)
    for (const [line, places] of decisionsIn(code, chain)) {
      const text = lineIn(code, line);
      const understood = watchesOn(trace, text, places, chain);
      watches.push(...understood);
      hasTests = true;
      isOpen ||= understood.length < branchesIn(text) && mayTurn(trace, text, places);
    }
  const approached = watches.find(({ trend }) => trend === 'approaches');
  if (approached) return { kind: 'approach', test: approached.text };
  const main = itemAt(chains, 0);
  const [best] = watches
    .flatMap(({ trend, ...watch }) => (typeof trend === 'object' ? { ...watch, ...trend } : []))
    .sort((one, other) => MISSES.indexOf(one.miss) - MISSES.indexOf(other.miss));
  if (!best) {
    const spot = spotOf(itemAt(main, 0));
    return isOpen
      ? undefined
      : { kind: 'base-missed', ...spot, sequence: sequenceOf(main), hasTests };
  }
  const { text, miss, at, places, outcomes, chain } = best;
  const spot = spotOf(itemAt(places, at));
  // A base case that was aimed at and missed is a mistake, whatever else might end the calls.
  const isAimedAt = (miss === 'past' || miss === 'nears') && guardsReturn(trace, code, spot.line);
  if (!isAimedAt && (isOpen || mayWrap(code, itemAt(chain, chain.length - 1)))) return undefined;
  const test = { text, miss, holds: itemAt(outcomes, at) };
  return {
    kind: 'base-missed',
    ...spot,
    sequence: sequenceOf(chain, namesIn(text)),
    test,
    hasTests,
  };
}
