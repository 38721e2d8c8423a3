import type { Call, Site } from '../trace/model';
import { lastStepOf, latestStep, seek, type LiveFrame, type Position } from '../trace/position';
import { localsOf, type Variable } from '../trace/variables';
import type { Catalogue } from '../wording';
import { explainFinding } from '../wording/explain-finding';
import { quizOf, type Quiz } from './quiz';
import type { Reader } from './reader';
import type { Purpose, Sheet, Subject } from './run';
import { isOpen, type Folding, type Shown } from './view-state';

/** A run in a view state, worked out. The screen and every exported picture are drawn from one. */
export interface Scene extends Shown, Reader {
  /** Without the frames inside a block. */
  readonly position: Position;
  /** The blocks that are open only because the cursor is in them. */
  readonly visited: readonly LiveFrame[];
  /** The view state's, with those blocks opened. */
  readonly folding: Folding;
  /** The call that the cursor has just passed as a whole. */
  readonly block?: LiveFrame;
  /** The frame that the views show: the running one, unless another was picked. */
  readonly selected?: LiveFrame;
  readonly sheet: Sheet;
  readonly quiz?: Quiz;
}

export function sceneOf({ run, view }: Shown, reader: Reader): Scene {
  const sought = seek(run.trace, view.step);
  const closed = sought.frames.filter((frame) => !isOpen(view, frame));
  const visited = closed.filter((frame) => view.inside || view.step < lastStepOf(frame));
  const block = closed[visited.length];
  const frames = block ? sought.frames.slice(0, block.depth) : sought.frames;
  const quiz = quizOf(run, view.round);
  // A question is about one frame, which may not be running yet.
  const picked = view.frame ?? quiz?.askedAt(view.step)?.depth ?? frames.length;
  return {
    ...reader,
    labelFuture: reader.labelFuture && !quiz,
    run,
    view,
    position: { ...sought, frames },
    visited,
    folding: {
      levels: view.levels,
      opened: [...view.opened, ...visited.map(({ entered }) => entered)],
    },
    block,
    selected: frames[picked - 1] ?? frames.at(-1),
    sheet: run.subject.sheet(reader.listing),
    quiz,
  };
}

/** One sentence that says what the step does, and why. */
export function narrate({ run: { subject }, position, block, words }: Scene): string {
  if (position.frames.length === 0) return words.narration.nothingToMove;
  // Of several findings at one move, the last is the gravest.
  const finding = subject.findings.findLast(({ step }) => step === position.step);
  return finding
    ? explainFinding(finding, words)
    : subject.narrate(position, words, Boolean(block));
}

/** The line that a frame runs, or at which it will resume, unless Predict may ask for that. */
export function lineOf(
  { run, position, sheet, quiz }: Scene,
  frame: LiveFrame,
): number | undefined {
  if (frame.depth === position.frames.length) return sheet.lineOf(latestStep(frame).site);
  return quiz ? undefined : sheet.lineOf(run.subject.resumeSite(frame));
}

/** All that decides a frame's row. It is flat, so that a view can tell which rows a step changed. */
export interface FrameState {
  readonly depth: number;
  readonly call: Call;
  readonly index: number;
  readonly site: Site;
  readonly line: number | undefined;
  readonly running: boolean;
  readonly selected: boolean;
}

export function frameState(scene: Scene, frame: LiveFrame): FrameState {
  const { depth, call, index } = frame;
  const [running, selected] = [depth === scene.position.frames.length, frame === scene.selected];
  const { site } = latestStep(frame);
  return { depth, call, index, site, line: lineOf(scene, frame), running, selected };
}

/** What a frame's row in the stack says. */
export interface FrameRow extends Partial<Purpose> {
  readonly title: string;
  readonly badge?: number;
  readonly variables: readonly Variable[];
  readonly place: string;
}

export function frameRow(subject: Subject, state: FrameState, words: Catalogue): FrameRow {
  const { call, site, line, running } = state;
  const { stack, states } = words.views;
  const { text: title, badge } = subject.label(call, false);
  const place =
    line === undefined ? states.waiting : (running ? stack.runningAt : stack.resumesAt)(line);
  return {
    ...subject.purpose?.(call, site, words),
    title,
    badge,
    variables: localsOf(state),
    place,
  };
}
