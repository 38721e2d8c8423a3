/** A program's text, for what a trace does not tell: where a result goes, and what a test compares. */
export interface Code {
  /** With comments and the insides of strings blanked. */
  readonly lines: readonly string[];
  /** What a function without a `return` gives, in a language where that is a value. */
  readonly nothing?: string;
}

export const NAME = String.raw`[\p{ID_Start}_$][\p{ID_Continue}$]*`;

export const lineIn = ({ lines }: Code, line: number): string => lines[line - 1] ?? '';

/** Where a function ends, going by indentation. If nothing is indented under its head, the program's end stands in. */
export function lastLineUnder({ lines }: Code, head: number): number {
  const indents = lines.map((text) => (/^\s*\{?\s*$/.test(text) ? Infinity : text.search(/\S/)));
  const next = indents.findIndex((indent, at) => at >= head && indent <= (indents[head - 1] ?? 0));
  return next > head ? next : lines.length;
}

/** The variables and functions that a text names, without the fields after a dot. */
export function namesIn(text: string): string[] {
  return text.match(new RegExp(String.raw`(?<![.\p{ID_Continue}$])${NAME}`, 'gu')) ?? [];
}
