// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { SCENES } from '../../src/app/state/scenes';
import { writeLink } from '../../src/subjects/link';
import { reconfigured } from '../../src/subjects/solver/setup';
import { appAt } from './browser';

const look = ({ scene, beat, session }) => [scene.name, beat, session?.run, session?.view];

test('each beat of the lesson is the same forwards, backwards and by its link', async () => {
  const { lesson } = await appAt('mode=lesson');
  const seen = [look(lesson)];
  while (lesson.canGo(1)) {
    lesson.go(1);
    seen.push(look(lesson));
    expect(Object.keys(lesson.link)).not.toContain('aside');
    expect(look((await appAt(writeLink(lesson.link))).lesson)).toEqual(seen.at(-1));
  }
  expect(seen).toHaveLength(SCENES.flatMap(({ beats }) => beats).length);
  for (const expected of seen.reverse()) {
    expect(look(lesson)).toEqual(expected);
    lesson.go(-1);
  }
});

test('the lesson and the debugger leave each other alone', async () => {
  const app = await appAt('n=5&step=20');
  await app.follow('scene=frames&beat=3');
  app.session.step(1);
  app.enter('debug');
  expect([app.session.cursor, app.lesson.session.cursor]).toEqual([20n, 5n]);
  app.lesson.go(1);
  app.lesson.go(-1);
  expect(app.lesson.session.cursor).toBe(4n);
});

test('a game outlasts the what-if form, new peg names and a look at more disks', async () => {
  const app = await appAt('mode=puzzle&played=1312');
  const { session } = app.debug;
  const played = (change) => {
    session.apply(reconfigured(session.shown, change));
    return app.game.made.length;
  };
  const changes = [{ base: 'zero' }, { pegs: 'X,Y,Z', from: 'X', to: 'Z' }, { n: '4' }, { n: '3' }];
  expect(changes.map(played)).toEqual([2, 2, 0, 2]);
});

test('in a game, what is on the screen is the board', async () => {
  for (const hash of ['mode=puzzle&played=1312', 'scene=try&played=1312']) {
    const { run, view } = (await appAt(hash)).onScreen;
    expect(run.subject.moves.towersAfter(2n)).toEqual([[3], [2], [1]]);
    expect(view.step).toBe(run.trace.root.totals.steps);
  }
});
