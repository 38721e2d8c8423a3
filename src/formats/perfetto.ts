import { isCall, type Call, type Step } from '../trace/model';
import { callText } from '../trace/text';
import { chunked, utf8Length, wholeText } from './chunks';
import { countOf, depthOf, stepsOf, sumOverSteps } from './excerpt';
import type { Format, Job } from './format';
import { oncePerRecord, typicalDigits } from './lines';
import { checkSize } from './too-large';

/** Perfetto drops slices deeper than 512, and a move is a slice under its call. */
const MAX_LEVELS = 511;

const HEAD = '{"traceEvents":[';
const TAIL = '\n]}\n';

/** An event after its start time. It has no `args`, which speedscope would add to its name. */
function eventEnd(name: string, duration: number): string {
  return `,"dur":${duration},"ph":"X","pid":1,"tid":1,"name":${JSON.stringify(name)}}`;
}

const event = (time: number | string, end: string): string => `\n{"ts":${time}${end}`;

/**
 * A microsecond stands for a step of the excerpt. Steps that are left out take no time, because
 * those of 64 disks would pass what a reader's numbers can hold.
 */
function durations({ levels }: Job): (call: Call, level: number) => number {
  const known = new Map<Call, number>();
  return function durationOf(call, level): number {
    if (level > levels) return 0;
    if (level + call.totals.depth - 1 <= levels) return Number(call.totals.steps);
    const duration =
      known.get(call) ??
      call.body.reduce((sum, item) => sum + (isCall(item) ? durationOf(item, level + 1) : 1), 0);
    known.set(call, duration);
    return duration;
  };
}

export const perfetto: Format = {
  extension: 'perfetto.json',
  mediaType: 'application/json',
  options: ['call', 'levels', 'template', 'lang'],
  plan(job) {
    const { run, frame } = job;
    // Readers reject a file without events, so an empty run shows its one call.
    if (frame.call.body.length === 0) {
      return wholeText(HEAD + event(0, eventEnd(callText(frame.call), 1)) + TAIL);
    }
    checkSize(depthOf(job), MAX_LEVELS, 'levels');
    const durationOf = durations(job);

    const callEnd = (call: Call, level: number): string =>
      eventEnd(callText(call), durationOf(call, level));
    function moveEnd(step: Step, number: bigint | string): string | undefined {
      const move = run.subject.moveIn?.(step);
      return move && eventEnd(job.moveWording(move).join(String(number)), 1);
    }
    const callEndAt = oncePerRecord(run, (visit) =>
      callEnd(visit.frame.call, visit.depth - frame.depth + 1),
    );

    function* events(): Generator<string> {
      let time = 0;
      for (const visit of stepsOf(job)) {
        const { step, move } = visit;
        if (step.kind === 'call') yield (time > 0 ? ',' : '') + event(time, callEndAt(visit));
        const end = moveEnd(step, move);
        if (end) yield `,${event(time, end)}`;
        time++;
      }
    }

    const typicalTime = String(countOf(job, 'steps') / 2n);
    const typicalMove = '0'.repeat(typicalDigits(frame).move);
    const bytes = sumOverSteps(job, (step, call, level) => {
      const end = step.kind === 'call' ? callEnd(call, level) : moveEnd(step, typicalMove);
      return end ? utf8Length(`,${event(typicalTime, end)}`) : 0;
    });
    return {
      bytes: HEAD.length + Number(bytes) + TAIL.length,
      exact: false,
      chunks: () => chunked(HEAD, events(), (text) => text, TAIL),
    };
  },
};
