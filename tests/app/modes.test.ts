// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { Puzzle } from '../../src/app/hanoi/puzzle.svelte';
import { SCENES } from '../../src/app/state/lesson/scenes';
import { writeLink } from '../../src/subjects/link';
import { frameRow, frameState, narrate } from '../../src/subjects/scene';
import { reconfigured } from '../../src/subjects/solver/setup';
import { naiveSteps } from '../support/oracles';
import { appAt } from './browser';

const look = ({ place, session }) => [place.head.id, place.beat, session?.run, session?.view];

test('each beat of the lesson is the same forwards, backwards and by its link', async () => {
  const lesson = (await appAt('mode=lesson')).lesson.player;
  const seen = [look(lesson)];
  while (lesson.canGo(1)) {
    lesson.go(1);
    seen.push(look(lesson));
    expect(Object.keys(lesson.link)).not.toContain('aside');
    expect(look((await appAt(writeLink(lesson.link))).lesson.player)).toEqual(seen.at(-1));
  }
  expect(seen).toHaveLength(SCENES.flatMap(({ beats }) => beats).length);
  for (const expected of seen.reverse()) {
    expect(look(lesson)).toEqual(expected);
    lesson.go(-1);
  }
});

test('a beat with no scene is one of the first scene', async () => {
  expect((await appAt('mode=lesson&beat=2')).lesson.link).toMatchObject({
    scene: 'legend',
    beat: '2',
  });
});

test('the lesson and the debugger leave each other alone', async () => {
  const app = await appAt('n=5&step=20');
  await app.follow('scene=frames&beat=3');
  app.session.step(1);
  app.enter('debug');
  expect([app.session.cursor, app.lesson.session.cursor]).toEqual([20n, 5n]);
  app.lesson.player.go(1);
  app.lesson.player.go(-1);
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

test('the last scene shows the wrong move before it says which that is', async () => {
  const lesson = (await appAt('scene=mistake&beat=4')).lesson.player;
  const said = () => [lesson.place.note, narrate(lesson.session.scene)].join(' ');
  expect(lesson.session.position.outputs).toBe(3n);
  expect(said()).not.toMatch(/second call|shortest|detour/);
  lesson.go(1);
  expect(said()).toContain('is move 3: the second call');
  const { findings } = lesson.session.run.subject;
  expect(findings).toMatchObject([{ kind: 'detour', move: 3n }, {}, { kind: 'illegal', move: 5n }]);
});

test.each(['classic', 'zero', 'two-peg', 'move-first'])(
  'each question on %s shows the arguments and the line of the frame that it is about',
  async (variant) => {
    const { session } = await appAt(`variant=${variant}&pegs=1,2,3&predict=1`);
    const steps = naiveSteps(variant, 3, ['1', '3', '2']);
    for (const { step } of session.quiz.questions) {
      session.goTo(step);
      const { scene, selected, position, run } = session;
      const { stack } = steps[Number(step) - 1];
      expect(position.frames.map(({ call }) => call.args)).toEqual(stack);
      expect(selected).toBe(position.frames.at(-1));
      expect(frameRow(run.subject, frameState(scene, selected), scene.words).place).toMatch(/line/);
      session.answer(0);
    }
  },
);

test('Undo takes back Start again, even after a new move', async () => {
  const app = await appAt('mode=puzzle&played=1312&undone=32');
  const puzzle = new Puzzle(
    () => app.game,
    (game) => app.puzzle.games.keep(game),
  );
  const before = app.game;
  puzzle.restart();
  puzzle.choose(0);
  puzzle.choose(1);
  puzzle.undo();
  expect([app.game.made, puzzle.canUndo]).toEqual([[], true]);
  puzzle.undo();
  expect(app.game).toEqual(before);
  puzzle.undo();
  puzzle.undo();
  expect(puzzle.canUndo).toBe(false);
});
