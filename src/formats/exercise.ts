import { calledNothing } from '../analysis/failure';
import { examOf } from '../subjects/exam';
import { Refusal } from '../trace/refusal';
import { withFullStop } from '../wording/quote';
import { SHEETS } from '../wording/sheets';
import { wholeText } from './chunks';
import { drawSheet } from './exercise/pages';
import { SHEET_STYLE } from './exercise/style';
import type { Format, Job } from './format';
import { DOCUMENT_END, documentStart, element } from './pictures/markup';

declare module '../trace/refusal' {
  interface Problems {
    /** It comes worded, so that the first screen does not fetch the sentences. */
    'nothing-to-ask': { sentence: string };
  }
}

function whyNothingIsAsked({ run: { trace, subject }, frame, words }: Job): string {
  const { refusals } = SHEETS[words.language];
  const summary = withFullStop(subject.summary?.(words) ?? words.listReport.cut);
  if (frame.call.end !== 'returned') return `${refusals.unfinished} ${summary}`;
  if (!subject.program) return refusals.noCalls;
  return calledNothing(trace) ? `${refusals.noCalls} ${summary}` : refusals.noRecursion;
}

export const exercise: Format = {
  extension: 'exercise.html',
  mediaType: 'text/html',
  options: ['call', 'levels', 'code', 'lang'],
  plan(job) {
    const { run, frame, words } = job;
    const exam = examOf(run, frame.depth > 1 ? frame : undefined);
    if (!exam) throw new Refusal({ code: 'nothing-to-ask', sentence: whyNothingIsAsked(job) });
    const { title, pages } = drawSheet(job, exam);
    const body = element('main', {}, pages).text;
    return wholeText(documentStart(words.language, title, SHEET_STYLE) + body + DOCUMENT_END);
  },
};
