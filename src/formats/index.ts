import type { Run } from '../subjects/run';
import { countWhile } from '../trace/lists';
import { findName, keysOf } from '../trace/names';
import { Refusal } from '../trace/refusal';
import { csv } from './csv';
import { dot } from './dot';
import { depthOf } from './excerpt';
import { exercise } from './exercise';
import type { ExportContext, ExportOption, ExportText, Format, Job, Plan } from './format';
import { html } from './html';
import { readJob } from './job';
import { json } from './json';
import { jsonl } from './jsonl';
import { latex } from './latex';
import { mermaid } from './mermaid';
import { perfetto } from './perfetto';
import { slides } from './slides';
import { svg } from './svg';
import { text } from './text';
import { checkSize, TooLarge, type Excess } from './too-large';
import { trace } from './trace';

declare module '../trace/refusal' {
  interface Problems {
    /** `levels` is the most that would fit, if any would. */
    'export-too-large': Excess & { format: string; levels: number | undefined };
  }
}

export const FORMATS = {
  trace,
  json,
  jsonl,
  csv,
  text,
  perfetto,
  dot,
  mermaid,
  latex,
  svg,
  slides,
  exercise,
  html,
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** More than this is a slip of the hand, which would fill a disk or a browser's memory. */
const MAX_EXPORT_BYTES = 1_000_000_000;

/** The format that a file's name asks for. The longest ending wins. */
export function formatOfFile(name: string): FormatName | undefined {
  return keysOf(FORMATS)
    .filter((format) => name.toLowerCase().endsWith(`.${FORMATS[format].extension}`))
    .sort((one, other) => FORMATS[other].extension.length - FORMATS[one].extension.length)[0];
}

/** The options that count for a format, given which picture it is of. Only a tree has levels. */
export function optionsOf(name: FormatName, picture = 'tree'): ExportOption[] {
  const { options } = FORMATS[name];
  const hasLevels = !options.includes('view') || findName(picture, ['tree']);
  return options.filter((option) => option !== 'levels' || hasLevels);
}

function attempt(format: Format, job: Job): Plan | TooLarge {
  try {
    const plan = format.plan(job);
    checkSize(plan.bytes, MAX_EXPORT_BYTES, 'bytes');
    return plan;
  } catch (error) {
    if (error instanceof TooLarge) return error;
    throw error;
  }
}

function mostLevelsThatFit(format: Format, job: Job): number | undefined {
  const fewer = Array.from({ length: depthOf(job) - 1 }, (_, index) => index + 1);
  const fits = (levels: number): boolean =>
    !(attempt(format, { ...job, levels }) instanceof TooLarge);
  return countWhile(fewer, fits) || undefined;
}

/** Reads a request and sizes its export, or refuses it. Nothing is written yet. */
export function planExport(
  run: Run,
  name: FormatName,
  request: ExportText,
  context: ExportContext,
): Plan {
  const job = readJob(run, request, context);
  const outcome = attempt(FORMATS[name], job);
  if (!(outcome instanceof TooLarge)) return outcome;
  const levels = mostLevelsThatFit(FORMATS[name], job);
  throw new Refusal({ code: 'export-too-large', format: name, ...outcome.excess, levels });
}
