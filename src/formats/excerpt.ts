import { recordsByLevel } from '../analysis/levels';
import type { Run } from '../subjects/run';
import { countWhile, memoised } from '../trace/lists';
import { isCall, type Call, type Step } from '../trace/model';
import type { Frame } from '../trace/position';
import type { Job } from './format';

/** The part of a run that an export covers: the top levels of one call's tree. */
export type Excerpt = Pick<Job, 'run' | 'frame' | 'levels'>;

/** A step in its place. Numbers and depths are those of the whole run. */
export interface Visit {
  readonly number: bigint;
  /** How many moves have been made, this step's included; 0 in a run without moves. */
  readonly move: bigint;
  /** How many moves this step makes. A program may print several at once. */
  readonly made: number;
  readonly depth: number;
  readonly frame: Frame;
  readonly step: Step;
  /** Where the step stands in its frame's body. */
  readonly index: number;
}

const stepsOfMoves = memoised(({ subject: { moves } }: Run): number[] =>
  Array.from({ length: Number(moves?.count ?? 0) }, (_, index) =>
    Number(moves?.stepOf(BigInt(index + 1))),
  ),
);

/** Counts the moves made by a step, given the outputs made by then. */
function moveCounter(run: Run): (step: bigint, outputs: bigint) => bigint {
  if (run.subject.moveIn) return (_, outputs) => outputs;
  const steps = stepsOfMoves(run);
  return (step) => {
    const last = Number(step);
    return BigInt(countWhile(steps, (made) => made <= last));
  };
}

/** Keeps only the stack, and never enters what is left out. */
function* walk({ run, frame: top, levels }: Excerpt, outputsOnly: boolean): Generator<Visit> {
  const movesBy = moveCounter(run);
  const deepest = top.depth + levels - 1;
  const callers: Frame[] = [];
  const resumeAt: number[] = [];
  let frame = top;
  let number = top.entered - 1n;
  // Steps not yet added to `number`, because adding numbers is much cheaper than adding bigints.
  let passed = 0;
  let outputs = top.outputsBefore;
  let move = movesBy(number, outputs);

  for (let index = 0; ; index++) {
    const { call, depth } = frame;
    if (index === call.body.length) {
      if (callers.length === 0) return;
      frame = callers.pop() as Frame;
      index = resumeAt.pop() as number;
      continue;
    }
    const item = call.body[index] as Step | Call;
    if (outputsOnly && !isCall(item) && item.output === undefined) {
      passed++;
      continue;
    }
    if (passed > 0) number += BigInt(passed);
    passed = 0;
    if (!isCall(item)) {
      number++;
      let made = 0;
      if (item.output !== undefined) {
        const before = move;
        move = movesBy(number, ++outputs);
        made = run.subject.moveIn ? 1 : Number(move - before);
      }
      yield { number, move, made, depth, frame, step: item, index };
    } else if (depth < deepest) {
      callers.push(frame);
      resumeAt.push(index);
      frame = { call: item, entered: number + 1n, depth: depth + 1, outputsBefore: outputs };
      index = -1;
    } else {
      number += item.totals.steps;
      outputs += item.totals.outputs;
      move = movesBy(number, outputs);
    }
  }
}

/** Every step of an excerpt, in order. */
export function stepsOf(excerpt: Excerpt): Generator<Visit> {
  return walk(excerpt, false);
}

/** The steps of an excerpt that have output, in order. */
export function outputsOf(excerpt: Excerpt): Generator<Visit> {
  return walk(excerpt, true);
}

/** Adds up a measure over the frames of an excerpt, taking it once for each record on a level. */
export function sumOver(
  { frame, levels }: Excerpt,
  measure: (call: Call, level: number) => number,
): bigint {
  let sum = 0n;
  let level = 0;
  for (const records of recordsByLevel(frame.call)) {
    for (const [call, frames] of records) sum += frames * BigInt(measure(call, level + 1));
    if (++level === levels) break;
  }
  return sum;
}

/** Adds up a measure over the steps of an excerpt. */
export function sumOverSteps(
  excerpt: Excerpt,
  measure: (step: Step, call: Call, level: number) => number,
): bigint {
  return sumOver(excerpt, (call, level) => {
    let sum = 0;
    for (const item of call.body) if (!isCall(item)) sum += measure(item, call, level);
    return sum;
  });
}

/** An excerpt's levels as Levels to open counts them: from the run's root, and without the last. */
export function levelsOpen({ frame, levels }: Excerpt): number {
  return frame.depth + levels - 2;
}

/** Whether a frame's sub-calls are among the levels that an excerpt keeps. */
export function showsSubCalls(excerpt: Excerpt, frame: Frame): boolean {
  return frame.depth <= levelsOpen(excerpt);
}

/** How many levels an excerpt really has. */
export function depthOf({ frame, levels }: Excerpt): number {
  return Math.min(levels, frame.call.totals.depth);
}

export function countOf(excerpt: Excerpt, what: 'calls' | 'steps' | 'outputs'): bigint {
  const { totals } = excerpt.frame.call;
  if (excerpt.levels >= totals.depth) return totals[what];
  if (what === 'calls') return sumOver(excerpt, () => 1);
  return sumOverSteps(excerpt, ({ output }) => (what === 'steps' || output !== undefined ? 1 : 0));
}

/** How many moves an excerpt holds. */
export function countMoves(excerpt: Excerpt): bigint {
  if (excerpt.run.subject.moveIn) return countOf(excerpt, 'outputs');
  let moves = 0;
  for (const { made } of outputsOf(excerpt)) moves += made;
  return BigInt(moves);
}
