/** A number, or any other value as the text that shows it. */
export type Value = number | string;
export type Variables = Readonly<Record<string, Value>>;
/** The variables that a step changed; `null` marks one that ceased to exist. */
export type Changes = Readonly<Record<string, Value | null>>;

/** A source line, or a name that each listing maps to a line. */
export type Site = number | string;

/** A piece of text, or data that is worded when shown. */
export type Output = string | Variables;

export const STEP_KINDS = ['call', 'test', 'invoke', 'move', 'line', 'return'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export interface Step {
  readonly kind: StepKind;
  readonly site: Site;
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

/**
 * The record of a call. Equal calls may share one record, so a record has no place in the run:
 * a `Frame` gives it one. The body opens with a `call` step and, unless the call was cut, closes
 * with a `return` step. Only the root of an empty run has an empty body.
 */
export interface Call {
  readonly name: string;
  readonly args: Variables;
  readonly body: readonly (Step | Call)[];
  readonly end: CallEnd;
  /** What was returned or thrown. */
  readonly result?: Value;
  readonly totals: Totals;
}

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

export interface Ending {
  readonly reason: (typeof END_REASONS)[number];
  /** The program's own words, such as an exception's message. */
  readonly detail?: string;
  /** The step that raised the exception, counting from 1. */
  readonly raisedAt?: number;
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
}

/** Python's default limit: deep enough for honest recursion, shallow enough to walk by recursion. */
export const MAX_DEPTH = 1000;

export function isCall(item: Step | Call): item is Call {
  return 'body' in item;
}

/** Completes a record with the totals of its body. */
export function makeCall({ name, args, body, end, result }: Omit<Call, 'totals'>): Call {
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
  return { name, args, body, end, result, totals: { steps, calls, outputs, depth: depth + 1 } };
}

/** The name of the call that stands for a program's top level. */
export const TOP_LEVEL = '<main>';

/** A call as a programmer writes it: `hanoi(3, A, C, B)`. */
export function callText(call: Pick<Call, 'name' | 'args'>): string {
  if (call.name === TOP_LEVEL) return call.name;
  return `${call.name}(${Object.values(call.args).join(', ')})`;
}

/** A program's string without its quotes. Any other value is as it is written. */
export function unquoted(value: Value): string {
  return String(value).replace(/^(['"])(.*)\1$/, '$2');
}
