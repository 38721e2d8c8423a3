import stripAnsi from 'strip-ansi';
import { listedMoves } from '../hanoi/moves';
import { readList, type Corrections } from '../hanoi/reading';
import { VARIANTS } from '../hanoi/variant';
import { countWhile, itemAt } from '../trace/lists';
import type { Trace } from '../trace/model';
import { printedBy } from '../trace/printed';
import { problemOf, Refusal, type Problem } from '../trace/refusal';
import { listRun, listTrace } from './list';
import { programRun, type Judged } from './program';
import { argumentsOf, outerCall, ownOutput } from './program/outer-call';
import type { ListSource, Run, Source } from './run';
import { runSolver } from './solver';

function judgeOutput(trace: Trace, corrections: Corrections = {}): Judged {
  const printed = printedBy(trace);
  const call = outerCall(trace.root);
  const list = readList(printed.text, corrections, argumentsOf(call), call && ownOutput(call));
  if (!list) return {};
  const moves = listedMoves(list, {
    madeBy(position) {
      const length = printed.lengthBy(position);
      return BigInt(countWhile(list.ends, (end) => end <= length));
    },
    stepOf: (move) => printed.stepReaching(itemAt(list.ends, Number(move) - 1)),
  });
  return { moves, reading: list.reading };
}

function reopenList(trace: Trace<ListSource>): Run {
  const list = readList(trace.source.text, trace.source.corrections ?? {});
  const { steps, outputs } = trace.root.totals;
  const fits = list && BigInt(list.moves.length) === outputs && steps === outputs + 2n;
  return listRun(trace, fits ? list : undefined);
}

/** Gives a trace its subject. What was printed is read as moves, if it holds any. */
export function openTrace({ source, ...recorded }: Trace<Source>): Run {
  if (source.kind === 'solver') return runSolver(source.setup);
  try {
    if (source.kind === 'list') return reopenList({ source, ...recorded });
    const trace = { source, ...recorded };
    return programRun(trace, judgeOutput(trace, source.corrections));
  } catch (error) {
    const unread = problemOf(error);
    if (source.kind === 'program') return programRun({ source, ...recorded }, { unread });
    return listRun({ source, ...recorded }, undefined, unread);
  }
}

/** A text with two readings still opens, to show them. Any other problem is thrown on. */
function ambiguityOf(error: unknown): Problem {
  const problem = problemOf(error);
  if (problem.code !== 'list-ambiguous') throw error;
  return problem;
}

function judgeList(source: ListSource): Run {
  const { text, corrections = {} } = source;
  const list = readList(text, corrections);
  if (!list) throw new Refusal({ code: 'list-no-moves' });
  const { reading, lines, starts, ends } = list;
  const { verdict, wrongDisk } = list.replayed.diagnosis;
  if (verdict !== 'optimal' || wrongDisk) {
    const moves = lines.map((site, move) => ({
      site,
      output: `${text.slice(starts[move], ends[move])}\n`,
    }));
    return listRun(listTrace(source, moves), list);
  }
  const { trace, subject } = runSolver({ ...list.task, variant: VARIANTS.classic });
  return {
    trace,
    subject: {
      ...subject,
      views: [...subject.views, 'diagnosis'],
      summary: ({ yours }) => yours.reading.reconstructed,
      reading,
      list: source,
      reconstructed: true,
    },
  };
}

/** Opens what some program printed. A text that cannot be read as moves is refused. */
export function openMoveList(printed: string, corrections: Corrections): Run {
  const text = stripAnsi(printed.replace(/^\uFEFF/, '')).replace(/\r+\n?/g, '\n');
  const source: ListSource = { kind: 'list', text, corrections };
  try {
    return judgeList(source);
  } catch (error) {
    return listRun(listTrace(source, []), undefined, ambiguityOf(error));
  }
}

/** Reads a run's output again. Corrections that do not fit it are refused. */
export function correct(run: Run, corrections: Corrections): Run {
  const { list, program } = run.subject;
  if (list) return openMoveList(list.text, corrections);
  if (!program) return run;
  const trace = { ...run.trace, source: { ...program, corrections } };
  try {
    const judged = judgeOutput(trace, corrections);
    if (!judged.moves) throw new Refusal({ code: 'list-no-moves' });
    return programRun(trace, judged);
  } catch (error) {
    return programRun(trace, { unread: ambiguityOf(error) });
  }
}

/** Whether a text is a list of moves, be it one with two readings. */
export function holdsMoves(text: string): boolean {
  try {
    return readList(text, {}) !== undefined;
  } catch (error) {
    return problemOf(error).code === 'list-ambiguous';
  }
}
