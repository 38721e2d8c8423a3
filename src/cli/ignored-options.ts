import type { FormatName } from '../formats';
import type { ExportText } from '../formats/format';
import type { Run } from '../hanoi/run';
import { findName, keysOf } from '../trace/names';
import type { WordingText } from './language';

type Options = ExportText & WordingText;

/** Without `--call` and `--levels`: the one format that has no use for them refuses them. */
const TAKEN_BY: Record<Exclude<keyof Options, 'call' | 'levels'>, readonly FormatName[]> = {
  view: ['svg'],
  step: ['svg', 'html'],
  move: ['svg', 'html'],
  per: ['slides'],
  blank: ['slides'],
  template: ['text', 'perfetto'],
  lang: ['text', 'perfetto', 'dot', 'mermaid', 'latex', 'svg', 'slides'],
};

/** A sentence for each option that was given and changes nothing in this export. */
export function ignoredOptions(run: Run, format: FormatName, options: Options): string[] {
  const notes = keysOf(TAKEN_BY)
    .filter((key) => options[key] !== undefined && !TAKEN_BY[key].includes(format))
    .map((key) => `--${key} is ignored for ${format}; it applies to ${TAKEN_BY[key].join(', ')}.`);
  const { levels, template, view = 'tree' } = options;
  if (levels !== undefined && format === 'svg' && !findName(view, ['tree'])) {
    notes.push(`--levels is ignored for --view ${view}; it applies to --view tree.`);
  }
  if (template !== undefined && TAKEN_BY.template.includes(format) && !run.setup) {
    notes.push('--template is ignored for a program, whose output is exported as it was printed.');
  }
  return notes;
}
