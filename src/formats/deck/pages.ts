import {
  gameAt,
  placesIn,
  questionAt,
  shownAt,
  titleOf,
  type Lesson,
} from '../../subjects/lesson/model';
import { readListing, type Reader } from '../../subjects/reader';
import { narrate, sceneOf, type Scene } from '../../subjects/scene';
import { gameShown } from '../../subjects/game';
import type { Shown, View } from '../../subjects/view-state';
import { TOP_LEVEL } from '../../trace/model';
import { rootFrame, type Frame } from '../../trace/position';
import { Refusal } from '../../trace/refusal';
import type { Job } from '../format';
import { viewAt } from './steps';

declare module '../../trace/refusal' {
  interface Problems {
    'lesson-empty': object;
  }
}

/** What one slide shows, or one moment of an animation. */
export interface Page extends Shown {
  readonly reader: Reader;
  /** The call whose tree is drawn. */
  readonly top: Frame;
  readonly title: string;
  /** In Markdown. */
  readonly note: string;
  /** The stop's question with its answer, as a slide cannot wait for one. */
  readonly question?: string;
  /** A game has no steps to tell of. */
  readonly isGame?: boolean;
  readonly golden?: boolean;
}

export const sceneOn = (page: Page): Scene => sceneOf(page, page.reader);

export function progressOf({
  run: {
    trace,
    subject: { moves },
  },
  position,
  words,
}: Scene): string[] {
  const { stepOf, moveOf } = words.views;
  const step = stepOf(position.step, trace.root.totals.steps);
  return moves ? [step, moveOf(moves.madeBy(position), moves.count)] : [step];
}

/** What Impera says under a page's picture. */
export function captionOf(page: Page, scene: Scene): { sentence: string; place: string } {
  return page.isGame
    ? { sentence: '', place: '' }
    : { sentence: narrate(scene), place: progressOf(scene).join(' · ') };
}

export function checkNotEmpty({ stops }: Lesson): void {
  if (stops.length === 0) throw new Refusal({ code: 'lesson-empty' });
}

export function pagesOfLesson(lesson: Lesson, own: Reader): Page[] {
  checkNotEmpty(lesson);
  const { words } = own;
  return placesIn(lesson).map(({ stop, head, note }) => {
    const kept = shownAt(lesson, stop);
    const game = gameAt(lesson, stop);
    const { run, view } = game ? gameShown(game) : kept;
    const reader = { ...own, listing: stop.view.code ? readListing(stop.view.code) : own.listing };
    const asked = stop.asks ? questionAt(lesson, stop) : undefined;
    const answer = asked?.answers
      .find(({ right }) => right)
      ?.text(words, run.subject.sheet(reader.listing));
    return {
      run,
      view: game ? { ...view, maximised: 'towers' } : view,
      reader,
      top: rootFrame(run.trace),
      title: head.title || titleOf(lesson, words),
      note,
      question: asked && `${asked.text(words)} ${words.predict.theAnswer} ${answer}`,
      isGame: stop.puzzle,
      golden: stop.golden,
    };
  });
}

/** A page is headed by the call that it is in, which for a helper is the one that it helps. */
export function pageOfRun(job: Job, step: bigint, views: readonly View[]): Page {
  const { run, frame: top } = job;
  const view = { ...viewAt(job, step), views };
  const frames = sceneOf({ run, view }, job).position.frames;
  const { call } = frames.findLast(({ call }) => !run.subject.isHelper?.(call)) ?? top;
  const isList = run.subject.list && call.name === TOP_LEVEL;
  const title = isList ? job.words.yours.list : run.subject.title(call);
  return { run, view, reader: job, top, title, note: '' };
}
