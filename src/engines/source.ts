import type { Program, ProgramSource } from '../trace/program';
import { Refusal } from '../trace/refusal';

declare module '../trace/refusal' {
  interface Problems {
    'program-too-long': { limit: number };
  }
}

/** In characters: some 5,000 lines, far past any exercise, and still quick to instrument and store. */
export const MAX_PROGRAM_LENGTH = 200_000;

/** With plain line ends, all agree on a text's lines. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** A call as it is run, on one line. */
export const callLine = (call = ''): string => call.replace(/[\r\n\u2028\u2029]+/g, ' ').trim();

/** A program as it is run and stored. */
export function programSource({ language, code, input, call = '' }: Program): ProgramSource {
  if (code.length + call.length > MAX_PROGRAM_LENGTH)
    throw new Refusal({ code: 'program-too-long', limit: MAX_PROGRAM_LENGTH });
  const line = callLine(call);
  return {
    kind: 'program',
    language,
    code: withPlainLineEnds(code),
    input: withPlainLineEnds(input),
    ...(line && { call: line }),
  };
}
