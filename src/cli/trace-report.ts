import { calledNothing, endedBeforeCall, failedInCall } from '../analysis/failure';
import type { ProgramLanguage } from '../engines/languages';
import { awaitsOffer, blanksIn, offeredCall } from '../engines/offered-call';
import type { Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { forEachPiece } from '../trace/transcript';
import { en } from '../wording/en';
import { explainEnding } from '../wording/explain-ending';
import { withFullStop } from '../wording/quote';
import { print } from './output';

type Recorded = Trace<ProgramSource>;

/** Writes what the program wrote, each piece to its own stream. Tells whether a note needs a new line. */
export async function replayOutput({ root }: Recorded): Promise<boolean> {
  const stretches: { text: string; isError: boolean }[] = [];
  forEachPiece(root, (text, isError) => {
    const last = stretches.at(-1);
    if (last?.isError === isError) last.text += text;
    else stretches.push({ text, isError });
  });
  for (const { text, isError } of stretches) {
    if (isError) await new Promise((written) => process.stderr.write(text, written));
    else await print([text]);
  }
  const last = stretches.findLast(({ isError }) => isError || process.stdout.isTTY);
  return last !== undefined && !last.text.endsWith('\n');
}

/** Why a program did not run to its end, or called nothing, and what to try. */
export function endingNote(trace: Recorded, language: ProgramLanguage): string | undefined {
  const { code, call } = trace.source;
  const told = explainEnding(trace, en);
  const offer = offeredCall(language, code);
  if (offer && !call && (calledNothing(trace) || awaitsOffer(trace, offer))) {
    const values = offer.parameters.length > 0 ? ` ${en.yours.call.replace(offer.parameters)}` : '';
    const cause = calledNothing(trace) ? told : 'The program leaves a function uncalled.';
    return `${cause} Try --call "${offer.text}".${values}`;
  }
  // A script with no functions that prints its answer lacks nothing.
  if (!call && calledNothing(trace) && trace.root.totals.outputs > 0n) return undefined;
  if (call && failedInCall(trace)) {
    const names = blanksIn(call, offer).map((span) => call.slice(...span));
    if (names.length > 0) return `${withFullStop(told)} ${en.yours.call.replace(names)}`;
  }
  return trace.ending.reason !== 'finished' || calledNothing(trace) || endedBeforeCall(trace)
    ? told
    : undefined;
}

export const NO_INPUT_NOTE =
  'The program was given no input. Give it with --input, as in --input 3, or through a pipe.';
