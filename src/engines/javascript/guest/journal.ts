import type { Ending } from '../../../trace/model';
import type { Host } from '../protocol';

/** A run that is ended from outside loses the steps that wait, so few may wait, and not for long. */
const MAX_WAIT_MS = 40;
const MAX_BATCH_EVENTS = 2048;
/** In characters. */
const MAX_BATCH_SIZE = 2 ** 20;
/** A short program that hangs inside a built-in, such as a regular expression, loses nothing. */
const UNBATCHED_STEPS = 64;
/** Reading the clock costs about as much as a step. */
const STEPS_PER_CLOCK_READING = 16;

const { now } = Date;
const { stringify } = JSON;

/** Sends events, each already JSON, to the host in batches. */
export class Journal {
  /** The number of the last step, counting from 1. */
  steps = 0;
  /** The JSON of a return of `undefined`, left open until it is known whether the caller uses that. */
  undecided = '';
  /** The items that were picked since the last step, each after a comma. They alone make no step. */
  picked = '';
  private waiting: string[] = [];
  private notedSize = 0;
  private nextCheck = 0;
  private flushedAt = now();

  constructor(
    private readonly host: Host,
    private readonly maxSteps: number,
  ) {}

  /** Gives the step's number. */
  add(step: string): number {
    if (this.undecided) this.decide(false);
    const steps = ++this.steps;
    if (steps >= this.nextCheck) this.check();
    if (this.picked) this.notePicked();
    const { waiting } = this;
    waiting[waiting.length] = step;
    if (steps <= UNBATCHED_STEPS) this.flush();
    return steps;
  }

  /** Adds an event that is part of the next step. */
  note(event: string): void {
    if (this.undecided) this.decide(false);
    const { waiting } = this;
    waiting[waiting.length] = event;
    if ((this.notedSize += event.length) > MAX_BATCH_SIZE) this.flush();
  }

  postpone(opening: string): void {
    if (this.undecided) this.decide(false);
    if (this.picked) this.notePicked();
    this.undecided = opening;
  }

  decide(isUsed: boolean): void {
    const { undecided, picked } = this;
    this.undecided = this.picked = '';
    this.add(undecided + (isUsed ? ',["undefined"]]' : ']'));
    // The caller picked these, after the return.
    this.picked = picked;
  }

  flush(): void {
    if (this.waiting.length > 0) this.host.report(`[${this.waiting.join()}]`);
    this.waiting = [];
    this.notedSize = 0;
    this.flushedAt = now();
  }

  end(ending: Ending): never {
    this.haltIfOutOfMemory();
    if (this.undecided) this.decide(false);
    this.flush();
    this.host.end(stringify(ending));
    return awaitInterrupt();
  }

  haltIfOutOfMemory(): void {
    if (this.host.isOutOfMemory()) awaitInterrupt();
  }

  private notePicked(): void {
    const { waiting } = this;
    waiting[waiting.length] = `["access",[${this.picked.slice(1)}]]`;
    this.picked = '';
  }

  private check(): void {
    if (this.steps > this.maxSteps) this.end({ reason: 'step-limit' });
    this.nextCheck = Math.min(this.steps + STEPS_PER_CLOCK_READING, this.maxSteps + 1);
    if (this.waiting.length >= MAX_BATCH_EVENTS || now() - this.flushedAt >= MAX_WAIT_MS) {
      this.flush();
    }
  }
}

/** An exception could be caught. The host's interrupt cannot, and skips `finally` blocks too. */
function awaitInterrupt(): never {
  for (;;);
}
