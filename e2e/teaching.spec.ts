import { pathToFileURL } from 'node:url';
import { closedFormTowers } from '../tests/support/oracles';
import { expect, test } from './app';

const tower = (disks: number) => Array.from({ length: disks }, (_, index) => disks - index);

test('with one level open, 64 disks are three clicks, and a block opens into three more', async ({
  app,
}) => {
  await app.open('n=64');
  await app.button('Teach').click();
  await app.field('Levels to open').selectOption('1');
  await app.field('Play and the clicker advance by').selectOption('move');
  await app.press('Escape', 'PageDown');
  await app.expectTowers([[64], tower(63), []]);
  await expect(app.narration()).toContainText('the larger disks below never get in the way');
  await expect(app.nodes()).toHaveCount(3);
  await app.press('PageDown');
  await app.expectTowers([[], tower(63), [64]]);
  await app.press('PageDown');
  await app.expectTowers([[], [], tower(64)]);
  await app.press('PageUp', 'PageUp');
  await app.button('Open this block').click();
  await app.press('PageDown');
  await app.expectTowers([[64, 63], [], tower(62)]);
  await app.press('ArrowLeft');
  await expect(app.narration()).toContainText('To free disk 63');
});

test('a block that a jump has opened closes again once it is left', async ({ app }) => {
  await app.open('n=5&levels=1&by=move&move=5');
  await app.press('Home', 'PageDown', 'PageDown', 'PageDown');
  await app.expectTowers([[], [], tower(5)]);
});

test('Back returns to the mode before', async ({ app, page }) => {
  await app.open('n=5&step=20');
  await app.button('Lesson').click();
  await expect(page).toHaveURL(/scene=legend/);
  await page.goBack();
  await app.expectStep(20);
});

test('counting ties the sums to the tree and to time', async ({ app }) => {
  await app.open('n=8&views=tree,counting');
  const counting = app.region('Counting');
  await expect(counting).toContainText('255 seconds');
  await expect(counting.getByRole('row').nth(8)).toHaveText(/128\s*128/);
  await app.enter('Disks', '64');
  await expect(counting).toContainText('about 585 billion years');
  await app.button('Level 2').click();
  await expect(app.region('Recursion tree').locator('svg > g > rect')).toBeVisible();
  await app.expectAccessible();
});

test('PageDown alone walks the whole lesson, and PageUp retraces it exactly', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('Take the lesson').click();
  const lesson = app.region('Lesson');
  await expect(lesson).toContainText('Scene 1 of');
  const look = async () => {
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    const beat = await lesson.locator('.done').count();
    const views = await page
      .getByRole('region')
      .evaluateAll((all) => all.map((view) => view.ariaLabel));
    const pegs = await page
      .getByRole('img', { name: /^Peg/ })
      .evaluateAll((all) => all.map((peg) => peg.ariaLabel));
    return {
      title: await lesson.getByRole('heading').textContent(),
      beat,
      views,
      pegs,
      says: await app.narration().textContent(),
    };
  };
  const seen = [await look()];
  while (await app.button('Next').isEnabled()) {
    await app.press('PageDown');
    seen.push(await look());
  }
  const titles = [...new Set(seen.map(({ title }) => title))];
  expect(titles).toEqual(
    (await app.field('Scenes').locator('option').allTextContents()).map((text) =>
      text.replace(/^\d+\. /, ''),
    ),
  );
  expect(
    seen.filter(({ title }) => title === 'Split it in three').map(({ pegs }) => pegs[2]),
  ).toEqual([
    'Peg C: empty',
    'Peg C: 7, 6, 5, 4, 3, 2, 1',
    'Peg C: 7, 6, 5, 4, 3, 2, 1',
    'Peg C: empty',
  ]);
  for (const expected of seen.reverse().slice(1)) {
    await app.press('PageUp');
    expect(await look()).toEqual(expected);
  }
});

test('leaving the lesson, or reloading it, keeps the place', async ({ app, page }) => {
  await app.open('scene=frames&beat=3');
  await app.expectStep(4);
  await app.expectAccessible();
  await app.button('Debug').click();
  await app.press('End');
  await app.button('Lesson').click();
  await app.expectStep(4);
  await page.reload();
  await expect(app.region('Lesson')).toContainText('Frame by frame');
  await app.expectStep(4);
});

test('a game is won by keys, with an illegal move refused, undo, redo and a hint', async ({
  app,
  page,
}) => {
  await app.open('mode=puzzle');
  await expect(app.narration()).toContainText('Bring all 3 disks to C');
  await app.press('1', '3', '1', '3');
  await expect(app.narration()).toHaveText('Disk 2 may not lie on the smaller disk 1.');
  await app.press('1', '2', 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'h');
  await expect(app.narration()).toContainText(
    'Move disk 2 from A to B. Disk 3 must go from A to C',
  );
  await app.expectAccessible();
  await page.reload();
  await app.expectTowers([[3, 2], [], [1]]);
  await app.press(...'123213212313');
  await expect(app.narration()).toContainText('Solved in 7 moves');
});

test('a game is won by drag and by tap', async ({ app, page }) => {
  await app.open('mode=puzzle&n=2');
  const peg = (name) => app.button(new RegExp(`^(Take from|Put on) ${name}$`));
  await page.locator('[data-disk="1"]').dragTo(peg('B'), { force: true });
  await peg('A').dragTo(peg('C'));
  await peg('B').dragTo(peg('A'));
  await peg('A').click();
  await peg('C').click();
  await expect(app.narration()).toHaveText('Solved in 4 moves, where 3 would do.');
});

test('a lifted disk can be dragged, and Escape or a drop outside puts it back', async ({ app }) => {
  await app.open('mode=puzzle');
  const peg = (name) => app.button(new RegExp(`^(Take from|Put on) ${name}$`));
  await peg('A').click();
  await expect(app.narration()).toContainText('Disk 1 is lifted');
  await app.press('Escape');
  await expect(app.button('Take from A')).toBeVisible();
  await peg('A').dragTo(app.button('Hint'));
  await expect(app.button('Take from A')).toBeVisible();
  await peg('A').click();
  await peg('A').dragTo(peg('C'));
  await app.expectTowers([[3, 2], [], [1]]);
  await app.button('Start again').click();
  await app.button('Undo').click();
  await app.expectTowers([[3, 2], [], [1]]);
});

/** For each question of seed 1 at three disks: the answer to give, and what it must be told. */
const PLAN = [
  ['hanoi(2, A, B, C)', 'Right.'],
  ['hanoi(1, A, B, C)', 'they exchange roles'],
  ['Move disk 2 from A to C', 'Names stay but roles change'],
  ['the whole run ends', 'even in the base case, ends only its own call'],
  ['hanoi(3, A, C, B) at line 11', 'Right.'],
  ['Move disk 3 from A to C', 'Right.'],
  ['hanoi(1, B, A, C)', 'Right.'],
  ['Move disk 2 from B to C', 'Right.'],
  ['hanoi(3, A, C, B) at line 13', 'Right.'],
];

test('Predict asks before it shows, explains a wrong answer, and ends with a score', async ({
  app,
  page,
}) => {
  await app.open('n=3&predict=1');
  const card = app.region('Question');
  const answer = (name) => card.getByRole('button', { name });
  for (let question = 1; question <= 9; question++) {
    await app.press('End');
    await expect(card).toContainText(`Question ${question} of 9`);
    await expect(page.locator('.workspace')).not.toContainText(/resumes? (at|here)/);
    if (question === 1) await app.expectAccessible();
    await answer(PLAN[question - 1][0]).click();
    await expect(card).toContainText(PLAN[question - 1][1]);
    if (question === 2) await app.expectAccessible();
    if (question === 4) await page.reload();
    await app.button('Go on').click();
  }
  await expect(app.alert()).toHaveText('Your score: 6 of 9 right.');
  await app.button('Share').click();
  await expect(app.field('Link')).toHaveValue(/#n=3&predict=1$/);
});

test('a mistake is diagnosed at its frame, and the form mends it', async ({ app }) => {
  await app.open('variant=swapped-second&whatif');
  const diagnosis = app.region('Diagnosis');
  await expect(diagnosis.getByRole('button')).toContainText([
    'Move 3 goes C→A; the shortest solution moves disk 1 C→B.',
    'Move 4 names disk 3, but disk 1 is still on top',
    'Move 5 (B→C) is illegal. Disk 2 may not lie on the smaller disk 1.',
    'The smallest n that fails is 2',
  ]);
  await app.button('First wrong disk').click();
  await expect(app.region('Towers').locator('.misnamed')).toHaveText('3');
  await diagnosis.getByText('First illegal move').click();
  await expect(app.currentLine()).toContainText('move(n, from, to)');
  await app.press('End');
  await app.expectTowers([[3], [2], [1]]);
  await expect(app.region('Towers')).toContainText('stopped at illegal move 5');
  await app.expectAccessible();
  await app.field('Second call').selectOption('aux, to, from');
  await expect(diagnosis).toHaveCount(0);
  await app.press('PageDown');
  await app.expectStep(2);
});

test('runaway recursion folds its chain of frames', async ({ app }) => {
  await app.open('variant=no-base');
  await app.button('Runaway recursion').click();
  await expect(app.narration()).toContainText('n never meets a base case');
  await expect(app.frames()).toHaveCount(7);
  await expect(app.region('Recursion tree')).toContainText('994 more calls');
});

test('presenting enlarges the type, and any view can be hidden or maximised', async ({
  app,
  page,
}) => {
  await app.open('n=8&move=100&present');
  expect(
    await app.currentLine().evaluate((line) => parseFloat(getComputedStyle(line).fontSize)),
  ).toBeGreaterThan(17);
  await app.button('Hide: Output').click();
  await app.button('Maximise: Towers').click();
  await expect(page.getByRole('region')).toHaveCount(1);
  await app.expectTowers(closedFormTowers(8, 100n));
  await app.button('Maximise: Towers').click();
  await expect(page.getByRole('region')).toHaveCount(4);
  await app.expectAccessible();
});

test('Share’s snippet embeds a bare player, and says that localhost is only here', async ({
  app,
  page,
  baseURL,
}) => {
  await app.open('n=4&move=8');
  await app.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('works only on this computer');
  await app.expectAccessible();
  const snippet = await app.field('For a course page').inputValue();
  await app.button('Get the offline player').click();
  await expect(app.field('Offline player')).toBeChecked();

  const body = `<link rel="icon" href="data:,"><h1>A course</h1>${snippet}`;
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${baseURL}course.html`);
  const player = page.frameLocator('iframe');
  await player.getByRole('button', { name: 'Step into' }).click();
  await expect(player.getByRole('group', { name: 'Stepping' })).toContainText('step 39 of 74');
  await expect(player.getByRole('banner')).toHaveCount(0);
});

test('the offline player has the lesson, the puzzle and the questions', async ({
  app,
  page,
  context,
}) => {
  await app.open('predict=1');
  const file = await app.export('Offline player');
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await app.button('Go to the end').click();
  await expect(app.region('Question')).toBeVisible();
  await app.button('Lesson').click();
  await expect(app.region('Lesson')).toContainText('The legend');
  await app.button('Puzzle').click();
  await expect(app.button('Hint')).toBeVisible();
});

test('presenting shows the pseudocode’s function down to its last line', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open('n=3&move=5&present');
  const lines = app.region('Code').locator('.cm-line');
  await expect(lines.filter({ hasText: 'procedure hanoi' })).toBeInViewport({ ratio: 0.99 });
  await expect(lines.filter({ hasText: 'end procedure' })).toBeInViewport({ ratio: 0.99 });
});
