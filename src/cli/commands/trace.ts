import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { printedBy } from '../../trace/printed';
import { MAX_PROGRAM_LENGTH, programSource } from '../../engines/source';
import { examples } from '../help';
import { cannot, CommandError, tell } from '../messages';
import { print } from '../output';

const PROGRAM_WENT_WRONG = 1;

async function readProgram(file: string, output: string): Promise<string> {
  try {
    const { dev, ino } = statSync(file);
    const old = statSync(output, { throwIfNoEntry: false });
    if (old?.dev === dev && old.ino === ino) {
      throw new CommandError(
        `The trace would replace the program “${file}”. Give -o another name.`,
      );
    }
  } catch (error) {
    throw cannot(`read “${file}”`, error);
  }
  return (await import('../read-file')).readText(file, (bytes) => {
    // No character takes more than four bytes.
    if (bytes > 4 * MAX_PROGRAM_LENGTH)
      throw new CommandError(`“${file}” is too large to be a program.`);
  });
}

async function trace(
  file: string,
  { input, output }: { input?: string; output: string },
): Promise<void> {
  const { languageOfFile, LANGUAGES } = await import('../../engines/languages');
  const language = languageOfFile(file);
  if (!language) {
    throw new CommandError(
      `“${file}” is not a .py, .js or .ts program. For another language, give what it prints to “impera check”.`,
    );
  }
  const { checkWritable, save } = await import('../save');
  checkWritable(output);
  const source = programSource({
    language,
    code: await readProgram(file, output),
    input: input ?? '',
  });
  const recorded = await (await import('../record')).record(source, LANGUAGES[language].engine);
  if (!recorded) throw new CommandError('Stopped before the program began.');
  const { planTrace } = await import('../../formats/trace');
  await print([printedBy(recorded).text]);
  await save(output, planTrace(recorded).chunks());
  const { failureNote, inputNote } = await import('../trace-report');
  const failure = failureNote(recorded);
  for (const note of [failure, input === undefined && inputNote(recorded)]) if (note) tell(note);
  if (failure) process.exitCode = PROGRAM_WENT_WRONG;
}

export function addTrace(program: Command): void {
  program
    .command('trace')
    .description('record a program of your own; Python runs with your own rights')
    .argument('<PROGRAM>', 'a .py, .js or .ts file')
    .option('--input <text>', 'its standard input; a pipe is not read')
    .requiredOption('-o, --output <file>', 'the saved trace to write')
    .addHelpText(
      'after',
      examples('trace hanoi.py --input 3 -o hanoi.impera.json', 'trace fib.js -o fib.impera.json'),
    )
    .action(trace);
}
