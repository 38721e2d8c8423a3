import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { THEMES } from '../../drawing/palette';
import type { FormatName } from '../../formats';
import type { ExportContext, ExportText, Plan } from '../../formats/format';
import type { Lesson } from '../../subjects/lesson/model';
import { keysOf, readChoice } from '../../trace/names';
import { exporting } from '../../wording/en/exporting';
import { examples } from '../help';
import { addSolverOptions, readRunOrLesson, RUN_HELP, type SolverText } from '../input';
import { builtFile } from '../installation';
import { addWordingOptions, readMoveWording, readWords, type WordingText } from '../language';
import { CommandError, tell } from '../messages';
import { print } from '../output';
import { withProgress } from '../progress';

interface ExportOptions extends ExportText, SolverText, WordingText {
  readonly format?: string;
  readonly code?: string;
  readonly output?: string;
}

const APP_ONLY = ['pptx', 'gif'];

async function readFormat({ format, output }: ExportOptions): Promise<FormatName> {
  const { FORMATS, formatOfFile } = await import('../../formats');
  const names = keysOf(FORMATS);
  const asked = (format ?? output?.split('.').at(-1) ?? '').toLowerCase();
  if (APP_ONLY.includes(asked)) {
    throw new CommandError(
      `The ${asked} format needs a browser to draw its pictures. Run “impera serve --open”, and use Export there.`,
    );
  }
  if (format !== undefined) return readChoice('format', format, names);
  const implied = output === undefined ? undefined : formatOfFile(output);
  if (implied) return implied;
  const cause = output === undefined ? '' : `The ending of “${output}” names no format. `;
  throw new CommandError(`${cause}Give --format with one of ${names.join(', ')}.`);
}

async function planLesson(
  lesson: Lesson,
  format: FormatName,
  { theme = 'light', lang }: ExportOptions,
  context: ExportContext,
): Promise<Plan> {
  const { forLesson } = (await import('../../formats')).FORMATS[format];
  if (!forLesson)
    throw new CommandError(
      `A lesson cannot be written as ${format}. Use --format html or --format slides.`,
    );
  const opensAt = { lang: lang && context.words.language };
  return forLesson.plan(lesson, { ...context, opensAt, theme: readChoice('theme', theme, THEMES) });
}

async function exportRun(runText: string, options: ExportOptions): Promise<void> {
  const { output } = options;
  if (output !== undefined) (await import('../save')).checkWritable(output);
  const format = await readFormat(options);
  const { FORMATS, planExport } = await import('../../formats');
  const { ignoredOptions } = await import('../ignored-options');
  const { readListing, USUAL_LISTING } = await import('../../subjects/reader');
  const source = await readRunOrLesson(runText, options);
  const listing = readListing(options.code ?? USUAL_LISTING);
  const context = {
    words: await readWords(options),
    listing: FORMATS[format].options.includes('code') ? listing : USUAL_LISTING,
    labelFuture: false,
    moveWording: await readMoveWording(options),
    player: FORMATS[format].needsPlayer
      ? readFileSync(builtFile('player/player.html'), 'utf8')
      : undefined,
  };
  const plan =
    'stops' in source
      ? await planLesson(source, format, options, context)
      : planExport(source, format, options, context);
  const ignored = ignoredOptions(source, format, options);
  if (ignored.length > 0) tell(ignored.join(' '));

  // Progress would garble an export that is itself printed on the terminal.
  const showsProgress = process.stderr.isTTY && (output !== undefined || !process.stdout.isTTY);
  const chunks = showsProgress
    ? withProgress(plan, (text) => process.stderr.write(text))
    : plan.chunks();
  if (output === undefined) await print(chunks);
  else await (await import('../save')).save(output, chunks);
}

export function addExport(program: Command): void {
  const formats = Object.entries(exporting.formats)
    .filter(([name]) => !APP_ONLY.includes(name))
    .map(([name, [, help]]) => `  ${name.padEnd(10)}${help}`);
  const command = program
    .command('export')
    .description('write a run as a file, a picture, slides, an exercise or an offline player')
    .argument('<RUN>', `${RUN_HELP}; for html and slides, also a lesson file`)
    .option('--format <name>', 'one of the formats below (default: from the file’s ending)')
    .option('-o, --output <file>', 'the file to write (default: standard output)')
    .option('--call <step>', 'only the call entered at this step')
    .option('--levels <count>', 'only the top levels of the tree')
    .option('--view <name>', 'for a picture: tree, towers, stack, data or cost')
    .option('--step <K>', 'for a picture or the player: just after step K')
    .option('--move <K>', 'for a picture or the player: just after move K')
    .option('--per <unit>', 'for slides: a page for each move, call or step')
    .option('--blank', 'for slides: a worksheet to fill in, followed by its key')
    .option('--code <language>', 'for an exercise: the solver’s language (default: pseudocode)')
    .option('--theme <name>', 'for a picture or slides: light (default) or dark')
    .option('--separator <sign>', 'for csv: comma (default), semicolon, tab or pipe, or the sign')
    .addHelpText('after', ['', 'Formats:', ...formats].join('\n'))
    .addHelpText(
      'after',
      examples(
        'export 64 -o legend.impera.json',
        'export 10 -o moves.csv',
        'export 10 --separator semicolon -o moves.csv',
        'export 64 --format dot --levels 4',
        'export 4 --view towers --move 8 -o towers.svg',
        'export 3 --format slides --per step -o slides.html',
        'export quicksort.lesson.json -o quicksort.html',
        'export 3 --format exercise --code cpp -o sheet.html',
      ),
    )
    .action(exportRun);
  addSolverOptions(addWordingOptions(command));
}
