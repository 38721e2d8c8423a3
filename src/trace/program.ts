export const PROGRAM_LANGUAGES = ['python', 'javascript', 'typescript'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

/** What the user says a list of moves is about, as typed. What is left out is read from the list. */
export interface Corrections {
  readonly disks?: string;
  readonly from?: string;
  readonly to?: string;
}

/** A user's program. Its trace's sites are its line numbers, and its root is its top level. */
export interface ProgramSource {
  readonly kind: 'program';
  /** `text` is a pasted list of moves, which stands as its own code. */
  readonly language: ProgramLanguage | 'text';
  readonly code: string;
  /** What it is given as standard input. */
  readonly input: string;
  readonly corrections?: Corrections;
}
