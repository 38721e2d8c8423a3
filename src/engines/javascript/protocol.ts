/** The variables that can be read at some place in the program. */
export interface Layout {
  readonly names: readonly string[];
  /** Those that exist before they are given a value, and are left out until then. */
  readonly hoisted: readonly string[];
  /** None of them is ever assigned again, so only an object among them can change. */
  readonly isConstant: boolean;
}

export interface FunctionInfo {
  readonly name: string;
  readonly line: number;
  readonly parameters: Layout;
}

/** What the probes' numbers stand for. */
export interface Tables {
  readonly functions: FunctionInfo[];
  readonly layouts: Layout[];
}

/** Gives the present values of a layout's variables. */
export type Reader = () => unknown[];

/** What an instrumented program calls. */
export interface Probes {
  enter(functionIndex: number, read: Reader): void;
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
  fail(error: unknown): void;
  leave(): void;
}

export interface Settings extends Tables {
  readonly topLevel: string;
  readonly maxDepth: number;
  readonly maxSteps: number;
  readonly maxOutput: number;
  readonly maxValueLength: number;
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
