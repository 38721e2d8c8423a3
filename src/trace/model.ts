import type { Heap } from './heap';
import type { Usage } from './usage';
import type { Plain, Value } from './values';

export type Variables = Readonly<Record<string, Value>>;
/** The variables that a step changed; `null` marks one that ceased to exist. */
export type Changes = Readonly<Record<string, Value | null>>;

/** A source line, or a name that each listing maps to a line. */
export type Site = number | string;

/** A piece of text, or data that is worded when shown. */
export type Output = string | Readonly<Record<string, Plain>>;

export const STEP_KINDS = ['call', 'test', 'invoke', 'move', 'line', 'return'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** A part of a line, in UTF-16 columns from 0. `to` is past its end. */
export type Span = readonly [from: number, to: number];

export interface Step {
  readonly kind: StepKind;
  readonly site: Site;
  /** Where it is on a long line that holds several statements. */
  readonly span?: Span;
  readonly output?: Output;
  /** What it wrote to standard error, which is no output. */
  readonly stderr?: string;
  readonly locals?: Changes;
  readonly globals?: Changes;
}

/** What a call holds, its sub-calls included. */
export interface Totals {
  readonly steps: bigint;
  readonly calls: bigint;
  readonly outputs: bigint;
  /** The most frames on the stack at once, counting this call's own. */
  readonly depth: number;
}

export type CallEnd = 'returned' | 'threw' | 'cut';

/** A generator goes on from where it yielded; a cache gives a result without running anything. */
export const TRAITS = ['resumed', 'remembered'] as const;
export type Trait = (typeof TRAITS)[number];

/** A parameter is given by its name, or takes several arguments, which are its items. */
export const PASSINGS = ['named', 'spread'] as const;
export type Passing = Readonly<Record<string, (typeof PASSINGS)[number]>>;

/** What a reference parameter is: `x`, `a[3]` or `r->left` of the frame at a depth. 0 is the globals. */
export type Alias = readonly [name: string, depth: number];
export type Aliases = Readonly<Record<string, Alias>>;

/** What is known of a call when it begins. */
export interface Entry {
  readonly name: string;
  readonly args: Variables;
  /** A program's record has one place in its run: this step, at which its arguments are read. */
  readonly entered?: number;
  /** Which of its first variables is the object of a method. */
  readonly receiver?: string;
  readonly trait?: Trait;
  /** For the parameters that are not simply one argument in its place. */
  readonly passing?: Passing;
  /** By the parameter's name. */
  readonly aliases?: Aliases;
}

/**
 * The record of a call. Equal calls may share one record, so a record has no place in the run:
 * a `Frame` gives it one. The body opens with a `call` step and, unless the call was cut, closes
 * with a `return` step. Only the root of an empty run has an empty body.
 */
export interface Call extends Entry {
  readonly body: readonly (Step | Call)[];
  readonly end: CallEnd;
  /** What was returned, yielded or thrown. */
  readonly result?: Value;
  /** It is a generator's, which returned only for now. */
  readonly yielded?: boolean;
  readonly totals: Totals;
}

export type Exit = Pick<Call, 'end' | 'result' | 'yielded'>;

export const END_REASONS = [
  'finished',
  'exception',
  'depth-limit',
  'step-limit',
  'output-limit',
  'time-limit',
  'memory-limit',
  'size-limit',
  'stopped',
  'crashed',
] as const;

export const FAULT_KINDS = [
  'null-pointer',
  'out-of-bounds',
  'overflow',
  'division-by-zero',
  'missing-return',
  'array-size',
  'empty-container',
  'unset-pointer',
  'freed',
  'bad-address',
  'read-only',
  'stack-overflow',
  'aborted',
] as const;

/** What a program did that its language gives no meaning to. No handler can catch it. */
export interface Fault {
  readonly kind: (typeof FAULT_KINDS)[number];
  readonly index?: number;
  /** In items, of the array that was indexed or declared. */
  readonly size?: number;
}

export interface Ending {
  readonly reason: (typeof END_REASONS)[number];
  /** The program's own words, such as an exception's message. */
  readonly detail?: string;
  /** The step that raised the exception, counting from 1. */
  readonly raisedAt?: number;
  /** With it, the reason `exception` stands for this, and the open calls are cut. */
  readonly fault?: Fault;
  /** The depth was limited by the engine's own stack, and not by the language or by Impera. */
  readonly outOfStack?: boolean;
  /** The program asked for input, and there was none. */
  readonly lackedInput?: boolean;
}

/** An immutable run. `Source` says what ran, which is no concern of this folder. */
export interface Trace<Source = unknown> {
  readonly source: Source;
  readonly root: Call;
  readonly ending: Ending;
  /** Only a program has objects. */
  readonly heap?: Heap;
  readonly usage?: Usage;
}

/** Where the solver is cut: Python's default limit. */
export const MAX_DEPTH = 1000;

export function isCall(item: Step | Call): item is Call {
  return 'body' in item;
}

/** Completes a record with the totals of its body. */
export function makeCall(
  { name, args, entered, receiver, trait, passing, aliases }: Entry,
  body: Call['body'],
  { end, result, yielded }: Exit,
): Call {
  let steps = 0n;
  let calls = body.length > 0 ? 1n : 0n;
  let outputs = 0n;
  let depth = 0;
  // Own steps are counted apart, because adding numbers is much cheaper than adding bigints.
  let ownSteps = 0;
  let ownOutputs = 0;
  for (const item of body) {
    if (isCall(item)) {
      steps += item.totals.steps;
      calls += item.totals.calls;
      outputs += item.totals.outputs;
      depth = Math.max(depth, item.totals.depth);
    } else {
      ownSteps++;
      if (item.output !== undefined) ownOutputs++;
    }
  }
  steps += BigInt(ownSteps);
  outputs += BigInt(ownOutputs);
  const totals = { steps, calls, outputs, depth: depth + 1 };
  return {
    name,
    args,
    entered,
    receiver,
    trait,
    passing,
    aliases,
    body,
    end,
    result,
    yielded,
    totals,
  };
}

/** The name of the call that stands for a program's top level. */
export const TOP_LEVEL = '<main>';
