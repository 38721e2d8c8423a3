import { calledNothing, endedBeforeCall } from '../../analysis/failure';
import { recursionOf } from '../../analysis/recursion';
import { PROGRAM_LANGUAGES } from '../../engines/languages';
import { awaitsOffer, offeredCall } from '../../engines/offered-call';
import { verdictOf } from '../../subjects/findings';
import type { Run } from '../../subjects/run';
import { isCall } from '../../trace/model';
import { findName } from '../../trace/names';
import { callLineOf } from '../../trace/program';
import type { Catalogue } from '../../wording';
import { explainEnding } from '../../wording/explain-ending';
import { REPORTS } from '../../wording/reports';
import { findingsIn, placed, type Placed } from './findings';
import type { Judgement } from './standard';

/** All that is said of a file that could be run. */
export interface Diagnosis {
  readonly findings: readonly Placed[];
  /** Not known of a list of moves. */
  readonly recursed?: boolean;
  /** Only a reference gives one. */
  readonly verdict?: Judgement['verdict'];
  /** What is no finding, but bears on them or on the verdict. */
  readonly notes: readonly string[];
}

/** The step that enters the first call which counts: with `--call`, the top level only tries things out. */
function firstCallOf({ trace: { root }, subject: { program } }: Run): number {
  const line = program && callLineOf(program);
  const start = line ? root.body.findIndex((item) => !isCall(item) && item.site === line) : 0;
  const first = start < 0 ? undefined : root.body.slice(start).find(isCall);
  return first ? (first.entered ?? 0) : Infinity;
}

function hasRecursed(run: Run): boolean | undefined {
  const { trace, subject } = run;
  if (!subject.program) return subject.list ? undefined : trace.root.totals.depth > 1;
  const latest = recursionOf(trace).calls.at(-1);
  return latest !== undefined && latest.entered >= firstCallOf(run);
}

/** Whether the top level has played a game before the call plays another, which reads as one wrong game. */
function playsTwice(run: Run): boolean {
  const { moves, program } = run.subject;
  if (!program?.call || !moves || moves.count === 0n) return false;
  const first = firstCallOf(run);
  return moves.stepOf(1n) < first && moves.stepOf(moves.count) > first;
}

/** That the program's functions had no turn, and how to give them one. */
function idlenessOf({ trace: recorded, subject: { program } }: Run, words: Catalogue): string[] {
  const language = findName(program?.language ?? '', PROGRAM_LANGUAGES);
  if (!program || !language) return [];
  const trace = { ...recorded, source: program };
  const report = REPORTS[words.language];
  const offer = program.call ? undefined : offeredCall(language, program.code);
  const isIdle = calledNothing(trace) || endedBeforeCall(trace);
  if (!isIdle && !(offer && awaitsOffer(trace, offer))) return [];
  const cause = isIdle ? explainEnding(trace, words) : report.uncalled;
  if (!offer) return [cause];
  const values = offer.parameters.length > 0 ? [words.yours.call.replace(offer.parameters)] : [];
  return [cause, report.tryCall(offer.text), ...values];
}

function movesNotes(run: Run, findings: readonly Placed[], words: Catalogue): string[] {
  if (playsTwice(run)) return [REPORTS[words.language].twoGames];
  const { moves, reading } = run.subject;
  const doubts = findings.some(({ kind }) => kind === 'wrong-move') ? (reading?.doubts ?? []) : [];
  const longer = moves?.diagnosis.verdict === 'solved' ? verdictOf(run, words) : undefined;
  return [longer ?? [], doubts.length > 0 ? words.listReport.guessed(doubts) : []].flat();
}

/** On the call and the input, which come from the command and not from the file. */
function givenNotes(
  { trace, subject: { program } }: Run,
  findings: readonly Placed[],
  words: Catalogue,
): string[] {
  const report = REPORTS[words.language];
  const atCall = findings.find(({ line }) => program && line === callLineOf(program));
  const notes = atCall && program?.call ? [report.callLine(atCall.line, program.call)] : [];
  if (!trace.ending.lackedInput) return notes;
  // An exception's own sentence says that there was no input.
  const isSaid = findings.some(({ kind }) => kind === 'exception');
  return [...notes, ...(isSaid ? [] : [words.yours.noInput]), report.giveInput];
}

export function diagnose(run: Run, judgement: Judgement | undefined, words: Catalogue): Diagnosis {
  const { verdict, finding, culprit } = judgement ?? {};
  // Output that a correct program has too only looks like wrong moves.
  const judgesMoves = verdict !== 'right' && !playsTwice(run);
  const own = findingsIn(run, words).filter(({ kind }) => judgesMoves || kind !== 'wrong-move');
  const wrong = finding && {
    ...placed(run, finding, words),
    ...(!culprit && { located: false as const }),
  };
  const findings = wrong ? [...own, wrong] : own;
  const isUnexplained = verdict === 'unknown' || (verdict === 'wrong' && findings.length === 0);
  const notes = [
    ...(judgement && isUnexplained ? [judgement.explain(words)] : []),
    ...movesNotes(run, findings, words),
    ...idlenessOf(run, words),
    ...givenNotes(run, findings, words),
  ];
  return { findings, recursed: hasRecursed(run), verdict, notes };
}
