import type { Command } from 'commander';
import { printListing } from '../../hanoi/listings';
import { CODE_LANGUAGES } from '../../hanoi/listings/listing';
import { readSetup } from '../../hanoi/setup';
import { readChoice } from '../../trace/names';
import { examples } from '../help';
import { addSolverOptions, type SolverText } from '../input';
import { print } from '../output';

async function printProgram(options: SolverText & { readonly code: string }): Promise<void> {
  const language = readChoice('code', options.code, CODE_LANGUAGES);
  await print([printListing(readSetup(options), language).text]);
}

export function addListing(program: Command): void {
  const command = program
    .command('listing')
    .description('print the solver as a complete program')
    .requiredOption('--code <language>', CODE_LANGUAGES.join(', '))
    .addHelpText(
      'after',
      examples('listing --code python', 'listing --code cpp --variant zero --order from,aux,to'),
    )
    .action(printProgram);
  addSolverOptions(command);
}
