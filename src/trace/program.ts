export const PROGRAM_LANGUAGES = ['python', 'javascript', 'typescript'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

/** A user's program. Its trace's sites are its line numbers, and its root is its top level. */
export interface ProgramSource {
  readonly kind: 'program';
  readonly language: ProgramLanguage;
  readonly code: string;
  /** What it is given as standard input. */
  readonly input: string;
}
