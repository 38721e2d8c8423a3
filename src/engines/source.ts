import type { Program, ProgramSource } from '../trace/program';
import { Refusal } from '../trace/refusal';

declare module '../trace/refusal' {
  interface Problems {
    'program-too-long': { limit: number };
  }
}

/** In characters: some 5,000 lines, far past any exercise, and still quick to instrument and store. */
export const MAX_PROGRAM_LENGTH = 200_000;

/** A program as it is run and stored. Line ends are made plain, so that all agree on its lines. */
export function programSource({ language, code, input }: Program): ProgramSource {
  if (code.length > MAX_PROGRAM_LENGTH)
    throw new Refusal({ code: 'program-too-long', limit: MAX_PROGRAM_LENGTH });
  const plain = (text: string): string => text.replace(/\r\n?/g, '\n');
  return { kind: 'program', language, code: plain(code), input: plain(input) };
}
