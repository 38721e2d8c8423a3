import { THEMES } from '../drawing/palette';
import { PICTURES } from '../subjects/pictures';
import { readPlace } from '../subjects/place';
import type { Run } from '../subjects/run';
import { keysOf, readChoice } from '../trace/names';
import { readOrdinal } from '../trace/ordinal';
import { rootFrame, runningFrame, seek, type Frame } from '../trace/position';
import { Refusal } from '../trace/refusal';
import { defaultStride, SEPARATORS, SLIDE_STRIDES } from './format';
import type { ExportContext, ExportText, Job } from './format';

declare module '../trace/refusal' {
  interface Problems {
    'call-not-entered': { step: bigint; entered: bigint };
    'levels-unreadable': { text: string };
  }
}

function readFrame({ trace }: Run, text: string): Frame {
  const step = readOrdinal(text, 'step', trace.root.totals.steps);
  const { call, entered, depth, outputsBefore } = runningFrame(seek(trace, step));
  if (entered !== step) throw new Refusal({ code: 'call-not-entered', step, entered });
  return { call, entered, depth, outputsBefore };
}

function readLevels(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  if (!/^0*[1-9]\d*$/.test(text)) throw new Refusal({ code: 'levels-unreadable', text });
  return Number(text);
}

function readSeparator(text: string): Job['separator'] {
  // Few shells can type a tab, so it is also taken as programmers spell it.
  const sign = Object.values(SEPARATORS).find((sign) => sign === text.replace('\\t', '\t'));
  return sign ?? SEPARATORS[readChoice('separator', text, keysOf(SEPARATORS))];
}

export function readJob(run: Run, text: ExportText, context: ExportContext): Job {
  return {
    ...context,
    run,
    frame: text.call === undefined ? rootFrame(run.trace) : readFrame(run, text.call),
    levels: text.levels === undefined ? Infinity : readLevels(text.levels),
    picture: readChoice('view', text.view ?? 'tree', keysOf(PICTURES)),
    theme: readChoice('theme', text.theme ?? 'light', THEMES),
    step: readPlace(run, text),
    blank: text.blank ?? false,
    separator: readSeparator(text.separator ?? 'comma'),
    per: readChoice('per', text.per ?? defaultStride(run), SLIDE_STRIDES),
  };
}
