// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readFile } from '../../src/app/shell/read-file';
import { addStop, copyOurs, followEdit, stopsIn } from '../../src/app/state/lesson/authoring';
import { KeptLesson } from '../../src/app/state/lesson/kept.svelte';
import * as ownPlayer from '../../src/app/state/lesson/player.svelte';
import { notice } from '../../src/app/state/notice.svelte';
import { saveLesson } from '../../src/formats/lesson/save';
import { changed, removed } from '../../src/subjects/lesson/edits';
import { writeLink } from '../../src/subjects/link';
import { FIBONACCI } from '../support/lessons';
import { traced } from '../support/traced';
import { appAt } from './browser';

afterEach(() => vi.restoreAllMocks());

const add = async (app) => addStop(app, await app.lesson.load());
const stepsIn = ({ lesson }) => lesson.stops.map(({ view }) => Number(view.step));

/** A tab's first lesson would be fetched from the modules that a fresh tab has left behind. */
beforeEach(() => void vi.doMock('../../src/app/state/lesson/player.svelte', () => ownPlayer));

async function appWithStops(...steps: number[]) {
  const app = await appAt('n=3');
  for (const step of steps) {
    app.session.goTo(BigInt(step));
    await add(app);
  }
  return [app, app.lesson.player];
}

/** The lesson in a tab that shares nothing but the browser's storage. */
async function freshTab() {
  vi.doUnmock('../../src/app/state/lesson/player.svelte');
  vi.resetModules();
  const { AppState } = await import('../../src/app/state/app.svelte');
  await (await import('../../src/app/state/settings.svelte')).settings.fetchWords();
  return new AppState({ authoring: () => Promise.reject() }).lesson.load();
}

test('a stop keeps the screen, and a new tab shows it', async () => {
  const app = await appAt('n=4&step=9&frame=2&levels=1&open=4&views=stack,tree&break=move');
  const { view } = app.session;
  await add(app);
  app.open(await traced('javascript', FIBONACCI));
  app.session.change({ step: 12n, pinned: 'n', form: 'cells' });
  await add(app);
  const player = await freshTab();
  expect(player.session.view).toEqual({ ...view, breakpoints: [] });
  player.go(1);
  expect(player.session.view).toEqual(app.session.view);
  expect(player.session.run.subject.program.code).toBe(FIBONACCI);
});

test('two tabs write one lesson, and neither loses the other’s stops, even to Undo', async () => {
  const [app, one] = await appWithStops(3, 9);
  const other = await freshTab();
  other.kept.edit(changed({ [other.lesson.stops[0].id]: { note: 'From the other tab' } }));
  await app.follow('n=2&step=5');
  await add(app);
  other.kept.edit(removed(other.lesson.stops[1].id));
  other.kept.undo();
  other.kept.undo();
  other.kept.redo();
  await Promise.all([one.kept.refresh(), other.kept.refresh()]);
  expect([stepsIn(one), stepsIn(other)]).toEqual([
    [3, 9, 5],
    [3, 9, 5],
  ]);
  expect(one.lesson.stops[0].note).toBe('From the other tab');
});

test('the clicker asks, tells, shows, and retraces; a link comes back to each', async () => {
  const [app, player] = await appWithStops(3, 18, 25);
  player.kept.edit(changed({ [player.lesson.stops[1].id]: { asks: true } }));
  app.enter('lesson');
  player.goTo(0);
  const look = ({ session }) => `${session.cursor}${session.veil ? '?' : session.quiz ? '!' : ''}`;
  const seen = [];
  for (const direction of [1, 1, 1, 1, 1, -1, -1, -1]) {
    player.go(direction);
    seen.push(look(player));
    expect(look(await appAt(writeLink(app.linkOf('lesson'))))).toBe(look(player).replace('!', '?'));
  }
  expect(seen).toEqual(['17?', '17!', '18', '25', '25', '18', '17?', '3']);
});

test('a copy of our lesson plays as ours does, is made once, and leaves ours its links', async () => {
  const app = await appAt('mode=lesson');
  const { player } = app.lesson;
  const looks = () =>
    player.places.map(
      (_, index) => (
        player.goTo(index),
        [player.place.head.title, player.place.note, player.session?.view, player.game?.task]
      ),
    );
  const ours = looks();
  await Promise.all([copyOurs(player), copyOurs(player)]);
  expect([player.isOurs, looks()]).toEqual([false, ours]);
  expect(Object.keys(localStorage).filter((key) => key.startsWith('impera.lesson.'))).toHaveLength(
    1,
  );
  await app.follow('mode=lesson');
  expect(player.isOurs).toBe(true);
});

test('stops follow an edit when asked to, and Undo takes them back', async () => {
  const app = await appAt('');
  const old = await traced('javascript', FIBONACCI);
  app.open(old);
  for (const step of [1n, 12n]) {
    app.session.goTo(step);
    await add(app);
  }
  const { kept } = app.lesson.player;
  const fresh = await traced('javascript', FIBONACCI.replace('fib(5)', 'fib(4)'));
  expect(await followEdit(kept, kept.lesson.stops, fresh)).toEqual([1, 1]);
  expect([stopsIn(kept.lesson, fresh), stopsIn(kept.lesson, old)]).toEqual([[0], [1]]);
  expect(kept.lesson.stops[1].outdated).toBe(true);
  kept.undo();
  expect([stopsIn(kept.lesson, old), kept.lesson.stops[1].outdated]).toEqual([[0, 1], undefined]);
});

test('a file opens beside the lesson in progress, and a damaged one changes nothing', async () => {
  const [app, player] = await appWithStops(3, 9);
  const [text, { id }] = [saveLesson(player.lesson), player.kept];
  await expect(readFile(app, new File([text.slice(0, 400)], 'a.json'))).rejects.toThrow(
    'truncated',
  );
  await readFile(app, new File([text], 'a.json'));
  expect(player.kept.id).toBe(id);
  await readFile(app, new File([text.replace('"9"', '"10"')], 'a.json'));
  expect(stepsIn(player)).toEqual([3, 10]);
  await app.follow(`lesson=${id}&stop=2`);
  expect(app.session.cursor).toBe(9n);
  expect(await app.follow('lesson=1-2')).toBe(false);
  expect(notice.text).toContain('does not have that lesson');
});

test('with no room in the browser, the lesson stays on the page and says so', async () => {
  const [app, player] = await appWithStops(3);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await app.follow('n=2&step=5');
  await add(app);
  expect([stepsIn(player), player.kept.isStored]).toEqual([[3, 5], false]);
  expect(stepsIn(await freshTab())).toEqual([3]);
});

test('a stop keeps a game’s board, and an open question', async () => {
  const app = await appAt('mode=puzzle&played=1312');
  await add(app);
  await app.follow('predict=1');
  const { step } = app.session.quiz.pending;
  app.session.goTo(step);
  await add(app);
  const player = await freshTab();
  expect(player.game.made).toHaveLength(2);
  player.go(1);
  expect(player.session.quiz.pending.step).toBe(step);
});

test('a new tab goes on with the lesson that was opened last, even an empty one', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const [, player] = await appWithStops(3);
  for (const kept of [await KeptLesson.blank(), player.kept]) {
    vi.advanceTimersByTime(10);
    player.open(kept);
    expect((await freshTab()).kept.id).toBe(kept.id);
  }
  vi.useRealTimers();
});
