import type { Trace } from '../../src/trace/model';
import { latestStep, runningFrame, seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { difference, type Shown } from './difference';
import type { Moment } from './witness';

interface Step extends Shown {
  kind: string;
  line: number;
  /** All the output so far. */
  printed: string;
}

function* stepsOf(trace: Trace): Generator<Step> {
  let printed = '';
  for (let number = 1n; number <= trace.root.totals.steps; number++) {
    const position = seek(trace, number);
    const { kind, site, output = '' } = latestStep(runningFrame(position));
    const { stack, globals, objects } = stateAt(trace, position);
    printed += output;
    const frames = stack.slice(1).map(({ locals }) => locals);
    yield { kind, line: site, printed, stack: frames, globals, objects };
  }
}

/**
 * A witness looks more often than Impera makes steps, so the two are matched in order. Calls and
 * returns pair off. A step of a line must equal a moment of that line. A moment may go without a
 * step only if it changes nothing, or if its line goes on.
 */
class Alignment {
  private readonly printed: string[];

  constructor(private readonly moments: readonly Moment[]) {
    let text = '';
    this.printed = moments.map(({ output }) => (text += output));
  }

  /** The moments that `step` may be, if `before` was the moment `from`; or why there is none. */
  follow(from: number, before: Step | undefined, step: Step): number[] | string {
    const found: number[] = [];
    let reason: string | undefined;
    for (let at = from + 1; at < this.moments.length; at++) {
      const { kind, lines } = this.moments[at];
      if (kind === step.kind && (kind !== 'line' || covers(lines, step.line))) {
        const differs = this.difference(step, at);
        if (differs) reason = differs;
        else found.push(at);
      }
      if (kind !== 'line') {
        reason ??= `the program's next step is a ${kind}`;
        break;
      }
      const missed = before && !this.goesOn(at) && this.difference(before, at);
      if (missed) {
        reason ??= `line ${lines[0]} has no step before this one, though after it ${missed}`;
        break;
      }
    }
    if (step.kind === 'line' && this.isIdle(from, step)) found.push(from);
    return found.length > 0 ? found : (reason ?? 'the program has ended');
  }

  private difference(step: Step, at: number): string | undefined {
    if (step.printed === this.printed[at]) return difference(step, this.moments[at]);
    const [ours, theirs] = [step.printed, this.printed[at]].map((text) => text.slice(-80));
    return `the output ends in ${JSON.stringify(ours)}, but should in ${JSON.stringify(theirs)}`;
  }

  private goesOn(at: number): boolean {
    const [moment, next] = this.moments.slice(at, at + 2);
    return next.kind !== 'call' && covers(moment.lines, next.lines[0]);
  }

  /**
   * A step on a line that the witness does not stop at, such as one in the middle of a long
   * statement, must show what was true already.
   */
  private isIdle(from: number, step: Step): boolean {
    const [last, next] = this.moments.slice(from, from + 2);
    if (!next || next.lines.every((line) => line === step.line)) return false;
    // After a return, the next moment is the first of the caller's.
    return !this.difference(step, last.kind === 'return' ? from + 1 : from);
  }
}

const covers = ([first, last]: Moment['lines'], line: number) => first <= line && line <= last;

/** The first step at which a trace and the real run part, and how. */
export function firstFault(trace: Trace, moments: readonly Moment[]): string | undefined {
  const alignment = new Alignment(moments);
  let places = [-1];
  let before: Step | undefined;
  let number = 0;
  for (const step of stepsOf(trace)) {
    number++;
    const results = places.map((from) => alignment.follow(from, before, step));
    places = [...new Set(results.filter(Array.isArray).flat())].sort((one, other) => one - other);
    if (places.length === 0) {
      return `Step ${number}, a ${step.kind} at line ${step.line}: ${results.at(-1)}`;
    }
    before = step.kind === 'return' ? { ...step, stack: step.stack.slice(0, -1) } : step;
  }
  const isWhole = places.includes(moments.length - 1);
  return isWhole ? undefined : `The trace ends early: ${JSON.stringify(trace.ending)}`;
}
