import type { Run } from '../hanoi/run';
import type { Call, Step } from '../trace/model';
import { lastStepOf, type Frame } from '../trace/position';
import type { Visit } from './excerpt';

/** Text on one line, with no character that a terminal or a parser would act on. */
export function oneLine(text: string): string {
  return text.replace(/\r?\n/g, '\\n').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    return character === '\t' ? ' ' : '�';
  });
}

/**
 * Works out what a step's line says once for each of the solver's records, each of which stands
 * at one depth only. A program's records come once each, so keeping theirs would only cost memory.
 */
export function oncePerRecord<Text>(
  { setup }: Run,
  write: (step: Step, call: Call, depth: number, index: number) => Text,
): (visit: Visit) => Text {
  if (!setup) return ({ step, frame, depth, index }) => write(step, frame.call, depth, index);
  const known = new Map<Call, Text[]>();
  return ({ step, frame: { call }, depth, index }) => {
    let texts = known.get(call);
    if (!texts) known.set(call, (texts = []));
    return (texts[index] ??= write(step, call, depth, index));
  };
}

/** How many digits the step and move numbers within a frame typically have, for sizing. */
export function typicalDigits(frame: Frame): { step: number; move: number } {
  return {
    step: String((frame.entered + lastStepOf(frame)) / 2n).length,
    move: String(frame.outputsBefore + frame.call.totals.outputs / 2n).length,
  };
}
