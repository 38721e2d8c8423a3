import { statSync } from 'node:fs';
import type { Command } from 'commander';
import type { Plan } from '../../formats/format';
import { servedTracePath, writeLink } from '../../subjects/link';
import type { Trace } from '../../trace/model';
import type { ProgramSource } from '../../trace/program';
import { examples, PROGRAM_ENDINGS } from '../help';
import { cannot, CommandError, tell } from '../messages';
import type { ProgramFile } from '../program-file';

const PROGRAM_WENT_WRONG = 1;

interface TraceText {
  readonly input?: string;
  readonly call?: string;
  readonly output?: string;
  readonly open?: boolean;
}

function checkSpared(file: string, output: string): void {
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
}

/** Ctrl-C is the Stop button: it keeps the trace so far. */
async function record(program: ProgramFile): Promise<Trace<ProgramSource>> {
  const engines = new (await import('../record')).Engines();
  const stop = (): void => engines.stop();
  process.once('SIGINT', stop);
  try {
    return await program.recordOn(engines);
  } finally {
    process.off('SIGINT', stop);
    engines.close();
  }
}

async function show(plan: Plan): Promise<void> {
  // Others on this machine can reach the server, but cannot guess the name.
  const name = crypto.randomUUID();
  const served = { path: servedTracePath(name), chunks: () => plan.chunks() };
  const app = await (await import('../server')).serveApp(undefined, served);
  const address = app + writeLink({ trace: name });
  tell(`Until you press Ctrl-C, the trace is at ${address}`);
  (await import('../browser')).openBrowser(address);
}

async function trace(file: string, { input, call, output, open }: TraceText): Promise<void> {
  if (output === undefined && !open) {
    throw new CommandError('Give -o FILE to save the trace, or --open to see it in the browser.');
  }
  const { languageOfFile } = await import('../../engines/languages');
  const language = languageOfFile(file);
  if (!language) {
    throw new CommandError(
      `“${file}” is not a ${PROGRAM_ENDINGS} program. If it solves Hanoi in another language, give what it prints to “impera check”.`,
    );
  }
  const { checkWritable, save } = await import('../save');
  if (output !== undefined) {
    checkWritable(output);
    checkSpared(file, output);
  }
  const { readProgram } = await import('../program-file');
  const recorded = await record(await readProgram(file, language, { call, input }));
  const { endingNote, NO_INPUT_NOTE, replayOutput } = await import('../trace-report');
  const isMidLine = await replayOutput(recorded);
  const plan = (await import('../../formats/trace')).planTrace(recorded);
  if (output !== undefined) await save(output, plan.chunks());
  const lacksInput = recorded.ending.lackedInput && input === undefined;
  const notes = [endingNote(recorded, language) ?? [], lacksInput ? NO_INPUT_NOTE : []].flat();
  if (isMidLine && (notes.length > 0 || open)) process.stderr.write('\n');
  notes.forEach(tell);
  if (recorded.ending.reason !== 'finished') process.exitCode = PROGRAM_WENT_WRONG;
  if (open) await show(plan);
}

export function addTrace(program: Command): void {
  program
    .command('trace')
    .description('record a program of your own; Python and Java run with your own rights')
    .argument('<PROGRAM>', `a ${PROGRAM_ENDINGS} file`)
    .option(
      '--call <expression>',
      'what to call, such as f(7), after the top level or in place of main',
    )
    .option('--input <text>', 'its standard input (default: a pipe or redirect, if it asks)')
    .option('-o, --output <file>', 'the saved trace to write')
    .option('--open', 'show the trace in the browser, until Ctrl-C')
    .addHelpText(
      'after',
      examples(
        'trace hanoi.py --input 3 -o hanoi.impera.json',
        'trace fib.js --call "fib(7)" --open',
        'trace Main.java --open',
      ),
    )
    .action(trace);
}
