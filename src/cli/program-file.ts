import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { isatty } from 'node:tty';
import type { ProgramLanguage } from '../engines/languages';
import { MAX_PROGRAM_LENGTH, programSource } from '../engines/source';
import type { Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { CommandError } from './messages';
import { readText } from './read-file';
import type { Engines } from './record';

const STANDARD_INPUT = 0;

/** What a program is run with. Without `input`, it reads a pipe or redirect. */
export interface Given {
  readonly call?: string;
  readonly input?: string;
}

export interface ProgramFile {
  /** Where it finds its modules and files. */
  readonly folder: string;
  recordOn(engines: Engines): Promise<Trace<ProgramSource>>;
}

export async function readProgram(
  file: string,
  language: ProgramLanguage,
  { call, input }: Given,
): Promise<ProgramFile> {
  const code = await readText(file, (bytes) => {
    // No character takes more than four bytes.
    if (bytes > 4 * MAX_PROGRAM_LENGTH)
      throw new CommandError(`“${file}” is too large to be a program.`);
  });
  const source = programSource({ language, code, input: input ?? '', call });
  const folder = dirname(realpathSync(file));
  const readsPipe = input === undefined && !isatty(STANDARD_INPUT);
  return {
    folder,
    async recordOn(engines) {
      const trace = await engines
        .record(source, { folder, readsPipe })
        .catch(async (error: unknown) => {
          throw (await import('./misprints')).withMisprints(error, source.code, language);
        });
      if (!trace) throw new CommandError('Stopped before the program began.');
      return trace;
    },
  };
}
