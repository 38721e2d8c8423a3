import type { Run } from '../../hanoi/run';
import { breakpointTarget, type Breakpoint, type Condition } from '../../trace/breakpoints';
import { clamp } from '../../trace/lists';
import type { Site } from '../../trace/model';
import { seek, type LiveFrame, type Position } from '../../trace/position';
import { findStep, type Direction } from '../../trace/search';
import { stepOut, stepOver } from '../../trace/stepping';
import { STRIDE_TARGETS, type Stride } from '../../trace/strides';
import { settings } from './settings.svelte';
import { sheetOf, type Sheet } from './sheet';

/** A run and the one cursor in it. Every view is derived from this. */
export class Session {
  #run: Run;
  #cursor = $state.raw(0n);
  #selectedDepth = $state<number>();
  #breakpoints = $state.raw<readonly Breakpoint[]>([]);
  stride = $state<Stride>('line');
  playing = $state(false);

  readonly steps: bigint = $derived(this.run.trace.root.totals.steps);
  readonly position: Position = $derived(seek(this.run.trace, this.#cursor));
  readonly movesMade: bigint = $derived(this.run.moves?.madeBy(this.position) ?? 0n);
  readonly sheet: Sheet = $derived(sheetOf(this.run, settings.code));
  /** The frame that the views show: the running one, unless another was picked. */
  readonly selected: LiveFrame | undefined = $derived(
    this.position.frames.at(this.#selectedDepth === undefined ? -1 : this.#selectedDepth - 1),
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

  /** Shows another run, keeping the breakpoints that it has a place for. */
  load(run: Run, step = 1n): void {
    this.#run = run;
    this.playing = false;
    this.goTo(step);
    this.#breakpoints = this.#breakpoints.filter(({ site }) => this.sheet.sites.includes(site));
  }

  goTo(step: bigint): void {
    this.#cursor = clamp(step, 1n, this.#run.trace.root.totals.steps);
    this.#selectedDepth = undefined;
  }

  select(depth: number): void {
    this.#selectedDepth = depth;
  }

  step(direction: Direction): void {
    this.goTo(this.#cursor + BigInt(direction));
  }

  over(direction: Direction): void {
    this.#goOrRunOut(stepOver(this.position, direction), direction);
  }

  out(direction: Direction): void {
    this.#goOrRunOut(stepOut(this.position, direction), direction);
  }

  /** Goes one stride, as play and the clicker do. */
  advance(direction: Direction): void {
    this.#goOrRunOut(findStep(this.position, direction, STRIDE_TARGETS[this.stride]), direction);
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
    if (hit || this.#cursor === this.steps) this.playing = false;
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

  #without(site: Site): Breakpoint[] {
    return this.#breakpoints.filter((breakpoint) => breakpoint.site !== site);
  }

  #goOrRunOut(step: bigint | undefined, direction: Direction): void {
    this.goTo(step ?? (direction > 0 ? this.steps : 1n));
  }
}
