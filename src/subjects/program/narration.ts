import { usageOf } from '../../analysis/data/touches';
import { fittedCall } from '../../drawing/fitted-text';
import { changesIn } from '../../trace/changes';
import { UNSET } from '../../trace/encoded';
import { isCall, type Trace } from '../../trace/model';
import {
  latestStep,
  runningFrame,
  seek,
  type LiveFrame,
  type Position,
} from '../../trace/position';
import { resultText, terse } from '../../trace/text';
import type { ProgramSource } from '../../trace/program';
import { isAtNoLine } from '../../trace/top-level';
import { during } from '../../trace/usage';
import { visibleIn } from '../../trace/variables';
import type { Catalogue } from '../../wording';
import { explainEnding } from '../../wording/explain-ending';
import { treeLabel } from './labels';
import { outcomeAt, valuesRead } from './outcome';

/** More would not be one sentence; the stack shows them all. */
const MAX_NARRATED_CHANGES = 3;
/** In characters. */
const MAX_CALL = 70;

/** The line that raised the run's exception, if this frame ran on after it, as in `finally`. */
function earlierRaise(trace: Trace, position: Position): number | undefined {
  const { raisedAt } = trace.ending;
  if (!raisedAt || raisedAt >= position.step) return undefined;
  const [raiser, frame] = [runningFrame(seek(trace, BigInt(raisedAt))), runningFrame(position)];
  const { site } = latestStep(raiser);
  return raiser.call === frame.call && site !== latestStep(frame).site ? Number(site) : undefined;
}

type Words = Catalogue['narration']['program'];

function printing(frame: LiveFrame, program: Words): string | undefined {
  const { site, output, stderr } = latestStep(frame);
  const [line, text] = [Number(site), typeof output === 'string' ? output : stderr];
  if (text === undefined) return undefined;
  if (text.trim()) return program.printed(line, text.trim());
  return /^\r?\n$/.test(text) ? program.printedBreak(line) : program.printedSpace(line);
}

function changing(
  trace: Trace,
  frame: LiveFrame,
  step: number,
  program: Words,
): string | undefined {
  const changes = new Set<string>();
  for (const [name, value] of changesIn(visibleIn(trace, frame, step), trace.heap, step)) {
    const change = value === UNSET.text ? program.unset(name) : program.becomes(name, value);
    if (changes.add(change).size > MAX_NARRATED_CHANGES) break;
  }
  const told = [...changes].map((text, place) => (place < MAX_NARRATED_CHANGES ? text : '…'));
  return told.length > 0
    ? program.changed(Number(latestStep(frame).site), told.join(', '))
    : undefined;
}

function narrateReturn(
  trace: Trace,
  position: Position,
  { narration: { program } }: Catalogue,
): string {
  const { call } = runningFrame(position);
  const caller = position.frames.at(-2);
  const [text, result] = [treeLabel(trace, call, false), resultText(call, terse)];
  if (call.end === 'threw') return program.threw(text, result ?? '', earlierRaise(trace, position));
  if (!caller) return result === undefined ? program.end : program.gave(result);
  if (isAtNoLine(caller)) return program.left(text, result);
  const line = Number(latestStep(caller).site);
  if (call.trait === 'remembered') return program.remembered(text, result);
  if (call.yielded) return program.yielded(text, result, line);
  const to = caller.depth > 1 ? treeLabel(trace, caller.call, false) : undefined;
  const returned = program.returned(text, result, to, line);
  const outcome = outcomeAt(trace, runningFrame(position), Number(position.step));
  return outcome
    ? `${program.tested(outcome.test, outcome.holds, outcome.values)} ${returned}`
    : returned;
}

export function narrateStep(
  trace: Trace<ProgramSource>,
  position: Position,
  words: Catalogue,
): string {
  if (trace.ending.fault && position.step === trace.root.totals.steps)
    return explainEnding(trace, words);
  const { program } = words.narration;
  const frame = runningFrame(position);
  const { kind, site } = latestStep(frame);
  const step = Number(position.step);
  if (kind === 'return') {
    const deed = printing(frame, program) ?? changing(trace, frame, step, program);
    const left = narrateReturn(trace, position, words);
    return deed ? `${deed} ${left}` : left;
  }
  if (kind === 'call') {
    if (frame.depth === 1) return program.start;
    const [call, { trait }] = [fittedCall(frame.call, MAX_CALL), frame.call];
    if (trait === 'remembered') return program.cached(call);
    return (trait === 'resumed' ? program.resumed : program.enter)(call, frame.depth - 1);
  }
  const line = Number(site);
  const printed = printing(frame, program);
  if (printed) return printed;
  const changed = changing(trace, frame, step, program);
  const next = frame.call.body[frame.index + 1];
  const outcome = outcomeAt(trace, frame, step);
  const sentences = [
    ...(outcome ? [program.tested(outcome.test, outcome.holds, outcome.values)] : []),
    ...(changed ? [changed] : []),
  ];
  if (!changed && next && isCall(next)) return program.calling(line, fittedCall(next, MAX_CALL));
  if (outcome && next && !isCall(next) && next.site !== site && !changed)
    sentences.push(program.next(Number(next.site)));
  const isWriting = trace.heap?.writesBy(step) !== trace.heap?.writesBy(step - 1);
  const kinds = during(usageOf(trace).strokes, step).map(({ row }) => row[0]);
  const deed = kinds.some((kind) => kind !== 'pose') ? 'draws' : kinds.length > 0 && 'moves';
  if (sentences.length > 0) return sentences.join(' ');
  if (deed) return program.turtle[deed](line);
  const read = isWriting ? [] : valuesRead(trace, [], frame, step);
  return read.length > 0 ? program.read(line, read.join(', ')) : program.ran(line);
}
