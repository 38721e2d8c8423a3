import type { Ending, Trace } from '../trace/model';
import { callLineOf, type ProgramSource } from '../trace/program';
import { Refusal, type Problem } from '../trace/refusal';
import { Collector } from './collector';
import { descriptorOf } from './languages';
import { MAX_SECONDS, MAX_STEPS } from '../trace/limits';
import type { Reply } from './serve';

declare module '../trace/refusal' {
  interface Problems {
    'engine-not-started': { detail: string };
    'call-syntax': { message: string; byCompiler?: boolean };
  }
}

/** A worker of the browser's or of Node's. Whatever goes wrong with it arrives as `failed`. */
export interface EngineWorker {
  send(source: ProgramSource): void;
  end(): void;
}
export type Spawn = (onreply: (reply: Reply) => void) => EngineWorker;

/** In bytes. It is under way, so not all have been received. */
export interface Download {
  readonly received: number;
  readonly total: number;
}

export type Progress =
  | { readonly phase: 'loading'; readonly download?: Download }
  | { readonly phase: 'running'; readonly steps: number };

/** How long a program may take to unwind once it is over. One that catches everything never does. */
const UNWINDING_MS = 1500;

interface Job {
  readonly collector: Collector;
  readonly onprogress: (progress: Progress) => void;
  readonly resolve: (trace: Trace<ProgramSource> | undefined) => void;
  readonly reject: (refusal: Refusal) => void;
}

/** Says of a syntax error whether it is in the call, and whether a compiler found it. */
function placed(problem: Problem, source: ProgramSource): Problem {
  if (problem.code !== 'syntax-error') return problem;
  const finder = descriptorOf(source.language)?.isCompiled && { byCompiler: true };
  return problem.line === callLineOf(source)
    ? { code: 'call-syntax', message: problem.message, ...finder }
    : { ...problem, ...finder };
}

/** Runs programs on one engine, watches over it from outside, and replaces it when it must. */
export class Runner {
  readonly #spawn: Spawn;
  #worker: EngineWorker | undefined;
  #ready = false;
  #job: Job | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #deadline = 0;

  constructor(spawn: Spawn) {
    this.#spawn = spawn;
  }

  /** Gives the trace, however the program ends, or nothing if it was stopped before it began. */
  run(
    source: ProgramSource,
    onprogress: Job['onprogress'],
  ): Promise<Trace<ProgramSource> | undefined> {
    this.stop();
    return new Promise((resolve, reject) => {
      this.#job = { collector: new Collector(source), onprogress, resolve, reject };
      if (this.#ready) return this.#begin(this.#job);
      onprogress({ phase: 'loading' });
      this.prepare();
    });
  }

  /** Starts the engine, unless it is started. */
  prepare(): void {
    if (this.#worker) return;
    const worker = this.#spawn((reply) => worker === this.#worker && this.#hear(reply));
    this.#worker = worker;
  }

  stop(): void {
    if (this.#ready) this.#cut({ reason: 'stopped' });
    else this.#settle()?.resolve(undefined);
  }

  /** Stops the program's clock while it waits for something from outside. */
  async waitFor<T>(awaited: Promise<T>): Promise<T> {
    const [job, left] = [this.#job, this.#deadline - performance.now()];
    clearTimeout(this.#watchdog);
    try {
      return await awaited;
    } finally {
      if (job && job === this.#job) this.#watch(left);
    }
  }

  /** Ends the worker. The next run starts another. */
  close(): void {
    this.#worker?.end();
    this.#worker = undefined;
    this.#ready = false;
  }

  #begin(job: Job): void {
    job.onprogress({ phase: 'running', steps: 0 });
    this.#watch(MAX_SECONDS * 1000);
    this.#worker?.send(job.collector.source);
  }

  #watch(milliseconds: number): void {
    clearTimeout(this.#watchdog);
    this.#deadline = performance.now() + milliseconds;
    this.#watchdog = setTimeout(() => this.#cut({ reason: 'time-limit' }), milliseconds);
  }

  #hear(reply: Reply): void {
    switch (reply.kind) {
      case 'ready':
        this.#ready = true;
        return this.#job && this.#begin(this.#job);
      case 'batch':
        return this.#job && this.#collect(this.#job, reply.batch);
      case 'done':
        if (!reply.reusable) this.close();
        return this.#finish({ reason: 'crashed' });
      case 'refused':
        return this.#refuse(reply.problem);
      case 'failed':
        return this.#fail(reply.detail);
    }
  }

  #collect({ collector, onprogress }: Job, batch: string): void {
    try {
      collector.add(batch);
    } catch (error) {
      // A program can get at its own tracer, and spoil what that reports.
      return this.#fail(String(error));
    }
    onprogress({ phase: 'running', steps: collector.steps });
    // The engine knows nothing of this limit, and would run on.
    if (collector.ending?.reason === 'size-limit') this.#cut(collector.ending);
    else if (collector.ending) this.#watch(UNWINDING_MS);
    else if (collector.steps > 2 * MAX_STEPS) this.#cut({ reason: 'step-limit' });
  }

  #refuse(problem: Problem): void {
    const job = this.#settle();
    if (!job) return;
    job.reject(new Refusal(placed(problem, job.collector.source)));
  }

  #fail(detail: string): void {
    const started = this.#ready;
    this.close();
    if (started) this.#finish({ reason: 'crashed', detail });
    else this.#settle()?.reject(new Refusal({ code: 'engine-not-started', detail }));
  }

  #cut(ending: Ending): void {
    if (!this.#job) return;
    this.close();
    this.#finish(ending);
  }

  #finish(otherwise: Ending): void {
    const job = this.#settle();
    job?.resolve(job.collector.finish(otherwise));
  }

  #settle(): Job | undefined {
    const job = this.#job;
    this.#job = undefined;
    clearTimeout(this.#watchdog);
    return job;
  }
}
