import type { Command } from 'commander';
import type { Corrections } from '../../hanoi/reading';
import { readDisks } from '../../hanoi/setup';
import { Refusal } from '../../trace/refusal';
import { examples } from '../help';
import { explainIn, readWords } from '../language';
import { BAD_USAGE, CommandError, tell } from '../messages';
import { print } from '../output';

interface CheckOptions extends Corrections {
  readonly json?: boolean;
  readonly lang?: string;
}

const WRONG_MOVES = 1;

async function checkFiles(files: readonly string[], options: CheckOptions): Promise<void> {
  const { json, lang, disks, from, to } = options;
  const words = await readWords(options);
  // A mistyped number is one complaint, not one for each file.
  if (disks !== undefined) readDisks(disks);
  const { openChecked } = await import('../checked-file');
  const { asJson, asText, caveats, optionsFor, passes } = await import('../check-report');
  let worst = 0;
  for (const file of files) {
    try {
      const run = await openChecked(file, { disks, from, to });
      const name = files.length > 1 ? file : undefined;
      if (json) for (const caveat of caveats(run, words)) tell(`${file}: ${caveat}`);
      await print([`${json ? asJson(run, name) : asText(run, name, words)}\n`]);
      if (!passes(run)) worst = Math.max(worst, WRONG_MOVES);
    } catch (error) {
      if (error instanceof Refusal) {
        const { problem } = error;
        const fix = problem.code === 'list-ambiguous' ? optionsFor(problem.doubts) : '';
        tell(`${file}: ${await explainIn(lang, problem)} ${fix}`);
      } else if (error instanceof CommandError) tell(error.message);
      else throw error;
      worst = BAD_USAGE;
    }
  }
  process.exitCode = worst;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('judge the moves that a program printed, or a saved trace')
    .argument('<FILE...>', 'a move list or a saved trace; - is standard input')
    .option('--disks <N>', 'the number of disks (default: read from the moves)')
    .option('--from <peg>', 'the start (default: read from the moves)')
    .option('--to <peg>', 'the target (default: read from the moves)')
    .option('--json', 'print one line of JSON for each file')
    .option('--lang <language>', 'en (default), ro or ko')
    .addHelpText(
      'after',
      examples('check moves.txt', 'check class/*.txt --disks 4 --from A --to C --json'),
    )
    .action(checkFiles);
}
