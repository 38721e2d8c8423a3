import type { Run } from '../../hanoi/run';
import { breakpointTarget, type Breakpoint, type Condition } from '../../trace/breakpoints';
import { clamp } from '../../trace/lists';
import type { Site } from '../../trace/model';
import { lastStepOf, seek, type Frame, type LiveFrame, type Position } from '../../trace/position';
import { findStep, type Direction } from '../../trace/search';
import { stepOut, stepOver } from '../../trace/stepping';
import { STRIDE_TARGETS, type Stride } from '../../trace/strides';
import { Arrangement } from './arrangement.svelte';
import { Folding } from './folding.svelte';
import { quizFor, type Quiz } from './quiz.svelte';
import { settings } from './settings.svelte';
import { sheetOf, type Sheet } from './sheet';

/** A run and the one cursor in it. Every view is derived from this. */
export class Session {
  #run: Run;
  #cursor = $state.raw(0n);
  #selectedDepth = $state<number>();
  #breakpoints = $state.raw<readonly Breakpoint[]>([]);
  #quiz = $state.raw<Quiz>();
  readonly folding = new Folding();
  readonly arrangement = new Arrangement();
  stride = $state<Stride>('line');
  playing = $state(false);

  readonly steps: bigint = $derived(this.run.trace.root.totals.steps);
  readonly #sought: Position = $derived(seek(this.run.trace, this.#cursor));
  /** The call that the cursor has just passed as a whole. */
  readonly block: LiveFrame | undefined = $derived(this.folding.blockAt(this.#sought));
  readonly position: Position = $derived(this.#upTo(this.block?.depth));
  readonly movesMade: bigint = $derived(this.run.moves?.madeBy(this.position) ?? 0n);
  readonly sheet: Sheet = $derived(sheetOf(this.run, settings.code));
  /** The frame that the views show: the running one, unless another was picked. */
  readonly selected: LiveFrame | undefined = $derived(
    this.position.frames[(this.#selectedDepth ?? 0) - 1] ?? this.position.frames.at(-1),
  );
  readonly #breakpointTarget = $derived(breakpointTarget(this.#breakpoints));

  constructor(run: Run) {
    this.#run = $state.raw(run);
    this.goTo(1n);
  }

  get run(): Run {
    return this.#run;
  }

  get cursor(): bigint {
    return this.#cursor;
  }

  get breakpoints(): readonly Breakpoint[] {
    return this.#breakpoints;
  }

  get quiz(): Quiz | undefined {
    return this.#quiz;
  }

  /** Shows a run, keeping the breakpoints that it has a place for, and Predict if that is on. */
  load(run: Run, step = 1n, levels = this.folding.levels): void {
    this.restore(run, step, levels, this.#quiz && quizFor(run, this.#quiz.seed));
  }

  restore(run: Run, step: bigint, levels: number, quiz: Quiz | undefined): void {
    this.#run = run;
    this.#quiz = quiz;
    this.playing = false;
    this.folding.reset(levels);
    this.goTo(step);
    this.#breakpoints = this.#breakpoints.filter(({ site }) => this.sheet.sites.includes(site));
  }

  /** Starts the run again with a seed's questions or, with no seed, stops asking. */
  predict(seed: number | undefined): void {
    if (seed === undefined) this.#quiz = undefined;
    else this.restore(this.#run, 1n, Infinity, quizFor(this.#run, seed));
  }

  /** Opens any block that the step lies in. No step past an unanswered question is shown. */
  goTo(step: bigint): void {
    const question = this.#quiz?.pending?.step;
    this.#cursor = clamp(
      step,
      1n,
      question === undefined ? this.#run.trace.root.totals.steps : question - 1n,
    );
    // A question is about one frame, which may not be running yet.
    this.#selectedDepth = this.#quiz?.askedAt(this.#cursor)?.depth;
    this.arrangement.litLevel = undefined;
    if (this.folding.levels < Infinity) this.folding.reveal(this.#sought);
  }

  /** Goes to a step, or to the end of the block that it lies in. */
  goNear(step: bigint): void {
    const block = this.folding.blockAt(seek(this.#run.trace, clamp(step, 1n, this.steps)));
    this.goTo(block ? lastStepOf(block) : step);
  }

  openLevels(levels: number): void {
    this.folding.reset(levels);
    this.goNear(this.#cursor);
  }

  toggleOpened(frame: Frame): void {
    this.folding.toggle(frame);
    if (this.folding.blockAt(this.#sought)) this.goNear(this.#cursor);
  }

  select(depth: number): void {
    this.#selectedDepth = depth;
  }

  step(direction: Direction): void {
    this.#go('line', direction);
  }

  over(direction: Direction): void {
    this.#goOrRunOut(stepOver(this.#outside(), direction), direction);
  }

  out(direction: Direction): void {
    this.#goOrRunOut(stepOut(this.position, direction), direction);
  }

  /** Goes one stride, as play and the clicker do. */
  advance(direction: Direction): void {
    this.#go(this.stride, direction);
  }

  /** Goes to the nearest breakpoint, and tells whether there was one. */
  resume(direction: Direction): boolean {
    const step = findStep(this.position, direction, this.#breakpointTarget);
    this.#goOrRunOut(step, direction);
    return step !== undefined;
  }

  togglePlay(): void {
    if (!this.playing && this.#cursor === this.steps) this.goTo(1n);
    this.playing = !this.playing;
  }

  /** One beat of play, which pauses at a breakpoint and at the end. */
  playOn(): void {
    const from = this.position;
    this.advance(1);
    const breakpoint = findStep(from, 1, this.#breakpointTarget);
    const hit = breakpoint !== undefined && breakpoint <= this.#cursor;
    if (hit) this.goTo(breakpoint);
    if (hit || this.#cursor === from.step || this.#cursor === this.steps) this.playing = false;
  }

  setBreakpoint(site: Site, condition: Condition = []): void {
    const { lineOf } = this.sheet;
    this.#breakpoints = [...this.#without(site), { site, condition }].sort(
      (one, other) => lineOf(one.site) - lineOf(other.site),
    );
  }

  toggleBreakpoint(site: Site): void {
    const others = this.#without(site);
    if (others.length < this.#breakpoints.length) this.#breakpoints = others;
    else this.setBreakpoint(site);
  }

  #upTo(depth: number | undefined): Position {
    const position = this.#sought;
    return depth === undefined
      ? position
      : { ...position, frames: position.frames.slice(0, depth) };
  }

  /** The position as seen from the frames that are open, so that no search goes into a block. */
  #outside(): Position {
    return this.#upTo(this.block && this.block.depth - 1);
  }

  #go(stride: Stride, direction: Direction): void {
    const step = findStep(this.#outside(), direction, STRIDE_TARGETS[stride], this.folding.isOpen);
    this.#goOrRunOut(step, direction);
  }

  #without(site: Site): Breakpoint[] {
    return this.#breakpoints.filter((breakpoint) => breakpoint.site !== site);
  }

  #goOrRunOut(step: bigint | undefined, direction: Direction): void {
    this.goTo(step ?? (direction > 0 ? this.steps : 1n));
  }
}
