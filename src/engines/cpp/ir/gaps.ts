// A gap lies after each array, so that the address just past its end is no other variable's.
import { closingOf } from './assembly';

const GAP = '[16 x i8]';

/** Any other instruction stays as it is. */
export function localWithGap(line: string): string {
  const [, register, item, count] = /^ {2}(%\S+) = alloca (.+), i32 (%\S+), /.exec(line) ?? [];
  if (!register) return line.replace(/ = alloca (\[.*\]), /, ` = alloca { $1, ${GAP} }, `);
  const longer = `${register}.longer`;
  return `  ${longer} = add i32 ${count}, 1\n  ${register} = alloca ${item}, i32 ${longer}, align 16`;
}

export function globalWithGap(line: string): string {
  const open = /^@.*? (?:global|constant) (?=[[<])/.exec(line)?.[0].length;
  if (open === undefined) return line;
  const type = line.slice(open, closingOf(line, open) + 1);
  const [, value, rest] = /^(.*?)((?:, comdat)?, align \d+, !dbg .*)$/.exec(line.slice(open)) ?? [];
  return `${line.slice(0, open)}{ ${type}, ${GAP} } { ${value}, ${GAP} zeroinitializer }${rest}`;
}
