import { repeatsIn } from '../../analysis/repeats';
import { fittedCall, fittedText } from '../../drawing/fitted-text';
import { MAX_SHORT_LABEL } from '../../drawing/labels';
import { shorten } from '../../drawing/text';
import { moveFindings } from '../../hanoi/findings';
import { TOP_LEVEL, type Call, type Trace } from '../../trace/model';
import { latestStep } from '../../trace/position';
import { codeWithCall, type ProgramSource } from '../../trace/program';
import { transcriptOf } from '../../trace/transcript';
import { callParts } from '../../trace/text';
import { summarise } from '../../wording/explain-ending';
import { runawayFindings } from '../findings';
import type { Run, Subject } from '../run';
import { viewsWithout } from '../view-state';
import { narrateStep } from './narration';

/** In characters. */
const MAX_LABEL = 48;
/** Longer than any screen shows; one line may hold megabytes. */
const MAX_LINE = 2000;

/** What came of reading a text as Hanoi's moves. */
export type Judged = Pick<Subject, 'moves' | 'reading' | 'unread'>;

/** Without the spaces between items, or the quotes of a string that cannot be mistaken for another. */
function squeezed(text: string): string {
  return text.replace(
    /'(\p{L}+)'|'.*?'|".*?"|, /gu,
    (part, word?: string) => word ?? (part === ', ' ? ',' : part),
  );
}

function shortCall(call: Call): string {
  if (call.name === TOP_LEVEL) return call.name;
  const { object, name, args } = callParts(call);
  return fittedText((cut) => {
    // An object with no fields, such as `Solution()`, tells no call from another.
    const owner = object === undefined || object.endsWith('()') ? '' : `${cut(squeezed(object))}.`;
    return `${owner}${shorten(name, 5)}(${args.map((arg) => cut(squeezed(arg))).join(',')})`;
  }, MAX_SHORT_LABEL);
}

/** The subject of a trace whose sites are the lines of a text, and whose outputs are printed. */
export function textSubject(
  trace: Trace,
  text: string,
  judged: Judged,
  language?: string,
): Subject {
  const { moves, unread } = judged;
  const findings = [...(moves ? moveFindings(moves) : []), ...runawayFindings(trace, true)];
  const sheet = { text, language, lineOf: Number };
  return {
    ...judged,
    name: 'program',
    views: viewsWithout({
      towers: !moves,
      diagnosis: !moves && !unread && findings.length === 0,
      counting: true,
    }),
    sites: () => text.split('\n').map((_, index) => index + 1),
    output: {
      total: ({ views }) => views.output.totalLines(transcriptOf(trace).lineCount),
      countBy: (position) => BigInt(transcriptOf(trace).linesBy(position)),
      textOf: (line, position) =>
        transcriptOf(trace).lineBy(position(), Number(line)).slice(0, MAX_LINE),
      stepOf: (line) => transcriptOf(trace).stepOfLine(Number(line)),
      isError: (line) => transcriptOf(trace).isError(Number(line)),
    },
    findings,
    sharesRecords: false,
    sheet: () => sheet,
    // The line that called may still have to use the result.
    resumeSite: (frame) => latestStep(frame).site,
    narrate: (position, words) => narrateStep(trace, position, words),
    label: (call, short) => ({
      text: short ? shortCall(call) : fittedCall(call, MAX_LABEL),
      repeated: repeatsIn(trace).has(call),
    }),
  };
}

/** A program whose output was `judged` as moves borrows the towers. */
export function programRun(trace: Trace<ProgramSource>, judged: Judged = {}): Run {
  const { source } = trace;
  const subject: Subject = {
    ...textSubject(trace, codeWithCall(source), judged, source.language),
    program: source,
    summary: (words) => summarise(trace, words),
    hasRepeats: () => repeatsIn(trace).any(),
  };
  return { trace, subject };
}
