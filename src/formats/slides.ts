import { titleOf } from '../subjects/lesson/model';
import { samplesOf } from '../trace/lists';
import { callText } from '../trace/text';
import { utf8Length } from './chunks';
import { slideOf } from './deck/layout';
import { pagesOfLesson, type Page } from './deck/pages';
import { asDeepAsShown, stepsShown } from './deck/steps';
import { stopSlide, stopSlideStyle } from './deck/stop-slide';
import type { Format, LessonJob, Plan } from './format';
import { DOCUMENT_END, documentStart, type Markup } from './pictures/markup';
import { slideDrawer } from './pictures/slide';
import { slideStyle } from './pictures/slide-style';

/** Every move of ten disks, or every step of eight. Browsers fail to print many more. */
const MAX_PAGES = 1300;
const SAMPLED_PAGES = 6;

function planPages<Each>(
  opening: string,
  pages: readonly Each[],
  draw: (page: Each) => Markup,
): Plan {
  const samples = samplesOf(pages, SAMPLED_PAGES).map((page) => utf8Length(draw(page).text));
  const pageBytes = samples.reduce((sum, bytes) => sum + bytes) / SAMPLED_PAGES;
  return {
    bytes: Math.round(utf8Length(opening) + pageBytes * pages.length),
    exact: false,
    pages: pages.length,
    *chunks() {
      yield opening;
      for (const page of pages) yield `${draw(page).text}\n`;
      yield DOCUMENT_END;
    },
  };
}

export function planSlides(
  pages: readonly Page[],
  title: string,
  { words, theme }: LessonJob,
): Plan {
  const opening = documentStart(words.language, title, stopSlideStyle(theme));
  return planPages(opening, pages, (page) => stopSlide(slideOf(page, theme)));
}

export const slides: Format = {
  extension: 'slides.html',
  mediaType: 'text/html',
  options: ['call', 'levels', 'per', 'blank', 'theme', 'lang'],
  plan(asked) {
    const job = asDeepAsShown(asked);
    const steps = stepsShown(job, MAX_PAGES);
    const pages = (job.blank ? [true, false] : [false]).flatMap((blank) =>
      steps.map((step) => ({ step, blank })),
    );
    const opening = documentStart(
      job.words.language,
      callText(job.frame.call),
      slideStyle(job.theme),
    );
    return planPages(opening, pages, slideDrawer(job));
  },
  forLesson: {
    options: ['theme', 'lang'],
    plan(lesson, job) {
      return planSlides(pagesOfLesson(lesson, job), titleOf(lesson, job.words), job);
    },
  },
};
