import type { Standing } from '../drawing/tree-marks';
import { countWhile } from '../trace/lists';
import type { Call, Site } from '../trace/model';
import { latestStep, seek, type LiveFrame, type Position } from '../trace/position';
import type { Catalogue } from '../wording';
import { explainFinding, type Finding } from '../wording/explain-finding';
import { blockIn, foldingAt, type Folding } from './folding';
import { quizOf, type Quiz } from './quiz';
import type { Reader } from './reader';
import type { Purpose, Sheet, Subject } from './run';
import type { Search } from './search';
import { veilOf, type Veil } from './veil';
import type { Shown } from './view-state';

/** A run in a view state, worked out. The screen and every exported picture are drawn from one. */
export interface Scene extends Shown, Reader {
  /** Without the frames inside a block, or above the one that a question is about. */
  readonly position: Position;
  /** The view state's, with the blocks opened that the cursor is in. */
  readonly folding: Folding;
  /** The call that the cursor has just passed as a whole. */
  readonly block?: LiveFrame;
  /** The frame that the views show: the running one, unless another was picked. */
  readonly selected?: LiveFrame;
  readonly sheet: Sheet;
  readonly quiz?: Quiz;
  /** Every view asks this, and never the quiz, what it must leave out. */
  readonly veil?: Veil;
  readonly search?: Search;
  /** The run's own and, once that has ended, the search's. */
  readonly findings: readonly Finding[];
}

export function sceneOf({ run, view }: Shown, reader: Reader): Scene {
  const sought = seek(run.trace, view.step);
  const folding = foldingAt(view, sought, view.inside);
  const quiz = quizOf(run, view.round);
  const veil = veilOf(quiz);
  const folded = blockIn(folding, sought.frames);
  // A question about a caller is asked once its sub-call has left the stack.
  const depth = Math.min(folded?.depth ?? Infinity, quiz?.askedAt(view.step)?.depth ?? Infinity);
  const frames = depth < sought.frames.length ? sought.frames.slice(0, depth) : sought.frames;
  const block = folded?.depth === depth ? folded : undefined;
  const search = view.verdicts && run.subject.search?.(view.verdicts);
  const { findings } = run.subject;
  return {
    ...reader,
    labelFuture: (reader.labelFuture || search !== undefined) && !veil,
    run,
    view,
    position: { ...sought, frames },
    folding,
    block,
    selected: frames[(view.frame ?? frames.length) - 1] ?? frames.at(-1),
    sheet: run.subject.sheet(reader.listing),
    quiz,
    veil,
    search,
    findings: search?.finding ? [...findings, search.finding] : findings,
  };
}

/** One sentence that says what the step does, and why. */
export function narrate(scene: Scene): string {
  const { run, view, block, quiz, veil, words } = scene;
  const { subject, trace } = run;
  const position = quiz && !block ? seek(trace, scene.position.step) : scene.position;
  if (position.frames.length === 0) return words.narration.nothingToMove;
  // Of several findings at one move, the last is the gravest.
  const finding = scene.findings.findLast(({ step }) => !veil && step === position.step);
  // A detour is a legal move, so to name it is to give a diagnosis that may not be wanted yet.
  const isTold = finding && (finding.kind !== 'detour' || view.views.includes('diagnosis'));
  return isTold ? explainFinding(finding, words) : subject.narrate(position, words, Boolean(block));
}

/** The line that a frame runs, or at which it will resume, unless Predict may ask for that. */
export function lineOf(
  { run, position, sheet, veil }: Scene,
  frame: LiveFrame,
): number | undefined {
  if (frame.depth === position.frames.length) return sheet.lineOf(latestStep(frame).site);
  return veil ? undefined : sheet.lineOf(run.subject.resumeSite(frame));
}

/** The outermost frame on the stack that has no part in the recursion. */
export function helperIn({ run: { subject }, position: { frames } }: Scene): LiveFrame | undefined {
  return frames[countWhile(frames, ({ call }) => !subject.isHelper?.(call))];
}

/** What the diagnosis says of each call, while that is shown. */
export function standingIn(
  { view, veil, findings, search }: Scene,
  call: Call,
): Standing | undefined {
  if (veil || !view.views.includes('diagnosis')) return undefined;
  if (findings.some((finding) => 'call' in finding && finding.call === call)) return 'faulty';
  if (search?.asked === call) return 'asked';
  return search?.clears(call) ? 'cleared' : undefined;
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
  readonly place: string;
}

export function frameRow(subject: Subject, state: FrameState, words: Catalogue): FrameRow {
  const { call, site, line, running } = state;
  const { stack, states } = words.views;
  const [title, { badge }] = [subject.title(call), subject.label(call, false)];
  const place =
    line === undefined ? states.waiting : (running ? stack.runningAt : stack.resumesAt)(line);
  return {
    ...subject.purpose?.(call, site, words),
    title,
    badge,
    place,
  };
}
