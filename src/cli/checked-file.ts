import { isSourceFile } from '../engines/recognise';
import { openText } from '../formats/open';
import type { MoveIndex } from '../hanoi/moves';
import type { Corrections } from '../hanoi/reading';
import { readDisks } from '../hanoi/setup';
import { correct } from '../subjects/opening';
import type { Run } from '../subjects/run';
import { findName } from '../trace/names';
import { Refusal } from '../trace/refusal';
import { CommandError } from './messages';
import { readText } from './read-file';

export type JudgedRun = Run & { readonly moves: MoveIndex };

const STANDARD_INPUT = '-';

/** A list is read with the corrections. A saved trace has its own, or the solver's setup. */
function openCorrected(file: string, text: string, corrections: Corrections): Run {
  const { disks, from, to, template } = corrections;
  const run = openText(text, corrections);
  const { source } = run.trace;
  if (
    (disks ?? from ?? to ?? template) === undefined ||
    run.subject.list?.corrections === corrections
  )
    return run;
  if (source.kind !== 'solver') {
    const saved = source.corrections;
    return correct(run, {
      disks: disks ?? saved?.disks,
      from: from ?? saved?.from,
      to: to ?? saved?.to,
      template: template ?? saved?.template,
    });
  }
  const { pegs, ...task } = source.setup;
  const agrees =
    (disks === undefined || readDisks(disks) === task.disks) &&
    (from === undefined || findName(from, pegs) === pegs[task.from]) &&
    (to === undefined || findName(to, pegs) === pegs[task.to]);
  if (agrees) return run;
  throw new CommandError(
    `${file}: The solver made this trace with --disks ${task.disks} --from ${pegs[task.from]} --to ${pegs[task.to]}. Give those, or leave them out.`,
  );
}

/** Opens a move list or a saved trace. One whose verdict would rest on a guess is refused. */
export async function openChecked(file: string, corrections: Corrections): Promise<JudgedRun> {
  const text = await readText(file === STANDARD_INPUT ? undefined : file);
  if (isSourceFile(file)) throw new Refusal({ code: 'list-is-code' });
  const run = openCorrected(file, text, corrections);
  const { moves, unread } = run.subject;
  if (!moves) throw new Refusal(unread ?? { code: 'list-no-moves' });
  return { ...run, moves };
}
