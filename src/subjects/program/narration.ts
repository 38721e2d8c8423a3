import { changeTexts } from '../../trace/changes';
import { isCall, type Trace } from '../../trace/model';
import { latestStep, runningFrame, seek, type Position } from '../../trace/position';
import { callText, resultText } from '../../trace/text';
import { visibleIn } from '../../trace/variables';
import type { Catalogue } from '../../wording';

/** More would not be one sentence; the stack shows them all. */
const MAX_NARRATED_CHANGES = 3;

/** The line that raised the run's exception, if this frame ran on after it, as in `finally`. */
function earlierRaise(trace: Trace, position: Position): number | undefined {
  const { raisedAt } = trace.ending;
  if (!raisedAt || raisedAt >= position.step) return undefined;
  const [raiser, frame] = [runningFrame(seek(trace, BigInt(raisedAt))), runningFrame(position)];
  const { site } = latestStep(raiser);
  return raiser.call === frame.call && site !== latestStep(frame).site ? Number(site) : undefined;
}

function narrateReturn(
  trace: Trace,
  position: Position,
  { narration: { program } }: Catalogue,
): string {
  const { call } = runningFrame(position);
  const caller = position.frames.at(-2);
  const [text, result] = [callText(call), resultText(call)];
  if (call.end === 'threw') return program.threw(text, result ?? '', earlierRaise(trace, position));
  if (!caller) return result === undefined ? program.end : program.gave(result);
  const line = Number(latestStep(caller).site);
  if (call.trait === 'remembered') return program.remembered(text, result);
  return (call.yielded ? program.yielded : program.returned)(text, result, line);
}

export function narrateStep(trace: Trace, position: Position, words: Catalogue): string {
  const { program } = words.narration;
  const frame = runningFrame(position);
  const { kind, site, output, stderr } = latestStep(frame);
  if (kind === 'return') return narrateReturn(trace, position, words);
  if (kind === 'call') {
    if (frame.depth === 1) return program.start;
    const [call, { trait }] = [callText(frame.call), frame.call];
    if (trait === 'remembered') return program.cached(call);
    return (trait === 'resumed' ? program.resumed : program.enter)(call, frame.depth);
  }
  const line = Number(site);
  const printed = typeof output === 'string' ? output : stderr;
  if (printed !== undefined) return program.printed(line, printed.trim());
  const step = Number(position.step);
  const changes = new Set<string>();
  for (const text of changeTexts(visibleIn(trace, frame, step), trace.heap, step)) {
    if (changes.add(text).size > MAX_NARRATED_CHANGES) break;
  }
  const told = [...changes].map((text, place) => (place < MAX_NARRATED_CHANGES ? text : '…'));
  if (told.length > 0) return program.changed(line, told.join(', '));
  const next = frame.call.body[frame.index + 1];
  return next && isCall(next) ? program.calling(line, callText(next)) : program.ran(line);
}
