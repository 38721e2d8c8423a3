import type { Run } from '../subjects/run';
import { findName, keysOf } from '../trace/names';
import { csv } from './csv';
import { dot } from './dot';
import { exercise } from './exercise';
import type { ExportContext, ExportOption, ExportText, Format, Plan } from './format';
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
import { checkSize, withinLimits } from './too-large';
import { trace } from './trace';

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

/** Reads a request and sizes its export, or refuses it. Nothing is written yet. */
export function planExport(
  run: Run,
  name: FormatName,
  request: ExportText,
  context: ExportContext,
): Plan {
  return withinLimits(name, readJob(run, request, context), (job) => {
    const plan = FORMATS[name].plan(job);
    checkSize(plan.bytes, MAX_EXPORT_BYTES, 'bytes');
    return plan;
  });
}
