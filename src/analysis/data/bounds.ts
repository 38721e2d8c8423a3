// Finds the parameters that say which part of an array a call works on. Every reading of the
// parameters is tried against every call, and one is taken only if no other fits as well.
import { most, narrow } from '../../trace/groups';
import type { Call } from '../../trace/model';
import { selfCaller, varies, wholeParameters, type Recursive } from '../recursion';
import type { Extents } from './touches';

/** Inclusive. It is empty if `last` comes before `first`. */
export type Range = readonly [first: number, last: number];

export interface Bounds {
  /** The parameters that it is read from, and those of them that are places in the array. */
  readonly parameters: readonly string[];
  readonly pointers: readonly string[];
  rangeOf(call: Recursive): Range;
}

/** What is known of one axis of the data. */
export interface Evidence {
  /** Of one function. */
  readonly calls: readonly Recursive[];
  readonly extents: Extents;
  lengthFor(call: Recursive): number;
}

const argument = (call: Call, name: string): number => call.args[name] as number;
export const sizeOf = ([first, last]: Range): number => Math.max(last - first + 1, 0);

function pairs(names: readonly string[]): Bounds[] {
  return names.flatMap((low) =>
    names
      .filter((high) => high !== low)
      .flatMap((high) => {
        const reading = (
          pointers: string[],
          last: (low: number, high: number) => number,
        ): Bounds => ({
          parameters: [low, high],
          pointers,
          rangeOf: ({ call }) => [
            argument(call, low),
            last(argument(call, low), argument(call, high)),
          ],
        });
        return [
          reading([low, high], (_, last) => last),
          reading([low, high], (_, end) => end - 1),
          reading([low], (first, length) => first + length - 1),
        ];
      }),
  );
}

/** Each part lies in the array and in its caller's, some are smaller, and nothing else is touched. */
function holds({ rangeOf }: Bounds, { calls, extents, lengthFor }: Evidence): boolean {
  let shrinks = false;
  for (const call of calls) {
    const [first, last] = rangeOf(call);
    const [least, greatest] = extents.get(call) ?? [first, last];
    if (least < first || greatest > last) return false;
    const caller = selfCaller(call);
    const outer = caller ? rangeOf(caller) : ([0, lengthFor(call) - 1] as const);
    if (last >= first && (first < outer[0] || last > outer[1])) return false;
    shrinks ||= caller !== undefined && sizeOf([first, last]) < sizeOf(outer);
  }
  return shrinks;
}

/** Calls that touch just what their callers do, whatever part they are given, fit in it by chance. */
function isIgnored({ rangeOf }: Bounds, { extents }: Evidence): boolean {
  const repeats = [...extents].flatMap(([call, extent]) => {
    const caller = selfCaller(call);
    const isNarrowed = caller && sizeOf(rangeOf(call)) < sizeOf(rangeOf(caller));
    return isNarrowed ? String(extent) === String(extents.get(caller)) : [];
  });
  return repeats.length > 0 && repeats.every(Boolean);
}

function touchedRange({ extents }: Evidence): Range {
  let [least, greatest] = [Infinity, -Infinity];
  for (const [low, high] of extents.values())
    [least, greatest] = [Math.min(least, low), Math.max(greatest, high)];
  return [least, greatest];
}

function bestPairs(evidence: Evidence, holding: readonly Bounds[]): readonly Bounds[] {
  const { calls, extents, lengthFor } = evidence;
  const [least, greatest] = touchedRange(evidence);
  const roots = calls.filter((call) => !selfCaller(call));
  const reachesEnd = ({ rangeOf }: Bounds): boolean =>
    roots.some((root) => rangeOf(root)[1] === lengthFor(root) - 1);
  const isSnug = (bounds: Bounds): boolean =>
    roots.some((root) => bounds.rangeOf(root)[0] <= 1 || bounds.rangeOf(root)[0] === least) &&
    (reachesEnd(bounds) || roots.some((root) => bounds.rangeOf(root)[1] === greatest));
  const halves = ({ rangeOf }: Bounds): boolean =>
    [...extents].every(([call, [low, high]]) => {
      const [first, last] = rangeOf(call);
      return low === high && Math.abs(2 * low - first - last) <= 1;
    });
  const fitting = holding.filter((bounds) => isSnug(bounds) || halves(bounds));
  const moving = ({ parameters }: Bounds): number =>
    parameters.filter((name) => varies(calls, name)).length;
  return narrow(fitting, moving, reachesEnd);
}

/** One end is a parameter, which the calls work at. The other is the array's own. */
function singles(evidence: Evidence, names: string[]): Bounds[] {
  const { calls, extents, lengthFor } = evidence;
  const base = touchedRange(evidence)[0] === 1 ? 1 : 0;
  const isWorkedAt = (end: 0 | 1, { rangeOf }: Bounds): boolean =>
    most([...extents], ([call, extent]) => extent[end] === rangeOf(call)[end]) &&
    // A reversal works at both ends, and so draws in from the other too.
    [...extents].every(([call, extent]) => {
      const outer = call.caller && extents.get(call.caller);
      return !outer || (end === 0 ? extent[1] >= outer[1] : extent[0] <= outer[0]);
    });
  const movesAlways = (name: string): boolean =>
    calls.every((call) => call.call.args[name] !== selfCaller(call)?.call.args[name]);
  return names.filter(movesAlways).flatMap((name) => {
    const by = (rangeOf: Bounds['rangeOf']): Bounds => ({
      parameters: [name],
      pointers: [name],
      rangeOf,
    });
    const prefixes = [
      by(({ call }) => [base, argument(call, name)]),
      by(({ call }) => [0, argument(call, name) - 1]),
    ];
    const suffix = by((call) => [argument(call.call, name), lengthFor(call) - 1]);
    return [
      ...prefixes.filter((bounds) => isWorkedAt(1, bounds)),
      ...(isWorkedAt(0, suffix) ? [suffix] : []),
    ].filter((bounds) => holds(bounds, evidence));
  });
}

export function boundsFrom(evidence: Evidence): Bounds | undefined {
  const { calls, extents } = evidence;
  if (extents.size === 0) return undefined;
  const names = wholeParameters(calls);
  const holding = pairs(names).filter((bounds) => holds(bounds, evidence));
  const paired = bestPairs(evidence, holding);
  const [best, ...others] = paired.length > 0 ? paired : singles(evidence, names);
  const agrees = ({ rangeOf }: Bounds): boolean =>
    calls.every((call) => String(rangeOf(call)) === String(best?.rangeOf(call)));
  // One parameter is not the whole story where a second may bound the other end.
  const rivals = paired.length > 0 ? others : [...others, ...holding];
  return best && rivals.every(agrees) && !isIgnored(best, evidence) ? best : undefined;
}
