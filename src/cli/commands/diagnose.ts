import type { Command } from 'commander';
import type { DiagnoseOptions } from '../diagnosis';
import { examples, PROGRAM_ENDINGS } from '../help';
import { readWords, type WordingText } from '../language';

async function diagnose(patterns: string[], options: DiagnoseOptions & WordingText): Promise<void> {
  const words = await readWords(options);
  const { diagnoseFiles } = await import('../diagnosis');
  process.exitCode = await diagnoseFiles(patterns, options, words);
}

export function addDiagnose(program: Command): void {
  program
    .command('diagnose')
    .description(
      'name the call where each program goes wrong; Python and Java run with your own rights',
    )
    .argument('<FILE...>', `a ${PROGRAM_ENDINGS} file, a saved trace or a pattern`)
    .option('--against <REFERENCE>', 'a correct program, or its saved trace, to compare with')
    .option('--call <expression>', 'what to call in each program, such as f(7)')
    .option(
      '--input <text>',
      'the standard input of each (default: a pipe or redirect, if one asks)',
    )
    .option('--json', 'print one line of JSON for each file')
    .option('--lang <language>', 'en (default), ro or ko')
    .addHelpText(
      'after',
      examples(
        'diagnose gcd.py --call "gcd(12, 18)"',
        'diagnose students/*.py --against solution.py --call "f(7)"',
      ),
    )
    .action(diagnose);
}
