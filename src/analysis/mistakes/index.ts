// The mistakes that a run shows by itself, with no reference to compare it with.
import { itemAt } from '../../trace/lists';
import type { Call, Trace } from '../../trace/model';
import { seek } from '../../trace/position';
import { failingStep } from '../failure';
import { baseMissedIn, type BaseMissed } from './base-missed';
import { namesIn, type Code } from './code';
import { descentOf, sequenceOf, type Sequence } from './descent';
import { resultDroppedIn, type ResultDropped } from './dropped';
import { noProgressIn, type NoProgress } from './no-progress';
import { sharedObjectIn, type SharedObject } from './shared';
import { spotAt, type Spot } from './spot';

export interface Raised extends Spot {
  readonly kind: 'exception';
  /** The calls on the stack, outermost first, without the top level. */
  readonly path: readonly Call[];
}

export interface Cut extends Spot {
  readonly kind: 'cut';
  /** Present if a recursion was still going down, with the test that it was nearing. */
  readonly descent?: { readonly sequence?: Sequence; readonly test?: string };
}

export type Mistake = ResultDropped | NoProgress | BaseMissed | SharedObject | Raised | Cut;

/** Why a run did not finish: the cause, if it is known, and the exception, if there was one. */
function endingsOf(trace: Trace, code: Code): Mistake[] {
  if (trace.ending.reason === 'finished') return [];
  const step = failingStep(trace);
  const spot = spotAt(trace, Number(step));
  const descent = descentOf(trace);
  const cause =
    descent && (noProgressIn(trace, code, descent) ?? baseMissedIn(trace, code, descent));
  const causes = cause && cause.kind !== 'approach' ? [cause] : [];
  if (trace.ending.reason === 'exception') {
    const path = seek(trace, step).frames.slice(1);
    return [...causes, { kind: 'exception', ...spot, path: path.map(({ call }) => call) }];
  }
  if (causes.length > 0) return causes;
  if (!descent) return [{ kind: 'cut', ...spot }];
  const test = cause?.kind === 'approach' ? cause.test : undefined;
  const sequence = sequenceOf(itemAt(descent.chains, 0), namesIn(test ?? ''));
  return [{ kind: 'cut', ...spot, descent: { sequence, test } }];
}

/** The first of each kind, with a cause before what it leads to. For a trace without sharing. */
export function mistakesIn(trace: Trace, code: Code): Mistake[] {
  if (trace.root.body.length === 0) return [];
  return [
    resultDroppedIn(trace, code) ?? [],
    sharedObjectIn(trace) ?? [],
    endingsOf(trace, code),
  ].flat();
}
