// The frames of an animation.
import { label, type Picture } from '../../drawing/marks';
import type { Theme } from '../../drawing/palette';
import { textWidth, wrapped } from '../../drawing/text';
import { columnsIn, fittedText } from '../../drawing/fitted-text';
import type { Canvas } from '../../subjects/pictures';
import { movesAt } from '../../subjects/pictures/data/moves';
import { screenPicture, viewsOnScreen } from '../../subjects/pictures/screen';
import { atStep, type View } from '../../subjects/view-state';
import { clamp, countWhile, itemAt } from '../../trace/lists';
import { readOrdinal } from '../../trace/ordinal';
import { lastStepOf, seek } from '../../trace/position';
import { Refusal } from '../../trace/refusal';
import type { Job } from '../format';
import { writeSvg } from '../pictures/svg-writer';
import { fitted } from './layout';
import { captionOf, pageOfRun, sceneOn, type Page } from './pages';
import { asDeepAsShown, closesAtEnd, opensAtEntry, stepsAfter } from './steps';

declare module '../../trace/refusal' {
  interface Problems {
    'animation-too-long': { limit: number };
    'animation-backwards': { from: bigint; to: bigint };
  }
}

export interface Shot {
  readonly page: Page;
  readonly flight?: Canvas['flight'];
  /** In milliseconds, and a multiple of the 10 that a GIF counts in. */
  readonly duration: number;
}

/** Every move of seven disks. Each frame takes some hundredths of a second to make. */
const MAX_FRAMES = 2000;
/** In pixels. A frame of any size is this one, enlarged. */
export const FRAME = { width: 960, height: 540 };
/** In milliseconds: of a frame in a flight, and of the pause before the loop starts again. */
const [FLIGHT_FRAME, LAST_FRAME] = [40, 2000];
/** How much of a beat a flight takes, and in how many frames at least and at most. */
const [FLIGHT_SHARE, FLIGHT_FRAMES] = [0.6, [3, 12] as const];
/** A stop has a title to read, and so lasts this many beats. */
const STOP_BEATS = 3;
/** Where more than this travel between two stops, the film cuts from one to the other. */
const MAX_BETWEEN_STOPS = 12;

function checkLength(frames: number): void {
  if (frames > MAX_FRAMES) throw new Refusal({ code: 'animation-too-long', limit: MAX_FRAMES });
}

/** The steps after `since`, up to a page's, at which something in its views travels. */
function* travelsUpTo(page: Page, since: bigint): Generator<bigint> {
  const {
    trace,
    subject: { moves },
  } = page.run;
  const [views, last] = [viewsOnScreen(page), page.view.step];
  if (moves && views.includes('towers')) {
    const made = moves.madeBy(seek(trace, last));
    for (let move = moves.madeBy(seek(trace, since)) + 1n; move <= made; move++)
      yield moves.stepOf(move);
  } else if (views.includes('data')) {
    const writes = trace.heap?.writes ?? [];
    const countBy = (last: bigint): number => countWhile(writes, ({ step }) => step <= last);
    for (let at = countBy(since); at < countBy(last);) {
      const { step } = itemAt(writes, at);
      if (movesAt(trace, step).length > 0) yield BigInt(step);
      at = countBy(BigInt(step));
    }
  }
}

/** The first few of a sequence that may be endless. */
function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

interface Pace {
  /** Beats a second. */
  readonly speed: number;
  readonly beatsToAPage: number;
  readonly mostBetween: number;
  /** The page for a step on the way from one page to the next. */
  between(step: bigint, from: Page): Page;
}

function shotsOf(pages: readonly Page[], pace: Pace): Shot[] {
  const beat = 1000 / pace.speed;
  const count = clamp(Math.round((beat * FLIGHT_SHARE) / FLIGHT_FRAME), ...FLIGHT_FRAMES);
  const shots: Shot[] = [];

  function show(page: Page, beats: number, since?: bigint): void {
    const flown = since === undefined ? 0 : count;
    for (let frame = 0; since !== undefined && frame < count; frame++)
      shots.push({
        page,
        flight: { since, share: (frame + 1) / (count + 1) },
        duration: FLIGHT_FRAME,
      });
    checkLength(
      shots.push({ page, duration: Math.round((beats * beat - flown * FLIGHT_FRAME) / 10) * 10 }),
    );
  }

  for (const [index, page] of pages.entries()) {
    const from = pages[index - 1];
    const goesOn = from?.run === page.run && from.view.step < page.view.step;
    const travels = goesOn ? firstOf(travelsUpTo(page, from.view.step), pace.mostBetween + 1) : [];
    // What a folded call does is not gone into. Its disks travel as one block.
    const isWalked = page.view.levels === Infinity && travels.length <= pace.mostBetween;
    let since = from?.view.step;
    for (const step of isWalked ? new Set(travels) : []) {
      if (!from || step === page.view.step) break;
      show(pace.between(step, from), 1, since);
      since = step;
    }
    const arrives = isWalked ? travels.at(-1) === page.view.step : travels.length > 0;
    show(page, pace.beatsToAPage, arrives ? since : undefined);
  }
  const last = itemAt(shots, shots.length - 1);
  return shots.with(-1, { ...last, duration: Math.max(last.duration, LAST_FRAME) });
}

export function filmOfLesson(pages: readonly Page[], speed: number): Shot[] {
  return shotsOf(pages, {
    speed,
    beatsToAPage: STOP_BEATS,
    mostBetween: MAX_BETWEEN_STOPS,
    between: (step, from) => ({ ...from, view: { ...from.view, ...atStep(step) } }),
  });
}

/** The steps as they are typed. Where one is missing, the job's call has it. */
export interface Range {
  readonly from?: string;
  readonly to?: string;
}

function stepsIn(job: Job, range: Range): bigint[] {
  const read = (text: string | undefined, usual: bigint): bigint =>
    text === undefined ? usual : readOrdinal(text, 'step', job.run.trace.root.totals.steps);
  const [from, to] = [read(range.from, job.frame.entered), read(range.to, lastStepOf(job.frame))];
  if (to === 0n) return [0n];
  if (from > to) throw new Refusal({ code: 'animation-backwards', from, to });
  const between = firstOf(stepsAfter(job, from, to), MAX_FRAMES + 1);
  checkLength(between.length);
  const opens = range.from ?? opensAtEntry(job);
  const closes = range.to ?? closesAtEnd(job, between.at(-1));
  return [...new Set([...(opens ? [from] : []), ...between, ...(closes ? [to] : [])])];
}

export function filmOfRun(asked: Job, range: Range, views: readonly View[], speed: number): Shot[] {
  const job = asDeepAsShown(asked);
  const between = (step: bigint): Page => pageOfRun(job, step, views);
  return shotsOf(stepsIn(job, range).map(between), {
    speed,
    beatsToAPage: 1,
    mostBetween: MAX_FRAMES,
    between,
  });
}

const [MARGIN, HEAD, FOOT] = [12, 40, 50];
const [TITLE_FONT, PLACE_FONT, SENTENCE_FONT] = [19, 13, 18];

/** A frame as SVG. */
export function drawShot({ page, flight }: Shot, theme: Theme): string {
  const scene = sceneOn(page);
  const { sentence, place: whole } = captionOf(page, scene);
  // Counts of twenty digits would leave the title no room.
  const place = textWidth(whole, PLACE_FONT) < FRAME.width / 2 ? whole : '';
  const room = { width: FRAME.width - 2 * MARGIN, height: FRAME.height - HEAD - FOOT };
  const views = screenPicture(scene, { ...room, top: page.top, golden: page.golden, flight });
  const columns = columnsIn(room.width - textWidth(place, PLACE_FONT) - MARGIN, TITLE_FONT);
  const { fontSize } = fitted(sentence, { ...room, x: 0, y: 0, height: FOOT - 2 }, SENTENCE_FONT);
  const lines = wrapped(sentence, room.width, fontSize * 0.95);
  const yOf = (line: number): number =>
    FRAME.height - FOOT / 2 + (line - (lines.length - 1) / 2) * fontSize * 1.2;
  const marks: Picture['marks'] = [
    label(
      MARGIN,
      HEAD / 2,
      fittedText(() => page.title, columns),
      TITLE_FONT,
      'start',
      'accent',
      'bold',
      'prose',
    ),
    label(FRAME.width - MARGIN, HEAD / 2, place, PLACE_FONT, 'end', 'muted', 'prose'),
    { x: MARGIN, y: HEAD, marks: [views] },
    ...lines.map((line, at) => label(MARGIN, yOf(at), line, fontSize, 'start', 'prose')),
  ];
  return writeSvg({ ...FRAME, x: 0, y: 0, marks }, page.title, theme).text;
}
