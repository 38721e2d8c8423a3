// The steps of a run that get a page or a frame, where no stops say which.
import { isCall, TOP_LEVEL, type Step } from '../../trace/model';
import { lastStepOf, seek, type Frame } from '../../trace/position';
import { findStep, target, type Target } from '../../trace/search';
import { STRIDE_TARGETS } from '../../trace/strides';
import { levelsOpen, showsSubCalls, sumOver } from '../excerpt';
import type { Job } from '../format';
import { checkSize } from '../too-large';
import { USUAL_VIEW, type ViewState } from '../../subjects/view-state';

/** Unless levels are asked for, pages go as deep as the screen does. */
export function asDeepAsShown(job: Job): Job {
  const shownLevels = Math.max((job.onScreen?.levels ?? Infinity) + 2 - job.frame.depth, 1);
  return { ...job, levels: job.levels < Infinity ? job.levels : shownLevels };
}

function strideOf({ per, run: { subject } }: Job): Target {
  if (per !== 'call') return STRIDE_TARGETS[per === 'move' ? 'move' : 'line'];
  // Where nothing recurses, every call counts.
  const counts = (subject.views.includes('cost') && subject.recurses) || (() => true);
  return target(({ kind }, call) => (kind === 'call' || kind === 'return') && counts(call));
}

/** A call with no sub-calls hides nothing, so it is stepped through even on the last level. */
const isOpen = (job: Job, frame: Frame): boolean =>
  showsSubCalls(job, frame) || frame.call.totals.depth === 1;

/** The steps after one, up to `last`. A call whose sub-calls are cut is one step. */
export function* stepsAfter(job: Job, first: bigint, last: bigint): Generator<bigint> {
  const stride = strideOf(job);
  for (let step: bigint | undefined = first; ;) {
    step = findStep(seek(job.run.trace, step), 1, stride, (frame) => isOpen(job, frame));
    if (step === undefined || step > last) return;
    yield step;
  }
}

/** By calls, a program's top level has nothing to show before the first. */
export const opensAtEntry = ({ per, frame }: Job): boolean =>
  per !== 'call' || frame.call.name !== TOP_LEVEL;

/** Whether the call's last step has news after the `latest` one shown: what was printed, or how it failed. */
export function closesAtEnd(
  { per, frame, run: { trace } }: Job,
  latest: bigint | undefined,
): boolean {
  if (latest === undefined) return true;
  const prints = seek(trace, latest).outputs < frame.outputsBefore + frame.call.totals.outputs;
  return per === 'call' && (prints || frame.call.end !== 'returned');
}

/** Those of the job's call, which are refused if they are more than `most` pages. */
export function stepsShown(job: Job, most: number): bigint[] {
  const { frame } = job;
  const last = lastStepOf(frame);
  if (last === 0n) return [0n];
  if (!isOpen(job, frame)) return [frame.entered, last];
  const stride = strideOf(job);
  const stops = sumOver(job, (call, level) =>
    level < job.levels || call.totals.depth === 1
      ? call.body.filter((item, index) => !isCall(item) && stride.matches(item, call, index)).length
      : Number(stride.occursIn(call)),
  );
  const opens = opensAtEntry(job) || stops === 0n;
  const isCounted = stride.matches(frame.call.body[0] as Step, frame.call, 0);
  checkSize((opens && !isCounted ? stops + 1n : stops) * (job.blank ? 2n : 1n), most, 'pages');
  const steps = [...stepsAfter(job, frame.entered, last)];
  const closes = closesAtEnd(job, steps.at(-1));
  return [...new Set([...(opens ? [frame.entered] : []), ...steps, ...(closes ? [last] : [])])];
}

export function viewAt(job: Job, step: bigint): ViewState {
  const { pinned, form } = job.onScreen ?? {};
  const levels = levelsOpen(job);
  const inside = seek(job.run.trace, step).frames[levels]?.call.totals.depth === 1;
  return { ...USUAL_VIEW, step, levels, inside, pinned, form };
}
