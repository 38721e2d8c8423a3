import { untrack } from 'svelte';
import { blockIn, endsVisit, isOpen, wasOpened, type Folding } from '../../subjects/folding';
import { quizOf, type Round } from '../../subjects/quiz';
import type { Run } from '../../subjects/run';
import { helperIn, sceneOf, type Scene } from '../../subjects/scene';
import { hidesView } from '../../subjects/veil';
import { atStep, reachable, restarted, VIEWS, viewsOf } from '../../subjects/view-state';
import type { Shown, View, ViewState } from '../../subjects/view-state';
import { breakpointTarget, type Breakpoint } from '../../trace/breakpoints';
import { conditionText, type Condition } from '../../trace/conditions';
import { clamp, toggled } from '../../trace/lists';
import type { Site } from '../../trace/model';
import { holdsStep, lastStepOf, latestStep, runningFrame, seek } from '../../trace/position';
import type { Frame, Position } from '../../trace/position';
import { findStep, type Direction } from '../../trace/search';
import { stepOut, stepOver } from '../../trace/stepping';
import { STRIDE_TARGETS, type Stride } from '../../trace/strides';
import type { Catalogue } from '../../wording';
import { notice } from './notice.svelte';
import { settings } from './settings.svelte';

/** In order, and only those that the run has a place for. */
function placed({ subject }: Run, breakpoints: readonly Breakpoint[]): Breakpoint[] {
  if (breakpoints.length === 0) return [];
  const bySite = new Map(breakpoints.map((breakpoint) => [breakpoint.site, breakpoint]));
  return subject.sites().flatMap((site) => bySite.get(site) ?? []);
}

/**
 * A run and its view state. Every view is derived from the two. Each part is derived by itself,
 * so that a step redraws only what it changed.
 */
export class Session {
  #shown: Shown;
  playing = $state(false);

  readonly run = $derived(this.shown.run);
  readonly view = $derived(this.shown.view);
  readonly scene: Scene = $derived(sceneOf(this.shown, settings.reader));
  readonly steps = $derived(this.run.trace.root.totals.steps);
  readonly cursor = $derived(this.view.step);
  readonly position = $derived(this.scene.position);
  readonly selected = $derived(this.scene.selected);
  readonly sheet = $derived(this.scene.sheet);
  readonly quiz = $derived(this.scene.quiz);
  readonly breakpoints = $derived(this.view.breakpoints);
  readonly #foldingKey = $derived(
    `${this.view.levels} ${this.view.opened} ${this.scene.folding.visited?.entered}`,
  );
  readonly folding: Folding = $derived.by(() => {
    void this.#foldingKey;
    return untrack(() => this.scene.folding);
  });
  readonly #breakpointTarget = $derived.by(() =>
    breakpointTarget(this.run.trace, this.breakpoints),
  );

  readonly #veilKey = $derived(Object.values(this.scene.veil ?? {}).join());
  readonly veil = $derived.by(() => {
    void this.#veilKey;
    return untrack(() => this.scene.veil);
  });
  /** The run's length, unless that must not be told. */
  readonly knownSteps = $derived(this.veil?.hidesTotals ? undefined : this.steps);
  readonly #wanted = $derived(this.view.views);
  readonly maximised = $derived.by(() => {
    const { maximised } = this.view;
    return maximised && hidesView(this.veil, maximised) ? undefined : maximised;
  });
  readonly #pinned = $derived(this.view.pinned);
  readonly verdicts = $derived(this.view.verdicts);
  readonly offeredViews = $derived(
    viewsOf(this.run, { pinned: this.#pinned, verdicts: this.verdicts }).filter(
      (view) => !hidesView(this.veil, view),
    ),
  );
  readonly shownViews = $derived(
    this.offeredViews.filter((view) =>
      this.maximised ? view === this.maximised : this.#wanted.includes(view),
    ),
  );
  /** The selected frame or, if that helps another, the other. */
  readonly branch = $derived.by(() => {
    const [helper, { selected }] = [helperIn(this.scene), this];
    const helps = helper && selected && helper.depth <= selected.depth;
    return helps ? this.position.frames[helper.depth - 2] : selected;
  });
  /** The level that the counting or the cost view lights in the tree, while it is shown. */
  readonly litLevel = $derived(
    this.shownViews.some((view) => view === 'counting' || view === 'cost')
      ? (this.view.litLevel ?? this.branch?.depth)
      : undefined,
  );

  constructor(
    shown: Shown,
    /** Called when the user has set, changed or cleared one. */
    private readonly onbreakpoints?: (shown: Shown) => void,
  ) {
    this.#shown = $state.raw(shown);
    this.apply(shown);
  }

  get shown(): Shown {
    return this.#shown;
  }

  /** Shows a run in a view state, or as near to that as the run allows. */
  apply({ run, view }: Shown): void {
    this.playing = false;
    const round = quizOf(run, view.round) && view.round;
    this.#show(run, { ...view, round, breakpoints: placed(run, view.breakpoints) });
  }

  /** Shows a stop. The breakpoints and the stride stay the reader's. */
  showAs(view: ViewState, run = this.run): void {
    const { breakpoints, stride } = this.view;
    this.apply({ run, view: { ...view, breakpoints, stride } });
  }

  /** Shows another run from its start, in the same way. */
  load(run: Run): void {
    this.apply({ run, view: { ...restarted(this.view), pinned: undefined, form: undefined } });
  }

  change(change: Partial<ViewState>): void {
    this.#show(this.run, { ...this.view, ...change });
  }

  /** Starts the run again with a seed's questions or, with no seed, stops asking. */
  predict(seed: number | undefined): void {
    if (seed === undefined) return this.change({ round: undefined });
    const view = { ...restarted(this.view), levels: Infinity, round: { seed, chosen: [] } };
    this.apply({ run: this.run, view });
  }

  /** Answers the pending question, if it has such an answer. */
  answer(index: number): void {
    const { quiz } = this;
    if (!quiz?.toType && quiz?.pending?.answers[index])
      this.changeRound({ chosen: [...quiz.chosen, index] });
  }

  changeRound(change: Partial<Round>): void {
    const { round } = this.view;
    this.change({ round: round && { ...round, ...change } });
  }

  /** Opens any block that the step lies in. */
  goTo(step: bigint): void {
    const { frames } = seek(this.run.trace, this.cursor);
    this.change(atStep(step, endsVisit(this.folding, frames, step)));
  }

  /** Goes to a step, or to the end of the block that it lies in. */
  goNear(step: bigint): void {
    this.goTo(this.#endOfBlockAt(step, this.folding));
  }

  openLevels(levels: number): void {
    const folding = { levels, opened: [] };
    this.change({ ...folding, ...atStep(this.#endOfBlockAt(this.cursor, folding)) });
  }

  toggleOpened(frame: Frame): void {
    const { folding, cursor } = this;
    const folds = wasOpened(folding, frame);
    const others = folding.opened.filter((step) => step !== frame.entered);
    const opened = folds ? others : [...others, frame.entered];
    const hidesCursor = folds && frame.depth > folding.levels && holdsStep(frame, cursor);
    const step = hidesCursor ? lastStepOf(frame) : cursor;
    this.change({ opened, inside: false, ...(step !== this.cursor && atStep(step)) });
  }

  /** Shows or hides a view. Hiding the maximised one brings back the others. */
  toggleView(view: View): void {
    const { maximised, views } = this.view;
    const before = maximised && maximised !== view ? [maximised] : views;
    const wanted = toggled(before, view);
    this.change({ views: VIEWS.filter((view) => wanted.includes(view)), maximised: undefined });
  }

  step(direction: Direction): void {
    this.#runTo(this.#strideEnd('line', direction), direction);
  }

  over(direction: Direction): void {
    this.#runTo(stepOver(this.#outside(this.position), direction), direction);
  }

  /** Leaves the selected frame. */
  out(direction: Direction): void {
    this.#runTo(stepOut(this.position, direction, this.selected?.depth), direction);
  }

  /** Goes one stride, as play and the clicker do, and tells whether a breakpoint stopped it. */
  advance(direction: Direction): boolean {
    return this.#runTo(this.#strideEnd(this.view.stride, direction), direction);
  }

  /** Goes to the nearest breakpoint, and tells whether there was one. */
  resume(direction: Direction): boolean {
    if (this.#runTo(undefined, direction)) return true;
    // Predict may have stopped it short of the end.
    if (direction < 0 || this.cursor === this.steps) {
      this.#say(({ breakpoints }) => breakpoints[direction > 0 ? 'noneAhead' : 'noneBehind']);
    }
    return false;
  }

  togglePlay(): void {
    if (!this.playing && this.cursor === this.steps) this.goTo(1n);
    this.playing = !this.playing;
  }

  /** One beat of play, which pauses at a breakpoint and at the end. */
  playOn(): void {
    const from = this.cursor;
    if (this.advance(1) || this.cursor === from || this.cursor === this.steps) this.playing = false;
  }

  /** With no `condition`, a breakpoint that is there keeps its own. */
  setBreakpoint(site: Site, condition?: Condition): void {
    const { breakpoints } = this;
    condition ??= breakpoints.find((other) => other.site === site)?.condition ?? [];
    this.#keep(placed(this.run, [...breakpoints, { site, condition }]));
  }

  toggleBreakpoint(site: Site): void {
    const others = this.breakpoints.filter((breakpoint) => breakpoint.site !== site);
    if (others.length < this.breakpoints.length) this.#keep(others);
    else this.setBreakpoint(site);
  }

  #keep(breakpoints: readonly Breakpoint[]): void {
    this.change({ breakpoints });
    this.onbreakpoints?.(this.shown);
  }

  #show(run: Run, view: ViewState): void {
    this.#shown = { run, view: { ...view, step: reachable(run, view) } };
  }

  #endOfBlockAt(step: bigint, folding: Folding): bigint {
    const { frames } = seek(this.run.trace, clamp(step, 1n, this.steps));
    const block = blockIn(folding, frames);
    return block ? lastStepOf(block) : step;
  }

  /** A position as seen from the frames that are open, so that no search goes into a block. */
  #outside(position: Position): Position {
    const block = blockIn(this.folding, position.frames);
    return block ? { ...position, frames: position.frames.slice(0, block.depth - 1) } : position;
  }

  #strideEnd(stride: Stride, direction: Direction): bigint | undefined {
    const from = this.#outside(seek(this.run.trace, this.cursor));
    const open = (frame: Frame): boolean => isOpen(this.folding, frame);
    return findStep(from, direction, STRIDE_TARGETS[stride], open);
  }

  /** Goes to a step or, with none, as far as it can. Tells whether a breakpoint stopped it. */
  #runTo(step: bigint | undefined, direction: Direction): boolean {
    const { trace } = this.run;
    const goal = step ?? (direction > 0 ? this.steps : 1n);
    const stop =
      this.breakpoints.length > 0
        ? findStep(seek(trace, this.cursor), direction, this.#breakpointTarget)
        : undefined;
    if (stop === undefined || (direction > 0 ? stop > goal : stop < goal)) {
      this.goTo(goal);
      return false;
    }
    const frame = runningFrame(seek(trace, stop));
    this.change(atStep(stop, !isOpen(this.view, frame) && lastStepOf(frame) === stop));
    if (this.cursor !== stop) return false;
    const { site } = latestStep(frame);
    const where = conditionText(this.breakpoints.find((it) => it.site === site)?.condition ?? []);
    this.#say(({ breakpoints }) => breakpoints.stopped(this.sheet.lineOf(site), where));
    return true;
  }

  /** It is said for as long as the step and the breakpoints stay. */
  #say(message: (words: Catalogue['controls']) => string): void {
    const { cursor, breakpoints } = this;
    notice.tell(
      (words) => message(words.controls),
      () => this.cursor === cursor && this.breakpoints === breakpoints,
    );
  }
}
