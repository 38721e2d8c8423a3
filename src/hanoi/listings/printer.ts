import type { Role, SolverSite } from '../variant';

/** A line of the recursive function. Only a line such as `End If` has no site. */
export interface Line {
  readonly text: string;
  readonly site?: SolverSite;
}

/** What differs between two programs in one language, already written in that language. */
export interface ProgramParts {
  /** The recursive function, indented to its place. */
  readonly solver: string;
  /** The statement that starts the recursion with `n` disks. */
  readonly start: string;
  /** Whether pegs are the numbers 1 to 3, not text. */
  readonly numbered: boolean;
  /** Whether every peg name is ASCII, so that the output's encoding can be left alone. */
  readonly ascii: boolean;
}

/** How one language spells a program. The skeleton decides what the program says. */
export interface Printer {
  /** What stands before every line of the function, where it is inside a class or a module. */
  readonly margin?: string;
  readonly indent: string;
  /** The parameters whose usual name is a keyword. */
  readonly renamed?: Partial<Record<Role, string>>;
  readonly quote: (text: string) => string;
  readonly operation: (operator: '=' | '>' | '-', operands: readonly string[]) => string;
  readonly call: (name: 'hanoi' | 'move', args: readonly string[]) => string;
  readonly signature: (pegParameters: readonly string[], numbered: boolean) => string;
  /** Puts `body`, which is already indented, under `test`, whose text is the condition. */
  readonly conditional: (test: Line, body: readonly Line[]) => Line[];
  readonly earlyReturn: string;
  /** The function's last line, with its own indentation. */
  readonly end: string;
  readonly program: (parts: ProgramParts) => string;
}

/** What every program says when its input is no number of disks. It needs no escaping. */
export const BAD_COUNT = 'The number of disks must be a whole number, 1 or more.';
