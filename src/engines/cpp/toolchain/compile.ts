import { Refusal } from '../../../trace/refusal';
import type { Tokens } from '../source/tokens';
import { ASSEMBLE, COMPILE, HEADER_FILE, linkWith, PROGRAM_FILE, type Dialect } from './commands';
import { withoutRenaming, type Draft } from './draft';
import type { Files, Llvm } from './llvm';

export interface Toolchain {
  readonly llvm: Llvm;
  readonly header: Uint8Array;
  /** The paths of our runtime's object files. */
  readonly runtime: readonly string[];
}

interface Diagnostic {
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

const AMBIGUOUS = /^reference to '(\w+)' is ambiguous/;
const TAKEN =
  /^(?:redefinition of|conflicting types for|static declaration of|functions that differ).*?(?:'(\w+)'|$)/;
const OWN_PLACE = new RegExp(
  String.raw`^(?:In file included from )?${PROGRAM_FILE}:(\d+):(\d*)`,
  'm',
);

/** Each error with its notes. One in a library's template is placed where the program used that. */
function errorsIn(report: string, draft: Draft): (Diagnostic & { notes: string })[] {
  const errors = report.split(/^(?=\S+ (?:fatal )?error: )/m);
  return errors.flatMap((notes, index) => {
    const message = /^\S+ (?:fatal )?error: (.*)/.exec(notes)?.[1];
    if (message === undefined) return [];
    const [, line = 1, bytes] =
      OWN_PLACE.exec(notes) ?? OWN_PLACE.exec(errors[index - 1] ?? '') ?? [];
    const column = draft.columnOf(Number(line), Number(bytes || 1));
    return { message, notes, line: Number(line), column };
  });
}

/** Tells whether any error was one that g++ would not give, and that the draft now avoids. */
function amend(errors: ReturnType<typeof errorsIn>, draft: Draft): boolean {
  const avoided = errors.filter(({ message, notes, line, column }) => {
    if (message.startsWith('variable-sized object may not be init')) return draft.unzero(line);
    if (!/^\/usr\/.* note: /m.test(notes)) return false;
    const [ambiguous, taken] = [AMBIGUOUS.exec(message)?.[1], TAKEN.exec(message)?.[1]];
    if (ambiguous) return draft.qualify(ambiguous, line, column) || draft.rename(ambiguous);
    return taken !== undefined && draft.rename(taken);
  });
  return avoided.length > 0;
}

/** A program's LLVM assembly, with its debugging information. */
export async function compile(
  { llvm, header }: Toolchain,
  draft: Draft,
  dialect: Dialect,
): Promise<string> {
  for (;;) {
    const files: Files = { [PROGRAM_FILE]: draft.text, [HEADER_FILE]: header };
    const { succeeded, output, errors: report } = await llvm(COMPILE[dialect], files);
    if (succeeded) return new TextDecoder().decode(output);
    const errors = errorsIn(report, draft);
    if (!errors[0]) throw new Error(report);
    const { line, column, message } = errors[0];
    if (!amend(errors, draft))
      throw new Refusal({ code: 'syntax-error', line, column, message: readable(message) });
  }
}

const readable = (text: string): string => withoutRenaming(text).replaceAll('std::__2::', 'std::');

/** Nothing, if the globals alone pass the limit. */
export async function link(
  { llvm, runtime }: Toolchain,
  assembly: string,
  tokens: Tokens,
): Promise<Uint8Array | undefined> {
  const object = await llvm(ASSEMBLE, { [PROGRAM_FILE]: assembly });
  if (!object.succeeded) throw new Error(object.errors);
  const { succeeded, output, errors } = await llvm(linkWith(runtime), {
    [PROGRAM_FILE]: object.output,
  });
  if (succeeded) return output;
  if (errors.includes('maximum memory too small')) return undefined;
  const missing = /undefined symbol: (.*)/.exec(errors)?.[1];
  if (missing === undefined) throw new Error(errors);
  const name = readable(missing).replace(/\(.*/, '');
  const word = name.replace(/.*[: ]/, '');
  throw new Refusal({
    code: 'link-error',
    name,
    line: tokens.all.findLast(({ text }) => text === word)?.line,
  });
}
