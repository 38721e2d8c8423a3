/** What the user writes. */
export interface Program {
  readonly language: string;
  readonly code: string;
  /** What it is given as standard input. */
  readonly input: string;
  /** An expression on one line. It runs after the top level, whose result its value becomes. */
  readonly call?: string;
}

/** A program that has run. Its trace's sites are its line numbers, and its root is its top level. */
export interface ProgramSource extends Program {
  readonly kind: 'program';
}

/** The text that a trace's sites are lines of. The call, if there is one, is its last line. */
export function codeWithCall({ code, call }: Program): string {
  return call ? `${code}${code.endsWith('\n') ? '' : '\n'}\n${call}` : code;
}

/** The line of `codeWithCall` that is the call, if there is one. */
export function callLineOf(program: Program): number | undefined {
  return program.call ? codeWithCall(program).split('\n').length : undefined;
}
