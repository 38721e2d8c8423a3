import type { ProgramLanguage, ProgramSource } from '../trace/program';
import { Refusal } from '../trace/refusal';

declare module '../trace/refusal' {
  interface Problems {
    'program-too-long': { limit: number };
  }
}

/** In characters: some 5,000 lines, far past any exercise, and still quick to instrument and store. */
export const MAX_PROGRAM_LENGTH = 200_000;

const ENDINGS: Record<string, ProgramLanguage> = {
  py: 'python',
  js: 'javascript',
  mjs: 'javascript',
  cjs: 'javascript',
  ts: 'typescript',
};

export function languageOfFile(name: string): ProgramLanguage | undefined {
  return Object.entries(ENDINGS).find(([ending]) => name.toLowerCase().endsWith(`.${ending}`))?.[1];
}

/** A program as it is run and stored. Line ends are made plain, so that all agree on its lines. */
export function programSource(
  language: ProgramLanguage,
  code: string,
  input: string,
): ProgramSource {
  if (code.length > MAX_PROGRAM_LENGTH)
    throw new Refusal({ code: 'program-too-long', limit: MAX_PROGRAM_LENGTH });
  const plain = (text: string): string => text.replace(/\r\n?/g, '\n');
  return { kind: 'program', language, code: plain(code), input: plain(input) };
}
