import { itemAt } from '../trace/lists';
import { isCall } from '../trace/model';
import { callText } from '../trace/text';
import { lastStepOf, seek, type Frame } from '../trace/position';
import { findStep } from '../trace/search';
import { STRIDE_TARGETS } from '../trace/strides';
import { utf8Length } from './chunks';
import { showsSubCalls, sumOver } from './excerpt';
import type { Format, Job } from './format';
import { DOCUMENT_END, documentStart } from './pictures/markup';
import { slideDrawer } from './pictures/slide';
import { slideStyle } from './pictures/slide-style';
import { checkSize } from './too-large';

/** Every move of ten disks, or every step of eight. Browsers fail to print many more. */
const MAX_PAGES = 1300;
const SAMPLED_PAGES = 6;

/** The call's first step, and then each stop in it. A call whose sub-calls are cut is one stop. */
function stepsShown(job: Job): bigint[] {
  const { run, frame, per } = job;
  const last = lastStepOf(frame);
  if (last === 0n) return [0n];
  const isOpen = (frame: Frame): boolean =>
    showsSubCalls(job, frame) || frame.call.totals.depth === 1;
  if (!isOpen(frame)) return [frame.entered, last];
  const stride = STRIDE_TARGETS[per === 'move' ? 'move' : 'line'];
  const stops = sumOver(job, (call, level) =>
    level < job.levels || call.totals.depth === 1
      ? call.body.filter((item, index) => !isCall(item) && stride.matches(item, call, index)).length
      : Number(stride.occursIn(call)),
  );
  checkSize((per === 'move' ? stops + 1n : stops) * (job.blank ? 2n : 1n), MAX_PAGES, 'pages');
  const steps = [];
  for (let step: bigint | undefined = frame.entered; step !== undefined && step <= last;) {
    steps.push(step);
    step = findStep(seek(run.trace, step), 1, stride, isOpen);
  }
  return steps;
}

export const slides: Format = {
  extension: 'slides.html',
  mediaType: 'text/html',
  options: ['call', 'levels', 'per', 'blank', 'theme', 'lang'],
  plan(asked) {
    // Unless levels are asked for, the slides go as deep as the screen does.
    const shownLevels = Math.max((asked.onScreen?.levels ?? Infinity) + 2 - asked.frame.depth, 1);
    const job = { ...asked, levels: asked.levels < Infinity ? asked.levels : shownLevels };
    const steps = stepsShown(job);
    const pages = (job.blank ? [true, false] : [false]).flatMap((blank) =>
      steps.map((step) => ({ step, blank })),
    );
    const draw = slideDrawer(job);
    const opening = documentStart(
      job.words.language,
      callText(job.frame.call),
      slideStyle(job.theme),
    );
    const samples = Array.from({ length: SAMPLED_PAGES }, (_, sample) =>
      utf8Length(
        draw(itemAt(pages, Math.floor(((sample + 0.5) * pages.length) / SAMPLED_PAGES))).text,
      ),
    );
    const pageBytes = samples.reduce((sum, bytes) => sum + bytes) / SAMPLED_PAGES;
    return {
      bytes: Math.round(utf8Length(opening) + pageBytes * pages.length),
      exact: false,
      *chunks() {
        yield opening;
        for (const page of pages) yield `${draw(page).text}\n`;
        yield DOCUMENT_END;
      },
    };
  },
};
