#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { Refusal } from '../trace/refusal';
import { addAt } from './commands/at';
import { addCheck } from './commands/check';
import { addCount } from './commands/count';
import { addDiagnose } from './commands/diagnose';
import { addExport } from './commands/export';
import { addListing } from './commands/listing';
import { addMoves } from './commands/moves';
import { addServe } from './commands/serve';
import { addTrace } from './commands/trace';
import { examples } from './help';
import { explainIn, type WordingText } from './language';
import { BAD_USAGE, CommandError, tell } from './messages';

const COMMANDS = [
  addServe,
  addCount,
  addMoves,
  addAt,
  addListing,
  addExport,
  addCheck,
  addTrace,
  addDiagnose,
];
const OWN_OPTIONS = ['-h', '--help', '-V', '--version'];

/** Commander's own default command would take a misspelt command for an argument of `serve`. */
function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  const serves = first === undefined || (first.startsWith('-') && !OWN_OPTIONS.includes(first));
  return serves ? ['serve', ...args] : args;
}

async function main(args: readonly string[]): Promise<void> {
  let language: string | undefined;
  const program = new Command('impera')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => tell(text.replace(/^error: /, '')) })
    .hook('preAction', (_program, command) => {
      language = command.opts<WordingText>().lang;
    })
    .addHelpText(
      'after',
      examples('', 'moves 3', 'at 64 --move 1000000', 'export 4 -o tree.svg', 'help export'),
    );
  for (const add of COMMANDS) add(program);

  try {
    await program.parseAsync(withDefaultCommand(args), { from: 'user' });
  } catch (error) {
    if (error instanceof Refusal) tell(await explainIn(language, error.problem));
    else if (error instanceof CommandError) tell(error.message);
    // Left uncaught, it would end with status 1, which says that the user's program is wrong.
    else if (!(error instanceof CommanderError)) tell(`Impera itself failed: ${String(error)}`);
    // Commander also throws after printing the help or the version.
    else if (error.exitCode === 0) return;
    process.exitCode = BAD_USAGE;
  }
}

// Left alone, the heap grows to several times what a large trace needs before it is collected.
setFlagsFromString('--heap-growing-percent=25');

// A failed write is dealt with where it was made; unheard, its event would print a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

void main(process.argv.slice(2));
