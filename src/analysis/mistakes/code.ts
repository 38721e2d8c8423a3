/** A program's text, for what a trace does not tell: where a result goes, and what a test compares. */
export interface Code {
  /** With comments and the insides of strings blanked. */
  readonly lines: readonly string[];
  /** What a function without a `return` gives, in a language where that is a value. */
  readonly nothing?: string;
}

export const NAME = String.raw`[\p{ID_Start}_$][\p{ID_Continue}$]*`;

export const lineIn = ({ lines }: Code, line: number): string => lines[line - 1] ?? '';

/** The variables and functions that a text names, without the fields after a dot. */
export function namesIn(text: string): string[] {
  return text.match(new RegExp(String.raw`(?<![.\p{ID_Continue}$])${NAME}`, 'gu')) ?? [];
}
