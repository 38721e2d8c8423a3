import type { Run } from '../subjects/run';
import type { Call } from '../trace/model';
import { lastStepOf, type Frame } from '../trace/position';
import type { Visit } from './excerpt';

/** Text on one line, with no character that a terminal or a parser would act on. */
export function oneLine(text: string): string {
  return text.replace(/\r?\n/g, '\\n').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    return character === '\t' ? ' ' : '�';
  });
}

/**
 * Works out what a step's line says once for each shared record, each of which stands at one depth
 * only. Records that are not shared come once each, so keeping theirs would only cost memory.
 */
export function oncePerRecord<Text>(
  { subject }: Run,
  write: (visit: Visit) => Text,
): (visit: Visit) => Text {
  if (!subject.sharesRecords) return write;
  const known = new Map<Call, Text[]>();
  return (visit) => {
    let texts = known.get(visit.frame.call);
    if (!texts) known.set(visit.frame.call, (texts = []));
    return (texts[visit.index] ??= write(visit));
  };
}

/** How many digits the step and move numbers within a frame typically have, for sizing. */
export function typicalDigits(frame: Frame): { step: number; move: number } {
  return {
    step: String((frame.entered + lastStepOf(frame)) / 2n).length,
    move: String(frame.outputsBefore + frame.call.totals.outputs / 2n).length,
  };
}
