import { failingStep } from '../analysis/failure';
import type { Trace } from '../trace/model';
import { latestStep, runningFrame, seek } from '../trace/position';
import type { ProgramSource } from '../trace/program';
import { en } from '../wording/en';
import { explainEnding, lacksInput } from '../wording/explain-ending';

type Recorded = Trace<ProgramSource>;

/** Why a program did not run to its end. */
export function failureNote(trace: Recorded): string | undefined {
  const { reason, detail = '' } = trace.ending;
  if (reason === 'finished') return undefined;
  if (reason !== 'exception') return explainEnding(trace, trace.source, en);
  const { site } = latestStep(runningFrame(seek(trace, failingStep(trace))));
  return `The program ended with an exception at line ${site}. ${detail}`;
}

/** Standard input is never read, since an open pipe that nobody writes to would block for ever. */
export function inputNote(trace: Recorded): string | undefined {
  return lacksInput(trace.source)
    ? 'The program was given no input. Give it with --input, as in --input 3; a pipe is not read.'
    : undefined;
}
