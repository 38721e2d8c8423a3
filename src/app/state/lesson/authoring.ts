// What a lecturer does to the lesson in progress from the screen.
import { shorten } from '../../../drawing/text';
import { gameLink } from '../../../subjects/game';
import { added, changed } from '../../../subjects/lesson/edits';
import { LESSON_LIMITS } from '../../../subjects/lesson/limits';
import { runOf, stopView, type Lesson, type Stop } from '../../../subjects/lesson/model';
import { looksSame, refit } from '../../../subjects/lesson/refit';
import type { Run } from '../../../subjects/run';
import { setupOf } from '../../../subjects/solver/setup';
import { atStep, USUAL_VIEW } from '../../../subjects/view-state';
import { AUTHORING } from '../../../wording/authoring';
import { LESSONS } from '../../../wording/lessons';
import type { AppState } from '../app.svelte';
import { settings } from '../settings.svelte';
import { freshId } from '../storage';
import { KeptLesson } from './kept.svelte';
import { ourLesson } from './ours';
import type { Player } from './player.svelte';

export type Screen = Pick<Stop, 'run' | 'view' | 'puzzle' | 'golden' | 'outdated' | 'asks'>;

/** What is on the screen, as a stop holds it. */
export async function screenOf(app: AppState, kept: KeptLesson): Promise<Screen> {
  const {
    session,
    game,
    lesson: { player },
  } = app;
  const stop = app.mode === 'lesson' ? player?.place?.stop : undefined;
  const board = player && stop ? runOf(player.lesson, stop.run) : app.debug.session.run;
  const { run, view } = session ?? { run: board, view: USUAL_VIEW };
  // A note may refer to the lines of the solver's listing.
  const code = session && setupOf(run) && settings.reader.listing;
  const played = game && (gameLink(game).played ?? '');
  // An open question is kept as the stop that answers it.
  const asked = session?.quiz?.askedAt(session.cursor);
  const held = stopView({ ...view, ...(asked && atStep(asked.step)) }, { code, played });
  return {
    run: await kept.keyOf(run),
    view: held,
    puzzle: game && true,
    golden: stop?.golden,
    ...(asked && { asks: true }),
    outdated: undefined,
  };
}

function titleOf({ session }: AppState): string {
  const call = session?.selected?.call;
  const title = call ? session.run.subject.title(call) : settings.words.teaching.modes.puzzle;
  // The limit counts UTF-16 units, of which a character may take two.
  return shorten(title, LESSON_LIMITS.title / 2);
}

/** Keeps the screen as a stop: after the one that is shown, or else at the end. Gives its id. */
export async function addStop(app: AppState, player: Player, topic?: object): Promise<string> {
  if (!player.kept) player.take(await KeptLesson.blank());
  const kept = player.kept as KeptLesson;
  const isInLesson = app.mode === 'lesson';
  const stop = { id: freshId(), title: titleOf(app), note: '', ...(await screenOf(app, kept)) };
  kept.edit(added(stop, isInLesson && player.shownKept ? player.place?.stop.id : undefined), topic);
  // Whoever takes stops from our lesson stays in it.
  if (isInLesson && player.isOurs) return stop.id;
  player.show('kept');
  player.goTo(
    kept.lesson.stops.findIndex(({ id }) => id === stop.id),
    false,
  );
  return stop.id;
}

/** Takes stops of an edited program to its new run, and counts those that fit and those that do not. */
export async function followEdit(
  kept: KeptLesson,
  stops: readonly Stop[],
  run: Run,
): Promise<[moved: number, left: number]> {
  const key = await kept.keyOf(run);
  const changes = stops.map((stop) => [stop.id, refit(kept.lesson, stop, run, key)] as const);
  kept.edit(changed(Object.fromEntries(changes)));
  const left = changes.filter(([, { outdated }]) => outdated).length;
  return [changes.length - left, left];
}

/** The indexes of the stops that are in a run. */
export function stopsIn(lesson: Lesson, run: Run): number[] {
  const runs = lesson.stops.map((stop) => runOf(lesson, stop.run));
  // Outside the lesson the run is another object, as after a reload.
  const own = runs.includes(run)
    ? [run]
    : [...new Set(runs)].filter((other) => looksSame(run, other));
  return runs.flatMap((each, index) => (own.includes(each) ? index : []));
}

/** Starts a lesson of the user's from ours, at the same place. */
export async function copyOurs(player: Player): Promise<void> {
  const { language } = settings.words;
  const [lesson, index] = [ourLesson(LESSONS[language]), player.isOurs ? player.index : 0];
  player.open(
    await KeptLesson.from({ ...lesson, title: AUTHORING[language].copyOf(lesson.title) }),
  );
  player.goTo(index);
}
