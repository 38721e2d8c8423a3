import type { Ending } from '../../../trace/model';
import type { Host } from '../protocol';

/** A run that is ended from outside loses the steps that wait, so few may wait, and not for long. */
const MAX_WAIT_MS = 40;
const MAX_BATCH_STEPS = 2048;
/** A short program that hangs inside a built-in, such as a regular expression, loses nothing. */
const UNBATCHED_STEPS = 64;
/** Reading the clock costs about as much as a step. */
const STEPS_PER_CLOCK_READING = 16;

const { now } = Date;
const { stringify } = JSON;

/** Sends events, each already JSON, to the host in batches. */
export class Journal {
  private waiting: string[] = [];
  private steps = 0;
  private nextCheck = 0;
  private flushedAt = now();

  constructor(
    private readonly host: Host,
    private readonly maxSteps: number,
  ) {}

  add(event: string): void {
    if (++this.steps >= this.nextCheck) this.check();
    this.waiting.push(event);
    if (this.steps <= UNBATCHED_STEPS) this.flush();
  }

  flush(): void {
    if (this.waiting.length > 0) this.host.report(`[${this.waiting.join()}]`);
    this.waiting = [];
    this.flushedAt = now();
  }

  end(reason: Ending['reason'], detail?: string): never {
    this.haltIfOutOfMemory();
    this.flush();
    this.host.end(stringify({ reason, detail }));
    return awaitInterrupt();
  }

  haltIfOutOfMemory(): void {
    if (this.host.isOutOfMemory()) awaitInterrupt();
  }

  private check(): void {
    if (this.steps > this.maxSteps) this.end('step-limit');
    this.nextCheck = Math.min(this.steps + STEPS_PER_CLOCK_READING, this.maxSteps + 1);
    if (this.waiting.length >= MAX_BATCH_STEPS || now() - this.flushedAt >= MAX_WAIT_MS) {
      this.flush();
    }
  }
}

/** An exception could be caught. The host's interrupt cannot, and skips `finally` blocks too. */
function awaitInterrupt(): never {
  for (;;);
}
