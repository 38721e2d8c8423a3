import { outcomeText } from '../drawing/labels';
import { shorten } from '../drawing/text';
import { isCall, type Call } from '../trace/model';
import { callText, resultText } from '../trace/text';
import type { Frame } from '../trace/position';
import { childFrames } from '../trace/walk';
import type { Excerpt } from './excerpt';
import type { Job } from './format';
import { oneLine } from './lines';

/** A walk passes each node twice: before its children, and after them. */
export interface NodePass {
  readonly frame: Frame;
  readonly parent: Frame | undefined;
  /** The exported call is level 1. */
  readonly level: number;
  readonly leaving: boolean;
}

/** In characters. A program's argument may be a long list, which would make the tree unreadable. */
const MAX_LABEL = 100;

/** Walks the tree of an excerpt, keeping only the path to the current node. */
export function* passesOf({ frame: top, levels }: Excerpt): Generator<NodePass> {
  const path: { frame: Frame; children: Iterator<Frame> | undefined }[] = [];
  let next: Frame | undefined = top;
  do {
    if (next) {
      const level = path.length + 1;
      yield { frame: next, parent: path.at(-1)?.frame, level, leaving: false };
      path.push({ frame: next, children: level < levels ? childFrames(next) : undefined });
    } else {
      const { frame } = path.pop() as { frame: Frame };
      yield { frame, parent: path.at(-1)?.frame, level: path.length + 1, leaving: true };
    }
    next = path.at(-1)?.children?.next().value as Frame | undefined;
  } while (path.length > 0);
}

/** How many calls under this one are left out of the excerpt. */
export function omittedCalls({ levels }: Excerpt, { totals }: Call, level: number): bigint {
  return level === levels && totals.depth > 1 ? totals.calls - 1n : 0n;
}

/** The lines of a node's label: the call, its own move or its result, and what is left out. */
export function labelLines(job: Job, call: Call, level: number): string[] {
  const lines = [callText(call)];
  for (const item of call.body) {
    const move = isCall(item) ? undefined : job.run.subject.moveIn?.(item);
    if (move) lines.push(`${move.from} → ${move.to}`);
  }
  const outcome = outcomeText(call, resultText(call), job.words);
  if (outcome) lines.push(outcome);
  const omitted = omittedCalls(job, call, level);
  if (omitted > 0n) lines.push(job.words.views.tree.moreCalls(omitted));
  return lines.map((line) => oneLine(shorten(line, MAX_LABEL)));
}

/** Works out a node's text once for each shared record, as `oncePerRecord` does a step's. */
export function oncePerNode(
  job: Job,
  write: (job: Job, call: Call, level: number) => string,
): (pass: NodePass) => string {
  const known = new Map<Call, string>();
  return ({ frame: { call }, level }) => {
    const text = known.get(call) ?? write(job, call, level);
    if (job.run.subject.sharesRecords) known.set(call, text);
    return text;
  };
}
