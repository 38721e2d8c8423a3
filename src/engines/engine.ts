import type { Changes, Ending, Variables } from '../trace/model';
import type { ProgramSource } from '../trace/program';

declare module '../trace/refusal' {
  interface Problems {
    /** Lines and columns count from 1. `message` is the engine's own. */
    'syntax-error': { line: number; column: number; message: string };
    untraceable: {
      line: number;
      feature: 'async' | 'generator' | 'threads' | 'module';
      name?: string;
    };
  }
}

/** What a step did: the text it printed, and the locals and globals it changed. 0 is nothing. */
type Effects = [output: string | 0, locals: Changes | 0, globals: Changes | 0];

/** One step of a running program, or the news that it is over. */
export type EngineEvent =
  | [kind: 'call', line: number, name: string, args: Variables]
  | [kind: 'line', line: number, ...Effects]
  | [kind: 'return' | 'throw', line: number, ...Effects, result: Variables[string] | null]
  | [kind: 'end', reason: Ending['reason'], detail: string | null];

/** A language's real engine, started and ready. It runs in a worker, which a watchdog may end. */
export interface Engine {
  /**
   * Runs a program, and reports it in batches, each the JSON of an array of events. The first event
   * calls the top level, and the last is `end`. Tells whether the engine can run another program.
   * Throws a `Refusal`, before any batch, for a program that cannot be run or traced.
   */
  run(source: ProgramSource, report: (batch: string) => void): boolean;
}
