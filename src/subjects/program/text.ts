import { moveFindings } from '../../hanoi/findings';
import type { Trace } from '../../trace/model';
import { latestStep, runningFrame } from '../../trace/position';
import { callText } from '../../trace/text';
import { transcriptOf } from '../../trace/transcript';
import type { Subject } from '../run';
import { viewsWithout } from '../view-state';

/** Longer than any screen shows; one line may hold megabytes. */
const MAX_LINE = 2000;

/** What came of reading a text as Hanoi's moves. */
export type Judged = Pick<Subject, 'moves' | 'reading' | 'unread'>;

/** The subject of a trace whose sites are the lines of a text, and whose outputs are printed. */
export function textSubject(
  trace: Trace,
  text: string,
  judged: Judged,
  language?: string,
  mistakes: Subject['findings'] = [],
): Subject {
  const { moves, unread } = judged;
  const findings = [...(moves ? moveFindings(moves) : []), ...mistakes];
  const sheet = { text, language, lineOf: Number };
  return {
    ...judged,
    name: 'program',
    views: viewsWithout({
      towers: !moves,
      diagnosis: !moves && !unread && findings.length === 0,
      counting: true,
      data: true,
      cost: true,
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
    narrate(position, { narration: { program } }) {
      const { kind, site, output } = latestStep(runningFrame(position));
      if (typeof output === 'string') return program.printed(Number(site), output.trim());
      return kind === 'call' ? program.start : program.end;
    },
    title: callText,
    label: (call) => ({ text: callText(call) }),
  };
}
