import type { Call, Step } from '../trace/model';
import { chunked, utf8Length } from './chunks';
import { stepsOf, sumOverSteps, type Visit } from './excerpt';
import type { Format } from './format';
import { oncePerRecord, typicalDigits } from './lines';

/** A line from after its step and move numbers to its end. */
function lineEnd({ kind, site, output, locals, globals }: Step, call: Call, depth: number): string {
  const fields = JSON.stringify({
    kind,
    depth,
    function: call.name,
    site,
    ...(kind === 'call' && { args: call.args }),
    ...(kind === 'return' && { [call.end === 'threw' ? 'threw' : 'result']: call.result }),
    output,
    locals,
    globals,
  });
  return `",${fields.slice(1)}\n`;
}

const LINE_START = '{"step":"';
const MOVE_START = '","move":"';

export const jsonl: Format = {
  extension: 'jsonl',
  mediaType: 'application/jsonl',
  options: ['call', 'levels'],
  plan(job) {
    const digits = typicalDigits(job.frame);
    const bytes = sumOverSteps(job, (step, call, level) => {
      const move =
        job.run.subject.moves && step.output !== undefined ? MOVE_START.length + digits.move : 0;
      const end = lineEnd(step, call, job.frame.depth + level - 1);
      return LINE_START.length + digits.step + move + utf8Length(end);
    });
    const endOf = oncePerRecord(job.run, ({ step, frame, depth }) =>
      lineEnd(step, frame.call, depth),
    );
    const line = (visit: Visit): string =>
      visit.made > 0
        ? `${LINE_START}${visit.number}${MOVE_START}${visit.move}${endOf(visit)}`
        : `${LINE_START}${visit.number}${endOf(visit)}`;
    return { bytes: Number(bytes), exact: false, chunks: () => chunked('', stepsOf(job), line) };
  },
};
