import { itemAt } from '../../trace/lists';
import type { Call, Trace } from '../../trace/model';
import { latestStep, rootFrame, seek, type Frame } from '../../trace/position';
import { callText } from '../../trace/text';
import { childFrames } from '../../trace/walk';
import { recursionOf } from '../recursion';

/** A loop may make a million calls, and an exercise needs one. */
const MAX_CANDIDATES = 200;

/** It is only a piece of a generator's work, or no work at all. */
const isPiece = ({ yielded, trait }: Call): boolean => Boolean(yielded || trait);

const isMain = ({ name }: Call): boolean => /(^|\.)main$/.test(name);

/** Of calls that read the same, only the first can be named. */
function largestOf(frames: readonly Frame[]): Frame | undefined {
  const texts = frames.map(({ call }) => callText(call));
  return frames
    .filter((_, index) => texts.indexOf(itemAt(texts, index)) === index)
    .sort((one, other) => Number(other.call.totals.calls - one.call.totals.calls))[0];
}

/** The outermost call that leads to recursion, or the largest of several. `main` only starts one. */
function outermost(trace: Trace): Frame | undefined {
  const recursion = recursionOf(trace);
  if (recursion.calls.length === 0) return undefined;
  let caller = rootFrame(trace);
  for (;;) {
    const candidates: Frame[] = [];
    for (const frame of childFrames(caller)) {
      if (!recursion.isHelper(frame.call) && candidates.push(frame) === MAX_CANDIDATES) break;
    }
    const largest = largestOf(candidates);
    if (!largest || isPiece(largest.call)) return rootFrame(trace);
    if (!isMain(largest.call) || recursion.of(largest.call)) return largest;
    caller = largest;
  }
}

/** The last call that a line of the top level makes, since those before it only give it arguments. */
function calledBy(trace: Trace, line: number): Frame | undefined {
  const last = [...childFrames(rootFrame(trace))].at(-1);
  const [top] = last ? seek(trace, last.entered).frames : [];
  return top && latestStep(top).site === line ? last : undefined;
}

/** The call of a program that an exercise is about. The top level stands in for a generator. */
export function askedFrame(trace: Trace, callLine: number | undefined): Frame | undefined {
  const called = callLine === undefined ? undefined : calledBy(trace, callLine);
  if (!called) return outermost(trace);
  return isPiece(called.call) ? rootFrame(trace) : called;
}
