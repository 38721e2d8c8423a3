import type { Command } from 'commander';
import type { Corrections } from '../../hanoi/reading';
import { readWordings } from '../../hanoi/wording';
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

async function checkFiles(patterns: readonly string[], options: CheckOptions): Promise<void> {
  const { json, lang, disks, from, to, template } = options;
  const corrections = { disks, from, to, template };
  const words = await readWords(options);
  // A mistyped option is one complaint, not one for each file.
  if (disks !== undefined) readDisks(disks);
  if (template?.trim()) readWordings(template);
  const { openChecked } = await import('../checked-file');
  const { asJson, asText, caveats, passes, remedy } = await import('../check-report');
  const { filesOf } = await import('../patterns');
  let worst = 0;

  async function orComplain(file: string, action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (error instanceof Refusal)
        tell(`${file}: ${await explainIn(lang, error.problem)} ${remedy(error.problem)}`);
      else if (error instanceof CommandError) tell(error.message);
      else throw error;
      worst = BAD_USAGE;
    }
  }

  async function check(file: string, name: string | undefined): Promise<void> {
    const run = await openChecked(file, corrections);
    if (json) for (const caveat of caveats(run, words)) tell(`${file}: ${caveat}`);
    await print([`${json ? asJson(run, name) : asText(run, name, words)}\n`]);
    if (!passes(run)) worst = Math.max(worst, WRONG_MOVES);
  }

  for (const pattern of patterns) {
    await orComplain(pattern, async () => {
      for (const file of filesOf(pattern)) {
        const isOnlyFile = patterns.length === 1 && file === pattern;
        await orComplain(file, () => check(file, isOnlyFile ? undefined : file));
      }
    });
  }
  process.exitCode = worst;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('judge the moves that a program printed, or a saved trace')
    .argument('<FILE...>', 'a move list, a saved trace or a pattern; - is standard input')
    .option('--disks <N>', 'the number of disks (default: read from the moves)')
    .option('--from <peg>', 'the start (default: read from the moves)')
    .option('--to <peg>', 'the target (default: read from the moves)')
    .option('--template <T>', 'the wording of a move, such as "{from} -> {to}" (default: guessed)')
    .option('--json', 'print one line of JSON for each file')
    .option('--lang <language>', 'en (default), ro or ko')
    .addHelpText(
      'after',
      examples('check moves.txt', 'check class/*.txt --disks 4 --from A --to C --json'),
    )
    .action(checkFiles);
}
