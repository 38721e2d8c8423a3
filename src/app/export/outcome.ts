// What a request would give: how large it is, how it looks, and how it is made.
import { FORMATS, planExport, type FormatName } from '../../formats';
import { wholeText } from '../../formats/chunks';
import { drawShot, filmOfLesson, filmOfRun, type Range } from '../../formats/deck/film';
import { pageOfRun, pagesOfLesson } from '../../formats/deck/pages';
import { asDeepAsShown, stepsShown } from '../../formats/deck/steps';
import type { ExportContext, ExportText, Plan } from '../../formats/format';
import { readJob } from '../../formats/job';
import { planSlides } from '../../formats/slides';
import { withinLimits } from '../../formats/too-large';
import { titleOf, type Lesson } from '../../subjects/lesson/model';
import type { Run } from '../../subjects/run';
import type { View } from '../../subjects/view-state';
import { itemAt } from '../../trace/lists';
import { writeText, type Work } from './download.svelte';
import { writeAnimation, writeDeck } from './rendered';

export type Offered = FormatName | 'pptx' | 'gif';

export const isText = (format: Offered): format is FormatName => format in FORMATS;

/** All of a deck's pictures are in memory until it is saved. */
const MAX_SLIDES = 300;

export interface Asked {
  readonly run: Run;
  readonly text: ExportText;
  readonly context: ExportContext;
  /** With one, its stops are exported in place of the run. */
  readonly lesson?: Lesson;
  readonly views: readonly View[];
  readonly range: Range;
  readonly speed: number;
  readonly width: number;
}

export interface Outcome {
  /** A text that looks as the file does, and its format. For a format that is text, the file itself. */
  readonly plan: Plan;
  readonly shownAs: FormatName;
  readonly film?: { readonly frames: number; readonly seconds: number };
  write(): Work;
}

function deckFor({ run, text, context, lesson, views }: Asked): Outcome {
  const job = readJob(run, text, context);
  const pages = lesson
    ? pagesOfLesson(lesson, context)
    : withinLimits('pptx', job, (asked) => {
        const job = asDeepAsShown(asked);
        return stepsShown(job, MAX_SLIDES).map((step) => pageOfRun(job, step, views));
      });
  const title = lesson ? titleOf(lesson, job.words) : run.subject.title(job.frame.call);
  const write = (): Work => writeDeck(pages, title, job.theme, job.words.language);
  return { plan: planSlides(pages, title, job), shownAs: 'slides', write };
}

function filmFor({ run, text, context, lesson, views, range, speed, width }: Asked): Outcome {
  const job = readJob(run, text, context);
  const shots = lesson
    ? filmOfLesson(pagesOfLesson(lesson, context), speed)
    : filmOfRun(job, range, views, speed);
  const seconds = Math.round(shots.reduce((sum, { duration }) => sum + duration, 0) / 1000);
  return {
    plan: wholeText(drawShot(itemAt(shots, shots.length >> 1), job.theme)),
    shownAs: 'svg',
    film: { frames: shots.length, seconds },
    write: () => writeAnimation(shots, width, job.theme),
  };
}

/** Nothing is written yet. What a format cannot hold is refused. */
export function outcomeOf(format: Offered, asked: Asked): Outcome {
  if (!isText(format)) return format === 'pptx' ? deckFor(asked) : filmFor(asked);
  const { run, text, context, lesson } = asked;
  const { forLesson, mediaType } = FORMATS[format];
  const plan =
    lesson && forLesson
      ? forLesson.plan(lesson, readJob(run, text, context))
      : planExport(run, format, text, context);
  return { plan, shownAs: format, write: () => writeText(plan, mediaType) };
}
