/** What the user writes. */
export interface Program {
  readonly language: string;
  readonly code: string;
  /** What it is given as standard input. */
  readonly input: string;
}

/** A program that has run. Its trace's sites are its line numbers, and its root is its top level. */
export interface ProgramSource extends Program {
  readonly kind: 'program';
}
