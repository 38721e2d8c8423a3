import { dataOf } from '../../analysis/data/choice';
import { usageOf } from '../../analysis/data/touches';
import { recursionOf } from '../../analysis/recursion';
import { repeatsIn } from '../../analysis/repeats';
import { fittedCall } from '../../drawing/fitted-text';
import type { MoveIndex } from '../../hanoi/moves';
import type { Trace } from '../../trace/model';
import { seek } from '../../trace/position';
import { codeWithCall, type ProgramSource } from '../../trace/program';
import { transcriptOf } from '../../trace/transcript';
import { summarise } from '../../wording/explain-ending';
import { firstObjectIn } from '../pictures/data/pinnable';
import type { Run, Subject } from '../run';
import { VIEWS, type View } from '../view-state';
import { programFindings } from './findings';
import { MAX_LABEL, treeLabel } from './labels';
import { narrateStep } from './narration';
import { predictable } from './questions';
import { searchable } from './search';
import { textSubject, type Judged } from './text';

export type { Judged };

/** The moves that a step printed, as the solver's tree shows them. */
function movesAt(trace: Trace, moves: MoveIndex, step: bigint): string {
  const [before, after] = [step - 1n, step].map((each) => moves.madeBy(seek(trace, each)));
  if (before === undefined || after !== before + 1n) return '';
  const [from, to] = [moves.at(after).from, moves.at(after).to].map((peg) =>
    peg === undefined ? '?' : moves.task.pegs[peg],
  );
  return `${from}→${to} `;
}

function viewsIn(trace: Trace, { views, moves }: Subject): View[] {
  const has: Partial<Record<View, boolean>> = {
    // The towers stand in its place.
    data: !moves && (usageOf(trace).strokes.length > 0 || dataOf(trace).main !== undefined),
    cost: recursionOf(trace).calls.length > 0,
  };
  if (has.data) has.output = transcriptOf(trace).lineCount > 0;
  return VIEWS.filter((view) => has[view] ?? views.includes(view));
}

/** A program whose output was `judged` as moves borrows the towers. */
export function programRun(trace: Trace<ProgramSource>, judged: Judged = {}): Run {
  const { source } = trace;
  const { moves } = judged;
  const [text, { language }] = [codeWithCall(source), source];
  const plain = textSubject(trace, text, judged, language, programFindings(trace, text, language));
  let views: readonly View[] | undefined;
  let deepest: number | undefined;
  const subject: Subject = {
    ...plain,
    ...searchable(trace),
    ...predictable(trace, () => run),
    program: source,
    // They take a look at the whole run, which most exports do not need.
    get views() {
      return (views ??= viewsIn(trace, plain));
    },
    drawable: () => (moves || subject.views.includes('data') ? undefined : firstObjectIn(trace)),
    deepestBranch: () =>
      (deepest ??=
        recursionOf(trace).calls.reduce((most, { depth }) => Math.max(most, depth), 0) || Infinity),
    summary: (words) => summarise(trace, words),
    hasRepeats: () => repeatsIn(trace).any(),
    narrate: (position, words) => narrateStep(trace, position, words),
    title: (call) => fittedCall(call, MAX_LABEL),
    label: (call, short) => ({
      text: treeLabel(trace, call, short),
      repeated: repeatsIn(trace).has(call),
    }),
    recurses: (call) => recursionOf(trace).of(call) !== undefined,
    isHelper: (call) => recursionOf(trace).isHelper(call),
    printedAt: (text, step) => (moves ? movesAt(trace, moves, step) : text),
  };
  const run: Run = { trace, subject };
  return run;
}
