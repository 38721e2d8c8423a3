import { FORMATS, optionsOf, type FormatName } from '../formats';
import type { ExportText } from '../formats/format';
import type { Lesson } from '../subjects/lesson/model';
import type { Run } from '../subjects/run';
import { keysOf } from '../trace/names';
import type { WordingText } from './language';

/** A sentence for each option that was given and changes nothing in this export. */
export function ignoredOptions(
  run: Run | Lesson,
  format: FormatName,
  given: ExportText & WordingText & { readonly code?: string },
): string[] {
  const names = keysOf(FORMATS);
  const taken =
    'stops' in run ? (FORMATS[format].forLesson?.options ?? []) : optionsOf(format, given.view);
  const ignored = [...new Set(names.flatMap((name) => FORMATS[name].options))].filter(
    (option) => given[option] !== undefined && !taken.includes(option),
  );
  if ('stops' in run)
    return ignored.map((option) => `--${option} is ignored for a lesson’s ${format}.`);
  const notes = ignored.map((option) => {
    const takers = names.filter((name) => FORMATS[name].options.includes(option));
    return takers.includes(format)
      ? `--${option} is ignored for --view ${given.view}; it applies to --view tree.`
      : `--${option} is ignored for ${format}; it applies to ${takers.join(', ')}.`;
  });
  if (given.template !== undefined && taken.includes('template') && !run.subject.moveIn) {
    notes.push('--template is ignored for a program, whose output is exported as it was printed.');
  }
  if (given.code !== undefined && taken.includes('code') && run.subject.program) {
    notes.push('--code is ignored for a program, whose own code is printed.');
  }
  return notes;
}
