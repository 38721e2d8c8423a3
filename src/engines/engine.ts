import type { Encoded, Gone, Notation, Shape } from '../trace/encoded';
import type { Aliases, Ending, Passing, Span, Trait } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import type { AccessRow, StrokeRow, Syntax } from '../trace/usage';

declare module '../trace/refusal' {
  interface Problems {
    /**
     * Lines and columns count from 1. `message` is the engine's own. What a compiler rejects may
     * well be good syntax, so `Runner` sets `byCompiler` for a language that has one.
     */
    'syntax-error': { line: number; column: number; message: string; byCompiler?: boolean };
    /** A function or variable is declared and used, but is never defined or not available here. */
    'link-error': { name: string; line?: number };
    /** `found` is the version of a JDK that is too old. */
    'no-jdk': { found?: string };
    untraceable: {
      line: number;
      feature: 'async' | 'generator' | 'threads' | 'module' | 'namespace';
      name?: string;
    };
  }
}

type Variables = Readonly<Record<string, Encoded>>;
/** A variable whose value is a cell stands for what the cell holds, in every frame that has it. */
type Changes = Readonly<Record<string, Encoded | Gone>>;

/** What a step did: the text it printed, and the locals and globals it bound. 0 is nothing. */
type Effects = [output: string | 0, locals: Changes | 0, globals: Changes | 0];

/** One step of a running program. */
export type StepEvent =
  | [
      kind: 'call',
      line: number,
      name: string,
      /** The parameters as they are on entry, and so never a cell. */
      args: Variables,
      /** What else the frame starts with: `this`, closure variables, and the cells of arguments. */
      locals?: Variables | 0,
      /** The name of the argument or local that is the object of a method. */
      receiver?: string | 0,
      trait?: Trait | 0,
      passing?: Passing | 0,
      aliases?: Aliases,
    ]
  | [kind: 'line', line: number, ...Effects]
  /** There is no result if nothing was returned, or if the caller drops a `None`. */
  | [kind: 'return' | 'yield' | 'throw', line: number, ...Effects, result?: Encoded];

/** Part of the step whose event comes next. Until then, an id may be used before it is defined. */
export type HeapEvent =
  /** Shapes are numbered from 0, in the order in which they come. */
  | [kind: 'shape', shape: Shape]
  | [kind: 'new', id: number, shape: number, slots: Encoded[]]
  /** From now on, this record holds the fields that a list or map has besides its items. */
  | [kind: 'annex', id: number, annex: number]
  /** A long string is sent once. It is `tail`, after the earlier long string `base` if it has one. */
  | [kind: 'string', id: number, base: number | null, tail: string]
  /** Every change to an object is a splice of its slots. A write that changes nothing is not sent. */
  | [kind: 'write', id: number, start: number, removed: number, slots: Encoded[]];

/** Part of the step whose event comes next: the items that it picked, or what a turtle did. */
export type UsageEvent = [kind: 'access', row: AccessRow] | [kind: 'stroke', ...StrokeRow];

export type EngineEvent =
  | StepEvent
  | HeapEvent
  | UsageEvent
  | [kind: 'syntax', syntax: Syntax]
  | [kind: 'notation', notation: Notation]
  /** The part of its line that the step whose event comes next is. */
  | [kind: 'span', ...Span]
  /** Written to standard error, by the step whose event comes next. */
  | [kind: 'stderr', text: string]
  /** The program asked for its input, which was this. */
  | [kind: 'input', text: string]
  | [kind: 'end', ending: Ending];

/** What a program can get from outside. */
export interface Surroundings {
  /** All of standard input. It may wait for a pipe, so it is called once, when the program asks. */
  readInput(): string;
  /** The folder of the program's file, where there is one: only under Node. */
  readonly folder?: string;
}

/** A language's real engine, started and ready. It runs in a worker, which a watchdog may end. */
export interface Engine {
  /**
   * Runs a program, and reports it in batches, each the JSON of an array of events. The first event
   * is the notation, the next calls the top level, and the last is `end`. Tells whether the engine
   * can run another program.
   * Throws a `Refusal` for a program that cannot be run or traced.
   */
  run(
    source: ProgramSource,
    report: (batch: string) => void,
    surroundings: Surroundings,
  ): boolean | Promise<boolean>;
}
