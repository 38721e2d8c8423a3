import { createReadStream, statSync } from 'node:fs';
import { checkFileSize, decodeText, openSavedTrace } from '../formats/open';
import { TRACE_MARK } from '../formats/saved/schema';
import type { MoveIndex } from '../hanoi/moves';
import { correct, openMoveList } from '../hanoi/opening';
import type { Run } from '../hanoi/run';
import { readDisks } from '../hanoi/setup';
import { findName } from '../trace/names';
import type { Corrections } from '../trace/program';
import { Refusal } from '../trace/refusal';
import { cannot, CommandError } from './messages';

export type JudgedRun = Run & { readonly moves: MoveIndex };

const STANDARD_INPUT = '-';

/** The text of a file, or of standard input. */
async function readText(file: string): Promise<string> {
  const pieces: Buffer[] = [];
  try {
    if (file !== STANDARD_INPUT) checkFileSize(statSync(file).size);
    const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
    // A pipe has no size beforehand, so what arrives is counted too.
    let size = 0;
    for await (const piece of stream as AsyncIterable<Buffer>) {
      size += piece.length;
      checkFileSize(size);
      pieces.push(piece);
    }
  } catch (error) {
    throw cannot(`read “${file}”`, error);
  }
  return decodeText(Buffer.concat(pieces.splice(0)));
}

function openSaved(file: string, text: string, { disks, from, to }: Corrections): Run {
  const run = openSavedTrace(text);
  const { source } = run.trace;
  if ((disks ?? from ?? to) === undefined) return run;
  if (source.kind === 'program') {
    const saved = source.corrections;
    return correct(run, {
      disks: disks ?? saved?.disks,
      from: from ?? saved?.from,
      to: to ?? saved?.to,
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
  const text = await readText(file);
  const isSaved = /^\s*\{/.test(text) && text.includes(`"${TRACE_MARK}"`);
  const run = isSaved ? openSaved(file, text, corrections) : openMoveList(text, corrections);
  const { moves, reading, unread } = run;
  if (!moves) throw new Refusal(unread ?? { code: 'list-no-moves' });
  if (reading?.decisive.length)
    throw new Refusal({ code: 'list-ambiguous', doubts: reading.decisive });
  return { ...run, moves };
}
