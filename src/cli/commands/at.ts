import type { Command } from 'commander';
import { PEGS } from '../../hanoi/rules';
import { isAsLabelled } from '../../subjects/holdings';
import { readPlace, type PlaceText } from '../../subjects/place';
import type { Run } from '../../subjects/run';
import { brief, callText } from '../../trace/text';
import { seek, type LiveFrame, type Position } from '../../trace/position';
import { stateAt } from '../../trace/state';
import { isObject } from '../../trace/values';
import { localsOf } from '../../trace/variables';
import { examples } from '../help';
import { addSolverOptions, readRun, RUN_HELP, type SolverText } from '../input';
import { CommandError } from '../messages';
import { print } from '../output';

type NamedTower = readonly [peg: string, disks: readonly number[]];

function towersAt({ subject: { moves } }: Run, position: Position): NamedTower[] | undefined {
  if (!moves) return undefined;
  const towers = moves.towersAfter(moves.madeBy(position));
  return PEGS.map((peg) => [moves.task.pegs[peg], towers[peg]]);
}

function asJson(run: Run, position: Position): string {
  const towers = towersAt(run, position);
  return JSON.stringify({
    step: String(position.step),
    move: String(run.subject.moves?.madeBy(position) ?? 0),
    towers: towers ? Object.fromEntries(towers) : null,
    ...stateAt(run.trace, position),
  });
}

/** A label keeps its arguments as on entry, so it is followed by the objects that differ now. */
function frameText(frame: LiveFrame, step: number): string {
  const { call } = frame;
  const changed = localsOf(frame, step)
    .filter(({ name }) => name === call.receiver || Object.hasOwn(call.args, name))
    .filter((variable) => isObject(variable.value) && !isAsLabelled(call, variable, step))
    .map(({ name, value }) => `${name} = ${brief(value, step)}`);
  return callText(call) + (changed.length > 0 ? `, now with ${changed.join(', ')}` : '');
}

function asText(run: Run, position: Position): string {
  const { moves } = run.subject;
  const towers = towersAt(run, position);
  const move = moves ? `, move ${moves.madeBy(position)} of ${moves.count}` : '';
  const lines = [
    `Step ${position.step} of ${run.trace.root.totals.steps}${move}`,
    '',
    'Call stack, outermost first:',
    ...position.frames.map((frame) => `  ${frameText(frame, Number(position.step))}`),
  ];
  if (towers) {
    lines.push('', 'Towers, bottom to top:');
    for (const [peg, disks] of towers) lines.push(`  ${peg}: ${disks.join(', ') || 'empty'}`);
  }
  // A program's values may hold characters that a terminal would obey.
  return lines.map((line) => line.replace(/\p{Cc}/gu, '�')).join('\n');
}

async function printState(
  runText: string,
  options: SolverText & PlaceText & { readonly json?: boolean },
): Promise<void> {
  const run = await readRun(runText, options);
  const step = readPlace(run, options);
  if (step === undefined) throw new CommandError('Say where to look, with --move or --step.');
  await print([`${(options.json ? asJson : asText)(run, seek(run.trace, step))}\n`]);
}

export function addAt(program: Command): void {
  const command = program
    .command('at')
    .description('print the call stack and the towers at a move or a step')
    .argument('<RUN>', RUN_HELP)
    .option('--move <K>', 'just after move K')
    .option('--step <K>', 'just after step K')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('at 3 --move 4', 'at 64 --step 1000000000000 --json'))
    .action(printState);
  addSolverOptions(command);
}
