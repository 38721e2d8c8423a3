// Just enough of LLVM's assembly language, as clang writes it without optimising.

const NAME = String.raw`(?:[\w.$-]+|"[^"]*")`;
const REGISTER = `%${NAME}`;
const RESULT = new RegExp(`^  (${REGISTER}) = `);
const ACCESSED = new RegExp(String.raw`^  (?:\S+ = load|store) .*, ptr (${REGISTER}), align`);
const CALLEE = new RegExp(String.raw`^  (?:\S+ = )?(?:call|invoke) [^@]*?(@${NAME})\(`);
const ELEMENT =
  /^ {2}\S+ = getelementptr (?:inbounds |nuw )*(.+?), ptr (.+?)(, i32 0)?, i32 ([^,\s)]+)(?:, !|$)/;

export const SYMBOL = new RegExp(`@${NAME}`);
export const REGISTERS = new RegExp(REGISTER, 'g');

export const resultOf = (line: string): string | undefined => RESULT.exec(line)?.[1];
export const operationOf = (line: string): string => /^ {2}(?:\S+ = )?(\w+)/.exec(line)?.[1] ?? '';
export const labelOf = (line: string): string | undefined => /^([\w.$-]+):/.exec(line)?.[1];
export const calleeOf = (line: string): string | undefined => CALLEE.exec(line)?.[1];
/** The register through which a load or a store goes. */
export const accessedBy = (line: string): string | undefined => ACCESSED.exec(line)?.[1];

/** Where the bracket at `open` closes. */
export function closingOf(text: string, open: number): number {
  let depth = 0;
  for (const { 0: mark, index } of text.slice(open).matchAll(/"[^"]*"|[([{<>}\])]/g)) {
    if ('([{<'.includes(mark)) depth++;
    else if (mark.length === 1 && --depth === 0) return open + index;
  }
  return text.length;
}

/** The arguments of a direct call, each with its type and attributes. */
export function argumentsOf(line: string): string[] {
  const open = (CALLEE.exec(line)?.[0].length ?? 1) - 1;
  const [list, found] = [line.slice(open + 1, closingOf(line, open)), ['']];
  for (let at = 0; at < list.length; at++) {
    const end = list[at] === '(' ? closingOf(list, at) : at;
    if (list[at] === ',') found.push('');
    else found[found.length - 1] += list.slice(at, end + 1);
    at = end;
  }
  return found.map((argument) => argument.trim());
}

/** An argument without its attributes. */
export function bare(argument: string): string {
  const value = /getelementptr.*|[%@].*|\S+$/.exec(argument)?.[0];
  return `${argument.slice(0, argument.indexOf(' '))} ${value}`;
}

/** An address worked out from another. With `isInner`, it is in the array or record at `base`. */
export interface Element {
  readonly type: string;
  readonly base: string;
  readonly index: string;
  readonly isInner: boolean;
}

export function elementIn(line: string): Element | undefined {
  const [, type, base = '', inner, index = ''] = ELEMENT.exec(line) ?? [];
  return type === undefined ? undefined : { type, base, index, isInner: inner !== undefined };
}

/** How many pairs of brackets an array of a type takes. */
export const rankOf = (type: string): number =>
  /^(\[\d+ x )*/.exec(type)?.[0].match(/\[/g)?.length ?? 0;

/** The tracer's functions, with their parameters. */
export const PROBES = {
  global: 'i32, ptr',
  literal: 'ptr, i32',
  enter: 'i32, ptr, ptr',
  declare: 'i32, ptr',
  at: 'i32',
  lap: '',
  want: '',
  leave: 'i32, ptr',
  resume: 'ptr',
  retire: 'ptr',
  restore: 'ptr',
  follow: 'i32, ptr',
  pick: 'i32, ptr, ptr, ptr',
  fail: 'i32, i32, i32',
};

export const probe = (name: keyof typeof PROBES, ...given: string[]): string =>
  `  call void @impera.${name}(${given.join(', ')})`;
