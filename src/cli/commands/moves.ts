import type { Command } from 'commander';
import { examples } from '../help';
import { addSolverOptions, readRun, RUN_HELP, type SolverText } from '../input';
import { addWordingOptions, readMoveWording, type WordingText } from '../language';
import { CommandError, tell } from '../messages';
import { programLines, solverLines } from '../move-lines';
import { print } from '../output';

async function printMoves(runText: string, options: SolverText & WordingText): Promise<void> {
  const wording = await readMoveWording(options);
  const { trace, subject } = await readRun(runText, options);
  const { moves, moveIn } = subject;
  if (!moves) {
    throw new CommandError(
      'This program’s output is not a list of moves. “impera export --format text” shows its run.',
    );
  }
  await print(moveIn ? solverLines(trace.root, wording) : programLines(moves, wording));

  const { root, ending } = trace;
  if (ending.reason === 'depth-limit') {
    tell(`The recursion did not stop, so the run was cut at depth ${root.totals.depth}.`);
  } else if (ending.reason !== 'finished') {
    tell(
      `The run was cut before its end (${(ending.fault?.kind ?? ending.reason).replaceAll('-', ' ')}).`,
    );
  } else if (moves.task.disks === 0) {
    tell('With zero disks there is nothing to move.');
  }
}

export function addMoves(program: Command): void {
  const command = program
    .command('moves')
    .description('print the moves, one a line')
    .argument('<RUN>', RUN_HELP)
    .addHelpText(
      'after',
      examples('moves 3', 'moves 20 --pegs 1,2,3 --template "{from} {to}"', 'moves 64 | head'),
    )
    .action(printMoves);
  addSolverOptions(addWordingOptions(command));
}
