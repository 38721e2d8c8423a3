import type { Setup } from '../setup';
import type { Role } from '../variant';
import { cpp } from './cpp';
import { csharp } from './csharp';
import { java } from './java';
import { lisp } from './lisp';
import type { CodeLanguage, Listing } from './listing';
import type { Printer } from './printer';
import { pseudocode } from './pseudocode';
import { python } from './python';
import { printWith } from './skeleton';
import { typescript } from './typescript';
import { vb } from './vb';

const PRINTERS: Record<CodeLanguage, Printer> = {
  pseudocode,
  cpp,
  csharp,
  java,
  lisp,
  python,
  typescript,
  vb,
};

/** What a parameter is called in the languages in which its name is a keyword. */
export function aliasesOf(role: Role): string[] {
  return Object.values(PRINTERS).flatMap(({ renamed }) => renamed?.[role] ?? []);
}

/** The setup's solver as a complete program, which reads its number of disks when it runs. */
export function printListing(setup: Setup, language: CodeLanguage): Listing {
  return printWith(PRINTERS[language], setup);
}
