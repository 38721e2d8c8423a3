import type { SolverSite } from '../variant';

export const CODE_LANGUAGES = [
  'pseudocode',
  'cpp',
  'csharp',
  'java',
  'lisp',
  'python',
  'typescript',
  'vb',
] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export const CODE_LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  pseudocode: 'Pseudocode',
  cpp: 'C++',
  csharp: 'C#',
  java: 'Java',
  lisp: 'Common Lisp',
  python: 'Python',
  typescript: 'TypeScript',
  vb: 'Visual Basic',
};

/** A complete program. Lines count from 1. */
export interface Listing {
  readonly text: string;
  /** Each of the variant's sites has a line to itself. */
  readonly lineOf: ReadonlyMap<SolverSite, number>;
  /** The lines of the recursive function. */
  readonly functionLines: { readonly first: number; readonly last: number };
  /** For `n` and each peg parameter, the offset in `text` just after its name in the signature. */
  readonly parameterEnds: ReadonlyMap<string, number>;
}
