import type { Passing } from '../../trace/model';
import type { Syntax } from '../../trace/usage';

/** It decides what a variable must hold to be shown. */
export type Role = 'parameter' | 'hoisted' | 'plain' | 'this';

/** The variables that can be read at some place in the program. */
export interface Layout {
  readonly names: readonly string[];
  readonly roles: readonly Role[];
  /** None of them can be assigned while the frame runs. */
  readonly isConstant: boolean;
}

export interface FunctionInfo {
  readonly name: string;
  readonly line: number;
  /** The variables that it starts with. */
  readonly layout: number;
  /** A class's constructor gives its caller an object, whatever it returns. */
  readonly isConstructor: boolean;
  readonly passing?: Passing;
}

/** Rare things that a program's text shows it may do, and that call for more care. */
export interface Habits {
  /** It may store where no probe can go, as `eval` does. */
  readonly hasUnprobedStores: boolean;
  readonly extendsArray: boolean;
  readonly altersDates: boolean;
  readonly altersErrors: boolean;
}

/** What the probes' numbers stand for, and what the tracer must know of the program's text. */
export interface Tables extends Habits {
  readonly functions: FunctionInfo[];
  readonly layouts: Layout[];
  /** The line of `source.call`, or 0. */
  readonly callLine: number;
  /** Some function assigns a global. */
  readonly sharesGlobals: boolean;
}

/** Gives the present values of a layout's variables. */
export type Reader = () => unknown[];

/** One variable that several frames share. A reader gives this in place of its value. */
export interface SharedVariable {
  holding(value: unknown): SharedVariable;
}

/**
 * `a[i] += 1` becomes `wrote(hold(a, i), key, object[key] += 1)`. The store is still the program's
 * own, so its order and its errors stay.
 */
export interface StoreProbes {
  object: unknown;
  key: unknown;
  hold(object: unknown, key: unknown): unknown;
  wrote<T>(object: unknown, key: unknown, result: T): T;
  /** Only code inside its class can read a private field. */
  wrotePrivate<T>(object: object, name: string, result: T, read: (object: object) => unknown): T;
  /** Stands in a pattern for a property. Setting its `value` calls `store`. */
  target(object: unknown, key: unknown, store: Store): { value: unknown };
}

export type Store = (object: unknown, key: unknown, value: unknown) => void;

/** Around the object and the key of a subscript, which has this number. */
export interface AccessProbes {
  holding(subscript: number, object: unknown): unknown;
  picking(subscript: number, key: unknown): unknown;
}

/** What an instrumented program calls. */
export interface Probes extends StoreProbes, AccessProbes {
  enter(functionIndex: number, read: Reader, receiver?: unknown, newTarget?: unknown): void;
  /** A line starts, or goes on. */
  line(line: number): void;
  /** Other variables are in scope from now on. */
  scope(layoutIndex: number, read: Reader): void;
  /** `line`, in the middle of an expression. */
  via<T>(line: number, value: T): T;
  /** A turn of a loop is over, so even the same line is a new step. */
  lap(): void;
  /** The function is about to return. Without a line, it fell off its end. */
  result<T>(line: number | undefined, value: T): T;
  /** The value of a call, which the caller does not drop. */
  used<T>(value: T): T;
  /** What a generator delegates to in place of `yield value`. */
  yieldOne(line: number, value: unknown): Iterable<unknown>;
  /** What it delegates to in place of `yield* values`. */
  yieldAll(line: number, values: Iterable<unknown>): Iterable<unknown>;
  /** A `throw` statement raises this, and does not only pass it on. */
  raise<T>(error: T): T;
  /** An exception leaves a `try` or `catch` block. */
  unwind(error: unknown): void;
  /** An exception leaves the function. */
  fail(error: unknown): void;
  leave(): void;
  /** The sum of a `+=`, whatever its types. */
  append(start: string, end: string): string;
  cell(role: Role): SharedVariable;
  /** Reads a variable whose declaration may not have run yet. */
  peek(read: () => unknown): unknown;
}

export interface Settings extends Tables {
  readonly syntax: Syntax;
  readonly topLevel: string;
  /** What stands for a string, in place of an object's id. */
  readonly aString: number;
  readonly maxAccesses: number;
  readonly maxDepth: number;
  readonly maxSteps: number;
  readonly maxOutput: number;
  readonly maxInlineString: number;
}

/** All that the code inside QuickJS can reach outside it. */
export interface Host {
  report(batch: string): void;
  /** Has the program interrupted, in a way that it cannot catch. */
  end(endingJson: string): void;
  isOutOfMemory(): boolean;
  /** Takes the JSON of a call to `Outside`, and gives that of its result. */
  ask(question: string): string;
  /** What the guest's modules get when they import it from `get-east-asian-width`. */
  eastAsianWidth(codePoint: number): number;
}

export interface Guest {
  run(program: (probes: Probes) => () => void): void;
  /** Reports the steps that are still waiting. */
  flush(): void;
}
