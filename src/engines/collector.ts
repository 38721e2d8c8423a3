import {
  TOP_LEVEL,
  type Changes,
  type Ending,
  type Step,
  type StepKind,
  type Trace,
} from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { Recorder } from '../trace/recorder';
import type { EngineEvent } from './engine';

/** Turns an engine's batches into a trace. It lives outside the worker, and so outlives it. */
export class Collector {
  readonly #recorder = new Recorder({ share: false });
  /** Most steps have no effects, and one object for each line serves for all of those. */
  readonly #plain: Record<string, Step[]> = {};
  #steps = 0;
  #ending: Ending | undefined;

  constructor(readonly source: ProgramSource) {}

  get steps(): number {
    return this.#steps;
  }

  /** Set once the engine has said why the program is over. */
  get ending(): Ending | undefined {
    return this.#ending;
  }

  add(batch: string): void {
    for (const event of JSON.parse(batch) as EngineEvent[]) if (!this.#ending) this.#take(event);
  }

  /** The trace so far. `otherwise` is why it ended, if the engine did not get to say. */
  finish(otherwise: Ending): Trace<ProgramSource> {
    if (this.#steps === 0) this.#take(['call', 1, TOP_LEVEL, {}]);
    return {
      source: this.source,
      root: this.#recorder.finish(),
      ending: this.#ending ?? otherwise,
    };
  }

  #take(event: EngineEvent): void {
    if (event[0] === 'end') {
      this.#ending = { reason: event[1], detail: event[2] ?? undefined };
      return;
    }
    if (event[0] === 'call') {
      this.#recorder.enter(event[2], event[3], this.#step('call', event[1], 0, 0, 0));
    } else if (event[0] === 'line') {
      this.#recorder.step(this.#step('line', event[1], event[2], event[3], event[4]));
    } else {
      const last = this.#step('return', event[1], event[2], event[3], event[4]);
      this.#recorder.leave(
        last,
        event[0] === 'throw' ? 'threw' : 'returned',
        event[5] ?? undefined,
      );
    }
    this.#steps++;
  }

  #step(
    kind: StepKind,
    site: number,
    output: string | 0,
    locals: Changes | 0,
    globals: Changes | 0,
  ): Step {
    if (!output && !locals && !globals)
      return ((this.#plain[kind] ??= [])[site] ??= { kind, site });
    return {
      kind,
      site,
      output: output || undefined,
      locals: locals || undefined,
      globals: globals || undefined,
    };
  }
}
