import { changeTexts } from '../../trace/changes';
import { isCall, type Trace } from '../../trace/model';
import { latestStep, runningFrame, type Position } from '../../trace/position';
import { callText, resultText } from '../../trace/text';
import { visibleIn } from '../../trace/variables';
import type { Catalogue } from '../../wording';

/** More would not be one sentence; the stack shows them all. */
const MAX_NARRATED_CHANGES = 3;

function narrateReturn(position: Position, { narration: { program } }: Catalogue): string {
  const { call } = runningFrame(position);
  const caller = position.frames.at(-2);
  const [text, result] = [callText(call), resultText(call)];
  if (call.end === 'threw') return program.threw(text, result ?? '');
  if (!caller) return result === undefined ? program.end : program.gave(result);
  const line = Number(latestStep(caller).site);
  if (call.trait === 'remembered') return program.remembered(text, result);
  return (call.yielded ? program.yielded : program.returned)(text, result, line);
}

export function narrateStep(trace: Trace, position: Position, words: Catalogue): string {
  const { program } = words.narration;
  const frame = runningFrame(position);
  const { kind, site, output, stderr } = latestStep(frame);
  if (kind === 'return') return narrateReturn(position, words);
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
  const changes = [];
  for (const text of changeTexts(visibleIn(trace, frame, step), trace.heap, step)) {
    if (changes.push(text) === MAX_NARRATED_CHANGES) break;
  }
  if (changes.length > 0) return program.changed(line, changes.join(', '));
  const next = frame.call.body[frame.index + 1];
  return next && isCall(next) ? program.calling(line, callText(next)) : program.ran(line);
}
