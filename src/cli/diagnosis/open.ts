import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { languageOfFile } from '../../engines/languages';
import { openSavedTrace } from '../../formats/open';
import { openTrace } from '../../subjects/opening';
import type { Run } from '../../subjects/run';
import { Refusal } from '../../trace/refusal';
import { PROGRAM_ENDINGS } from '../help';
import { CommandError } from '../messages';
import { readProgram, type Given } from '../program-file';
import { readText } from '../read-file';
import type { Engines } from '../record';

export interface Opened {
  readonly run: Run;
  /** It was recorded earlier, with a call and an input of its own. */
  readonly isSaved: boolean;
  readonly folder: string;
}

async function openSaved(file: string): Promise<Run> {
  try {
    return openSavedTrace(await readText(file));
  } catch (error) {
    if (!(error instanceof Refusal) || error.problem.code !== 'trace-foreign') throw error;
    throw new CommandError(
      `“${file}” is neither a ${PROGRAM_ENDINGS} program nor a saved trace. Give a list of moves to “impera check”.`,
    );
  }
}

/** Runs a program, or opens a saved trace. */
export async function openFile(file: string, given: Given, engines: Engines): Promise<Opened> {
  const language = languageOfFile(file);
  if (!language) {
    const run = await openSaved(file);
    return { run, isSaved: true, folder: dirname(realpathSync(file)) };
  }
  const program = await readProgram(file, language, given);
  return {
    run: openTrace(await program.recordOn(engines)),
    isSaved: false,
    folder: program.folder,
  };
}
