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
