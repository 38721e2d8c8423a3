import { memoised } from '../../trace/lists';
import type { Catalogue } from '../../wording';
import { AUTHORING } from '../../wording/authoring';
import { readGame } from '../game';
import type { Link } from '../link';
import type { Question } from '../quiz';
import type { Run } from '../run';
import { setupOf } from '../solver/setup';
import { readView, viewLink } from '../view-link';
import { atStep, reachable, type Shown, type ViewState } from '../view-state';

/** The keys of a link that a stop keeps. Breakpoints, the stride and Predict stay the reader's. */
export const STOP_KEYS = [
  'step',
  'levels',
  'open',
  'inside',
  'frame',
  'views',
  'max',
  'whatif',
  'plain',
  'lit',
  'pin',
  'form',
  'verdicts',
  'code',
  'played',
] as const;

export type StopView = Pick<Link, (typeof STOP_KEYS)[number]>;

/** One press of the clicker. It says all that it shows, so going back is exact. */
export interface Stop {
  readonly id: string;
  /** With none, it goes on from the stop before, under its title and, if it has none, its note. */
  readonly title: string;
  /** In Markdown. */
  readonly note: string;
  /** The key of its run in the lesson. */
  readonly run: string;
  readonly view: StopView;
  /** Whether a question of Predict comes first. */
  readonly asks?: boolean;
  /** The program was edited, and this stop had no place in the new run. */
  readonly outdated?: boolean;
  /** It is a game of the puzzle, on the disks and pegs of its run. */
  readonly puzzle?: boolean;
  readonly golden?: boolean;
}

/** What a lecturer writes. */
export interface Outline {
  readonly title: string;
  readonly stops: readonly Stop[];
}

export interface Lesson extends Outline {
  readonly runs: ReadonlyMap<string, Run>;
}

/** A stop with the text that it stands under. A stop with a title begins a scene. */
export interface Placed {
  readonly stop: Stop;
  /** The stop that begins its scene. */
  readonly head: Stop;
  /** Both count from 0. */
  readonly scene: number;
  readonly beat: number;
  readonly note: string;
}

export const placesIn = memoised(({ stops }: Outline): Placed[] => {
  const places: Placed[] = [];
  for (const stop of stops) {
    const last = places.at(-1);
    places.push(
      last && !stop.title.trim()
        ? { ...last, stop, beat: last.beat + 1, note: stop.note.trim() ? stop.note : last.note }
        : { stop, head: stop, scene: (last?.scene ?? -1) + 1, beat: 0, note: stop.note },
    );
  }
  return places;
});

/** Those of its runs' keys that a stop uses, in the order of first use. */
export function runKeysIn({ stops }: Outline): string[] {
  return [...new Set(stops.map(({ run }) => run))];
}

export function runOf({ runs }: Lesson, key: string): Run {
  return runs.get(key) as Run;
}

/** In the order of `runKeysIn`. */
export const runsIn = (lesson: Lesson): Run[] => runKeysIn(lesson).map((key) => runOf(lesson, key));

export const titleOf = ({ title }: Outline, { language }: Catalogue): string =>
  title || AUTHORING[language].untitled;

export function stopView(view: ViewState, more?: Link): StopView {
  const link: Link = { ...viewLink(view), ...more };
  return Object.fromEntries(
    STOP_KEYS.flatMap((key) => (link[key] === undefined ? [] : [[key, link[key]]])),
  );
}

/** Refuses a view that does not fit its run. */
export function shownAt(lesson: Lesson, stop: Stop): Shown {
  const run = runOf(lesson, stop.run);
  const view = readView(run, stop.view);
  return { run, view: { ...view, step: reachable(run, view) } };
}

/** A game's board as the stop has it. Refuses moves that cannot be made. */
export function gameAt(
  lesson: Lesson,
  { puzzle, run, view }: Stop,
): ReturnType<typeof readGame> | undefined {
  const task = puzzle ? setupOf(runOf(lesson, run)) : undefined;
  return task && readGame(task, view);
}

/** What a stop would ask first. */
export function questionAt(lesson: Lesson, stop: Stop): Question | undefined {
  const { run, view } = shownAt(lesson, stop);
  return stop.puzzle ? undefined : run.subject.questionBy?.(view.step);
}

/** A stop's screen just before its question's answer, unfolded and with the code that it is about. */
export function asking({ run, view }: Shown, only: Question): Shown {
  const views = view.views.includes('code') ? view.views : (['code', ...view.views] as const);
  const plain = { levels: Infinity, maximised: undefined, verdicts: undefined, plainTowers: false };
  const round = { seed: 1, chosen: [], only };
  return { run, view: { ...view, ...atStep(only.step - 1n), ...plain, views, round } };
}
