import { isCall } from '../../trace/model';
import { callText } from '../../trace/text';
import { latestStep, runningFrame, type Position } from '../../trace/position';
import type { Catalogue } from '../../wording';

/** More would not be one sentence; the stack shows them all. */
const MAX_NARRATED_CHANGES = 3;

export function narrateStep(position: Position, { narration: { program } }: Catalogue): string {
  const frame = runningFrame(position);
  const caller = position.frames.at(-2);
  const { kind, site, output, locals, globals } = latestStep(frame);
  const call = callText(frame.call);
  const result = frame.call.result === undefined ? undefined : String(frame.call.result);
  if (kind === 'call') return caller ? program.enter(call, frame.depth) : program.start;
  if (kind === 'return') {
    if (frame.call.end === 'threw') return program.threw(call, result ?? '');
    return caller ? program.returned(call, result, Number(latestStep(caller).site)) : program.end;
  }
  const line = Number(site);
  if (typeof output === 'string') return program.printed(line, output.trim());
  const changes = Object.entries({ ...globals, ...locals }).filter(([, value]) => value !== null);
  const settings = changes
    .slice(0, MAX_NARRATED_CHANGES)
    .map(([name, value]) => `${name} = ${value}`);
  if (settings.length > 0) return program.changed(line, settings.join(', '));
  const next = frame.call.body[frame.index + 1];
  return next && isCall(next) ? program.calling(line, callText(next)) : program.ran(line);
}
