import type { Doubt } from '../hanoi/reading';
import { verdictOf } from '../subjects/findings';
import { latestStep, runningFrame, seek } from '../trace/position';
import type { Problem } from '../trace/refusal';
import type { Catalogue } from '../wording';
import { explainFinding } from '../wording/explain-finding';
import type { JudgedRun } from './checked-file';
import { harmless } from './messages';

const OPTIONS: Record<Doubt, string> = {
  disks: '--disks',
  start: '--from',
  target: '--to',
  wording: '--template',
};

function optionsFor(doubts: readonly Doubt[]): string {
  return `(${doubts.map((doubt) => OPTIONS[doubt]).join(', ')})`;
}

/** The options that would settle a problem. Wordings are spelt out, ready to be copied. */
export function remedy(problem: Problem): string {
  if (problem.code === 'list-no-moves') return optionsFor(['wording']);
  if (problem.code !== 'list-ambiguous') return '';
  const templates = problem.choices.flatMap(({ corrections }) => corrections.template ?? []);
  const options = templates.map((template) => `${OPTIONS.wording} ${JSON.stringify(template)}`);
  return options.length > 0 ? `(${options.join(', ')})` : optionsFor(problem.doubts);
}

export function passes({ moves, trace }: JudgedRun): boolean {
  const { verdict, wrongDisk } = moves.diagnosis;
  return (
    (verdict === 'optimal' || verdict === 'solved') &&
    !wrongDisk &&
    trace.ending.reason === 'finished'
  );
}

/** What the verdict takes on trust. */
export function caveats({ subject: { reading } }: JudgedRun, catalogue: Catalogue): string[] {
  const { doubts = [], warnings = [] } = reading ?? {};
  const words = catalogue.listReport;
  const guesses = doubts.length > 0 ? [`${words.guessed(doubts)} ${optionsFor(doubts)}`] : [];
  return [...warnings.map(words.warning), ...guesses];
}

export function asJson({ moves }: JudgedRun, file: string | undefined): string {
  const { task, count, diagnosis } = moves;
  return JSON.stringify({
    file,
    verdict: diagnosis.verdict,
    disks: task.disks,
    moves: count > Number.MAX_SAFE_INTEGER ? String(count) : Number(count),
    start: task.pegs[task.from],
    target: task.pegs[task.to],
    firstDetour: diagnosis.detour?.move ?? null,
    firstIllegal: diagnosis.illegal?.move ?? null,
    firstWrongDisk: diagnosis.wrongDisk?.move ?? null,
  });
}

function findingLines(run: JudgedRun, catalogue: Catalogue): string[] {
  return run.subject.findings.map((finding) => {
    const sentence = explainFinding(finding, catalogue);
    const { site } = latestStep(runningFrame(seek(run.trace, finding.step)));
    return typeof site === 'number' ? catalogue.listReport.atLine(site, sentence) : sentence;
  });
}

export function asText(run: JudgedRun, file: string | undefined, catalogue: Catalogue): string {
  const { moves, trace } = run;
  const { reading } = run.subject;
  const { disks, pegs, from, to } = moves.task;
  const words = catalogue.listReport;
  const [ignored] = reading?.ignored.first ?? [];
  const lines = [
    words.task(disks, pegs[from], pegs[to]),
    reading && words.shape(reading.shape),
    reading && ignored && words.ignored(reading.ignored.count, ignored.line, ignored.text),
    ...caveats(run, catalogue),
    verdictOf(run, catalogue),
    ...findingLines(run, catalogue),
    trace.ending.reason !== 'finished' && words.cut,
  ].filter((line) => typeof line === 'string');
  const block = file === undefined ? lines : [`${file}:`, ...lines.map((line) => `  ${line}`)];
  return block.map(harmless).join('\n');
}
