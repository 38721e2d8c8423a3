/*
 * The whole run at a glance: time runs to the right, and each call is a bar under its caller's.
 *
 *   ███████████████████████
 *    █████████   █████████
 *     ███ ███     ███ ███
 *     ▌▌  ▌▌      ▌▌  ▌▌        calls too narrow to tell apart are one block, as deep as they go
 *
 * A call's totals say how wide and how deep it is, so the work is bounded by the room, not the run.
 */
import { clamp, countWhile, itemAt } from '../trace/lists';
import { isCall, type Call, type Trace } from '../trace/model';
import { lastStepOf, seek, type Frame } from '../trace/position';
import type { Size } from './marks';

export interface Bar {
  readonly left: number;
  readonly right: number;
  readonly depth: number;
  /** How many levels it stands for. */
  readonly levels: number;
  /** Absent in a block. */
  readonly call?: Call;
}

export interface Overview extends Size {
  readonly bars: readonly Bar[];
  /** Where a step lies. Its neighbours begin half a step away. */
  xOf(step: number): number;
  /** The top of a level. */
  yOf(depth: number): number;
  /** The call that is drawn at a point, or the deepest one above it. */
  frameAt(x: number, y: number): Frame | undefined;
}

/** A narrower call could not be told from its neighbours, nor a lower row. */
const [LEAST_WIDTH, LEAST_HEIGHT] = [1.2, 2];
/** Levels whose calls can be told apart are the ones to see: each gets this share, up to a most. */
const [ROW_SHARE, MOST_SHARE] = [0.1, 0.75];
const FRACTIONS = 1n << 30n;

/** Of the levels that share a row, `stride` of them, the first stands for all. */
function barsOf(root: Call, xOf: (step: number) => number, stride: number): Bar[] {
  const bars: Bar[] = [];
  const wide = root.totals.steps > 0n ? [{ call: root, start: 0.5, depth: 1 }] : [];
  // The list grows as it is read, level by level.
  for (const { call, start, depth } of wide) {
    const levelInRow = (depth - 1) % stride;
    if (levelInRow === 0) {
      const [left, right] = [xOf(start), xOf(start + Number(call.totals.steps))];
      bars.push({ left, right, depth, levels: Math.min(stride, call.totals.depth), call });
    }
    let block: Bar | undefined;
    let next = start;
    for (const item of call.body) {
      const from = next;
      next += isCall(item) ? Number(item.totals.steps) : 1;
      if (!isCall(item) || levelInRow + item.totals.depth < stride) continue;
      const [left, right, levels] = [xOf(from), xOf(next), item.totals.depth];
      if (right - left >= LEAST_WIDTH) wide.push({ call: item, start: from, depth: depth + 1 });
      else if (block && right - block.left < 2 * LEAST_WIDTH) {
        block = { ...block, right, levels: Math.max(block.levels, levels) };
      } else {
        if (block) bars.push(block);
        block = { left, right, depth: depth + 1, levels };
      }
    }
    if (block) bars.push(block);
  }
  return bars;
}

export function overviewOf(trace: Trace, { width, height }: Size): Overview {
  const { steps, depth: deepest } = trace.root.totals;
  const span = Math.max(Number(steps) - 1, 1);
  const xOf = (step: number): number => clamp(((step - 1) / span) * width, 0, width);
  // Of a deep run, only as many levels are drawn as can be seen.
  const bars = barsOf(trace.root, xOf, Math.ceil(deepest / Math.max(height, 1)));
  const distinct = bars.reduce(
    (most, { call, depth, levels }) => (call ? Math.max(most, depth + levels - 1) : most),
    1,
  );
  const share = distinct < deepest ? Math.min(distinct * ROW_SHARE, MOST_SHARE) : 1;
  const upper = height * Math.max(distinct / deepest, share);
  const yOf = (depth: number): number =>
    depth - 1 <= distinct
      ? (upper * (depth - 1)) / distinct
      : upper + ((height - upper) * (depth - 1 - distinct)) / (deepest - distinct);

  function frameAt(x: number, y: number): Frame | undefined {
    if (steps === 0n) return undefined;
    const fraction = BigInt(Math.round(clamp(x / width, 0, 1) * Number(FRACTIONS)));
    const { frames } = seek(trace, 1n + ((steps - 1n) * fraction + FRACTIONS / 2n) / FRACTIONS);
    return frames.findLast(({ depth }) => yOf(depth) <= y) ?? frames[0];
  }
  return { width, height, bars, xOf, yOf, frameAt };
}

function barOf({ xOf }: Overview, frame: Frame, levels: number): Bar {
  const [left, right] = [xOf(Number(frame.entered) - 0.5), xOf(Number(lastStepOf(frame)) + 0.5)];
  return { left, right, depth: frame.depth, levels, call: frame.call };
}

/** A stack's bars, the running frame's last. Waiting frames that share a pixel's height are one. */
export function stackBars(overview: Overview, frames: readonly Frame[]): Bar[] {
  const { yOf } = overview;
  const bars: Bar[] = [];
  for (let index = 0; index < frames.length; index += itemAt(bars, bars.length - 1).levels) {
    const bottom = yOf(index + 1) + 1;
    const above = countWhile(frames, ({ depth }) => depth < frames.length && yOf(depth) < bottom);
    bars.push(barOf(overview, itemAt(frames, index), Math.max(above - index, 1)));
  }
  return bars;
}

/** A bar's place, less the gaps that part it from its neighbours. */
export function boxOf(
  { yOf }: Overview,
  bar: Bar,
  least: Size = { width: 1, height: 0 },
): Size & { x: number; y: number } {
  const [y, row] = [yOf(bar.depth), yOf(bar.depth + 1) - yOf(bar.depth)];
  const gap = row > 1.5 * LEAST_HEIGHT ? Math.min(row / 5, 4) : 0;
  const width = Math.max(bar.right - bar.left - 1, least.width);
  const height = Math.max(yOf(bar.depth + bar.levels) - y - gap, least.height);
  return { x: (bar.left + bar.right - width) / 2, y, width, height };
}
