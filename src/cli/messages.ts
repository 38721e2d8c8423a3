import { getSystemErrorMap } from 'node:util';

/** The exit status for bad usage, and for input or output that cannot be used. */
export const BAD_USAGE = 2;

/** A failure that only the command line has, and so is worded in English only. */
export class CommandError extends Error {}

/** Prints one line on standard error, whatever a file's name or an option's value holds. */
export function tell(message: string): void {
  process.stderr.write(`impera: ${message.trim().replace(/\p{Cc}+/gu, ' ')}\n`);
}

/** A user's text may hold characters that a terminal would obey. */
export const harmless = (line: string): string => line.replace(/\t/g, ' ').replace(/\p{Cc}/gu, '�');

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Words an error of the operating system. Any other error is given back as it is. */
export function cannot(action: string, error: unknown): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? errorCode(error);
  return new CommandError(`Cannot ${action}: ${reason}.`);
}
