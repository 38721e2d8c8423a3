import { factsOf, type Fact } from '../analysis/exam';
import { askedFrame } from '../analysis/exam/asked-frame';
import { functionName } from '../analysis/exam/counts';
import { recursionOf } from '../analysis/recursion';
import { fittedText } from '../drawing/fitted-text';
import { TOP_LEVEL, type Call, type Output } from '../trace/model';
import { rootFrame, type Frame } from '../trace/position';
import { callLineOf } from '../trace/program';
import { ShapeWriter } from '../trace/shape-writer';
import { brief, callText } from '../trace/text';
import { isObject } from '../trace/values';
import type { Catalogue } from '../wording';
import { EXERCISES } from '../wording/exercises';
import type { Run } from './run';

export type ExamQuestion = Fact & { text(words: Catalogue): string };

export interface Exam {
  /** The call that is asked about. */
  readonly frame: Frame;
  /** Whether the program recursed before that, as in a test of its own. */
  readonly isRehearsed: boolean;
  readonly questions: readonly ExamQuestion[];
}

/** In characters. */
const MAX_ASKED = 80;

/** The solver's moves are written in a way that is short, and the same in every language. */
const write = (output: Output): string =>
  typeof output === 'string' ? output : `${output.from}→${output.to}\n`;

function usualFrame({ trace, subject: { program } }: Run): Frame | undefined {
  if (program) return askedFrame(trace, callLineOf(program));
  // A list of moves has no function.
  return trace.root.name === TOP_LEVEL ? undefined : rootFrame(trace);
}

/** On paper, `total(Node(1))` would read as a call on a list of one. */
export function askedText({ subject }: Run, call: Call): string {
  if (!subject.program) return subject.title(call);
  const inDepth: typeof brief = (value, step) =>
    isObject(value) ? new ShapeWriter(step, MAX_ASKED, false).write(value) : brief(value, step);
  return fittedText((cut) => callText(call, cut, inDepth), MAX_ASKED);
}

function ask(run: Run, { call }: Frame, fact: Fact, { language }: Catalogue): string {
  const { exam } = EXERCISES[language];
  const asked = call.name === TOP_LEVEL ? exam.program : askedText(run, call);
  if (fact.kind === 'returns') return exam.returns(asked);
  if (fact.kind === 'prints') {
    const { first } = fact.printout;
    if (run.subject.moveIn) return exam.moves(asked, first?.count);
    return first ? exam.first[first.of](asked, first.count) : exam.prints(asked);
  }
  const question = exam[fact.kind](asked, functionName(fact.counts));
  return fact.counts.hasCached ? `${question} ${exam.cachedToo}` : question;
}

/** The questions about a call as a whole, if any applies. */
export function examOf(run: Run, frame = usualFrame(run)): Exam | undefined {
  if (!frame) return undefined;
  const questions = factsOf(run.trace, frame, write).map((fact) => ({
    ...fact,
    text: (words: Catalogue) => ask(run, frame, fact, words),
  }));
  const [first] = run.subject.program ? recursionOf(run.trace).calls : [];
  const isRehearsed = first !== undefined && first.entered < frame.entered;
  return questions.length > 0 ? { frame, isRehearsed, questions } : undefined;
}
