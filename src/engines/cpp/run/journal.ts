import { MAX_ACCESSES, MAX_STEPS } from '../../../trace/limits';
import type { Ending, Span } from '../../../trace/model';
import type { Key } from '../../../trace/usage';
import type { EngineEvent, StepEvent } from '../../engine';
import type { Foresight } from '../values/foresight';

/** A run that is ended from outside loses the steps that wait, so few may wait, and not for long. */
const MAX_WAIT_MS = 40;
const MAX_BATCH_EVENTS = 4096;
/** Reading the clock costs about as much as a step. */
const STEPS_PER_CLOCK_READING = 32;
/** How long a run is held back, in case it is a rehearsal. By steps, every machine gives one trace. */
const REHEARSAL_STEPS = 30_000;
/** Steps that slow may well meet the watchdog, which would find nothing reported. */
const MAX_REHEARSAL_MS = 5000;

/** Sends a run's events in batches. */
export class Journal {
  /** The number of the last step, counting from 1. */
  steps = 0;
  ending: Ending | undefined;
  /** The items that were picked since the last step. They alone make no step. */
  picked: Key[] = [];
  #accesses = 0;
  #waiting: EngineEvent[] = [];
  readonly #startedAt = performance.now();
  #flushedAt = this.#startedAt;

  constructor(
    private readonly report: (batch: string) => void,
    private readonly foresight: Foresight,
    /** Stops the program at once, with no handler or destructor run. */
    private readonly halt: () => never,
  ) {}

  /** Adds an event that is part of the next step. */
  note(event: EngineEvent): void {
    this.#waiting.push(event);
  }

  pick(subscript: number, object: number, key: Key): void {
    if (this.#accesses++ < MAX_ACCESSES) this.picked.push(subscript, object, key);
  }

  add(step: StepEvent, span?: Span): void {
    if (this.steps === MAX_STEPS) this.stop({ reason: 'step-limit' });
    if (this.picked.length > 0) this.note(['access', this.picked.splice(0)]);
    if (span) this.note(['span', ...span]);
    this.note(step);
    if (++this.steps % STEPS_PER_CLOCK_READING === 0) this.#check();
  }

  stop(ending: Ending): never {
    this.ending ??= ending;
    this.halt();
  }

  close(ending: Ending): void {
    this.note(['end', ending]);
    if (!this.foresight.isTakenBack) this.flush();
  }

  flush(): void {
    for (let at = 0; at < this.#waiting.length; at += MAX_BATCH_EVENTS)
      this.report(JSON.stringify(this.#waiting.slice(at, at + MAX_BATCH_EVENTS)));
    this.#waiting = [];
    this.#flushedAt = performance.now();
  }

  #check(): void {
    const now = performance.now();
    if (this.foresight.isRehearsal) {
      if (this.steps < REHEARSAL_STEPS && now - this.#startedAt < MAX_REHEARSAL_MS) return;
      if (this.foresight.isTakenBack) this.stop({ reason: 'stopped' });
      this.foresight.isRehearsal = false;
    }
    if (this.#waiting.length >= MAX_BATCH_EVENTS || now - this.#flushedAt >= MAX_WAIT_MS)
      this.flush();
  }
}
