import type { Call, Step } from '../trace/model';
import { writtenArgs, writtenResult } from '../trace/text';
import { chunked, utf8Length } from './chunks';
import { countOf, stepsOf, sumOverSteps, type Visit } from './excerpt';
import type { Format, Job } from './format';
import { oncePerRecord, typicalDigits } from './lines';
import { changesAt } from './step-changes';

/** A line from after its step and move numbers to its end. */
function lineEnd(step: Step, call: Call, depth: number, changes?: object): string {
  const { kind, site, output, stderr } = step;
  const fields = JSON.stringify({
    kind,
    depth,
    function: call.name,
    site,
    ...(kind === 'call' && { args: writtenArgs(call), trait: call.trait }),
    ...(kind === 'return' && {
      [call.end === 'threw' ? 'threw' : 'result']: writtenResult(call),
      yielded: call.yielded,
    }),
    output,
    stderr,
    ...changes,
  });
  return `",${fields.slice(1)}\n`;
}

const LINE_START = '{"step":"';
const MOVE_START = '","move":"';

/** A run that shares its records may have more steps than could be gone through. */
function sharedBytes(job: Job): number {
  const digits = typicalDigits(job.frame);
  const bytes = sumOverSteps(job, (step, call, level) => {
    const move = step.output === undefined ? 0 : MOVE_START.length + digits.move;
    const end = lineEnd(step, call, job.frame.depth + level - 1);
    return LINE_START.length + digits.step + move + utf8Length(end);
  });
  return Number(bytes);
}

/** A long run's size is worked out from about so many of its lines. */
const SAMPLED_LINES = 20_000;

function sampledBytes(job: Job, line: (visit: Visit) => string): number {
  const share = Math.min(SAMPLED_LINES / Number(countOf(job, 'steps')), 1);
  let [bytes, count] = [0, 0];
  for (const visit of stepsOf(job)) {
    // The golden ratio spreads the sample evenly, and falls in with no loop's rhythm.
    if ((++count * 0.618033988749895) % 1 < share) bytes += utf8Length(line(visit));
  }
  return Math.round(bytes / share);
}

export const jsonl: Format = {
  extension: 'jsonl',
  mediaType: 'application/jsonl',
  options: ['call', 'levels'],
  plan(job) {
    const { run } = job;
    const endOf = oncePerRecord(run, (visit) =>
      lineEnd(visit.step, visit.frame.call, visit.depth, changesAt(run.trace, visit)),
    );
    const line = (visit: Visit): string =>
      visit.made > 0
        ? `${LINE_START}${visit.number}${MOVE_START}${visit.move}${endOf(visit)}`
        : `${LINE_START}${visit.number}${endOf(visit)}`;
    const bytes = run.subject.sharesRecords ? sharedBytes(job) : sampledBytes(job, line);
    return { bytes, exact: false, chunks: () => chunked('', stepsOf(job), line) };
  },
};
