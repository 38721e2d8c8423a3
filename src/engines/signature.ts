/** A function of a program, as far as its text shows without a parser. */
export interface Signature {
  readonly name: string;
  readonly body: string;
  /** How the top level would call it. One that is inside another has no such way. */
  readonly call?: OfferedCall;
}

/** A call in which the names of `parameters` stand where the user has yet to put values. */
export interface OfferedCall {
  readonly text: string;
  readonly parameters: readonly string[];
}

export const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;

/** For each opening bracket, the index of the one that closes it, or the text's length. */
export function bracketPairs(text: string): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) {
      open.push(index);
      pairs.set(index, text.length);
    } else if (open.length > 0) pairs.set(open.pop() as number, index);
  }
  return pairs;
}

/** Splits at the commas outside brackets. `<` is a bracket straight after a name, as in a type. */
export function splitParameters(list: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of list.matchAll(/=>|\b<(?![<=])|[()[\]{}>,]/g)) {
    if ('([{<'.includes(mark)) depth++;
    else if (')]}>'.includes(mark)) depth = Math.max(depth - 1, 0);
    else if (mark === ',' && depth === 0) {
      parts.push(list.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, list.slice(start)].map((part) => part.trim()).filter(Boolean);
}
