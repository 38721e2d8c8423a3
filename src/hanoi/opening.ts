import { countWhile, itemAt } from '../trace/lists';
import { makeCall, TOP_LEVEL, type Step, type Trace } from '../trace/model';
import { printedBy } from '../trace/printed';
import type { Corrections, ProgramSource } from '../trace/program';
import { problemOf, Refusal } from '../trace/refusal';
import { listedMoves } from './moves';
import { readList, type ReadList } from './reading';
import { outerArguments } from './reading/call';
import { runSolver, solverRun, type Run, type Source } from './run';
import { VARIANTS } from './variant';

/** In the trace of a pasted list, the step that enters the top level is followed by one a move. */
function listRun(trace: Trace<Source>, list: ReadList): Run {
  const moves = listedMoves(list, {
    madeBy: ({ outputs }) => outputs,
    stepOf: (move) => move + 1n,
  });
  return { trace, moves, reading: list.reading };
}

function readProgram(
  trace: Trace<Source>,
  { language, code, corrections = {} }: ProgramSource,
): Run {
  if (language === 'text') {
    const list = readList(code, corrections);
    const { steps, outputs } = trace.root.totals;
    const fits = list && BigInt(list.moves.length) === outputs && steps === outputs + 2n;
    return fits ? listRun(trace, list) : { trace };
  }
  const printed = printedBy(trace);
  const list = readList(printed.text, corrections, outerArguments(trace.root));
  if (!list) return { trace };
  const moves = listedMoves(list, {
    madeBy(position) {
      const length = printed.lengthBy(position);
      return BigInt(countWhile(list.ends, (end) => end <= length));
    },
    stepOf: (move) => printed.stepReaching(itemAt(list.ends, Number(move) - 1)),
  });
  return { trace, moves, reading: list.reading };
}

export function openTrace(trace: Trace<Source>): Run {
  const { source } = trace;
  if (source.kind === 'solver') return solverRun(trace, source.setup);
  try {
    return readProgram(trace, source);
  } catch (error) {
    return { trace, unread: problemOf(error) };
  }
}

/** A byte-order mark, and the codes that colour a terminal's text. */
const INVISIBLE = /^\uFEFF|\p{Cc}\[[\d;]*m/gu;

/** Opens what some program printed. A text that cannot be read as moves is refused. */
export function openMoveList(text: string, corrections: Corrections): Run {
  const code = text.replace(INVISIBLE, '').replace(/\r+\n?/g, '\n');
  const list = readList(code, corrections);
  if (!list) throw new Refusal({ code: 'list-no-moves' });
  const { reading, lines, starts, ends } = list;
  const { verdict, wrongDisk } = list.replayed.diagnosis;
  if (verdict === 'optimal' && !wrongDisk) {
    const run = runSolver({ ...list.task, variant: VARIANTS.classic });
    return { ...run, reading, reconstructed: true };
  }

  const body: Step[] = [{ kind: 'call', site: 1 }];
  for (const [index, site] of lines.entries()) {
    body.push({ kind: 'line', site, output: `${code.slice(starts[index], ends[index])}\n` });
  }
  body.push({ kind: 'return', site: itemAt(lines, lines.length - 1) });
  const root = makeCall({ name: TOP_LEVEL, args: {}, body, end: 'returned' });
  const source: ProgramSource = { kind: 'program', language: 'text', code, input: '', corrections };
  return listRun({ source, root, ending: { reason: 'finished' } }, list);
}

/** Reads a program's output again. Corrections that do not fit it are refused. */
export function correct(run: Run, corrections: Corrections): Run {
  const { trace } = run;
  if (trace.source.kind === 'solver') return run;
  if (trace.source.language === 'text') return openMoveList(trace.source.code, corrections);
  const source = { ...trace.source, corrections };
  const corrected = readProgram({ ...trace, source }, source);
  if (!corrected.moves) throw new Refusal({ code: 'list-no-moves' });
  return corrected;
}
