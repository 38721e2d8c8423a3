import { findOffset } from '../../trace/body';
import { itemAt } from '../../trace/lists';
import { isCall, type Call, type Step, type Trace } from '../../trace/model';
import { runningFrame, seek } from '../../trace/position';
import type { Place } from '../../trace/variables';

/** Where a mistake shows: a step, the call that runs at it, and the line to look at. */
export interface Spot {
  readonly step: number;
  readonly call: Call;
  readonly line: number;
}

/** The index of the step at a place in a body, or of the one that made the sub-call there. */
function stepIndexAt({ call, index }: Place): number {
  let at = index;
  while (isCall(itemAt(call.body, at))) at--;
  return at;
}

export function lineAt(place: Place): number {
  return Number((place.call.body[stepIndexAt(place)] as Step).site);
}

export function spotOf(place: Place): Spot {
  const { call } = place;
  const step = (call.entered ?? 1) + Number(findOffset(call, 'index', stepIndexAt(place)).steps);
  return { step, call, line: lineAt(place) };
}

export function spotAt(trace: Trace, step: number): Spot {
  return spotOf(runningFrame(seek(trace, BigInt(step))));
}

/** The lines that a frame has run, each with the place of its first step there. */
export function linesRun({ call, index }: Place): Map<number, number> {
  const lines = new Map<number, number>();
  for (let at = 1; at <= index; at++) {
    const item = itemAt(call.body, at);
    if (!isCall(item) && !lines.has(Number(item.site))) lines.set(Number(item.site), at);
  }
  return lines;
}
