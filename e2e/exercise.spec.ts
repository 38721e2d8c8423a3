import { pathToFileURL } from 'node:url';
import { pack } from '../src/app/state/packing';
import { expect, test, type App } from './app';

const CODE = `function f(n) {
  if (n < 2) return n;
  const sum = f(n - 1) + f(n - 2);
  console.log(n * 111);
  return sum + 1000;
}
`;
/** f(4) takes 9 calls, 4 deep. */
const [PRINTS, RETURNS] = ['222 333 222 444', '4003'];
/** Four are typed, and seed 1 draws the rest. */
const COUNT = 11;

async function openExercise(app: App, code = CODE) {
  const program = await pack({ language: 'javascript', code, input: '' });
  await app.open(`program=${program}&call=f(4)&predict=1`);
  await app.button('Run').click();
  await expect(app.region('Question')).toContainText('What does f(4) print?', { timeout: 90_000 });
}

async function type(app: App, answers: string[]) {
  for (const answer of answers) await app.enter('Your answer', answer);
}

/** All that the page says or holds, for the eye or a screen reader, but the question and the code. */
function said({ page }: App) {
  return page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true) as Element;
    copy.querySelector('[aria-label=Question]')?.remove();
    const told = [...copy.querySelectorAll('*')].flatMap((element) =>
      ['aria-label', 'aria-valuetext', 'title'].map((name) => element.getAttribute(name)),
    );
    return [copy.textContent, ...told].join(' ');
  });
}

/** Takes the first choice of each question, and gives how many of those were right. */
async function chooseAll(app: App, whileOpen?: () => Promise<void>) {
  const card = app.region('Question');
  let right = 0;
  for (let question = 5; question <= COUNT; question++) {
    await app.press('End');
    await expect(card).toContainText(`Question ${question} of ${COUNT}`);
    await whileOpen?.();
    await app.press('1');
    await expect(card).toContainText(/Right\.|Not quite\./);
    right += await card.getByText('Right.').count();
    await app.button('Go on').press('Enter');
  }
  return right;
}

test('an exercise from a link gives nothing away, and leads from a wrong answer to its step', async ({
  app,
  page,
}) => {
  await openExercise(app);
  const text = await said(app);
  expect(text).not.toMatch(
    /444|4003|9 calls|in all|step \d+ of \d|resumes? (at|here)|↻|to come|Cost/,
  );
  await expect(app.nodes()).toHaveCount(1);
  await app.expectAccessible();

  // These are all keys that step, play or present.
  await app.field('Your answer').pressSequentially('c p b 1');
  await app.press('End', 'ArrowLeft');
  await expect(app.field('Your answer')).toHaveValue('c p b 1');
  await expect(app.frames()).toHaveCount(2);
  await type(app, ['444 333 | 222', RETURNS, 'five']);
  await expect(app.alert()).toContainText('whole number');
  await page.reload();
  await type(app, ['5', '4']);
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^step \d+ of \?$/);
  const right = await chooseAll(app, async () => {
    expect(await said(app)).not.toMatch(/4003|9 calls|step \d+ of \d|resumes? (at|here)|↻|to come/);
  });
  await expect(app.alert()).toHaveText(`Your score: ${right + 2} of ${COUNT} right.`);
  await expect(app.nodes()).toHaveCount(9);

  const review = app.region('Your answers');
  await app.button('Output: wrong').click();
  await expect(review).toContainText('This step prints “222” where you wrote “444”.');
  await expect(app.lines()).toHaveCount(1);
  await app.button('Calls: wrong').click();
  await page.reload();
  await expect(review).toContainText('f(1) is call number 6, one more than you counted.');
  await app.expectAccessible();
  await app.button('Share').click();
  await expect(app.field('Link')).toHaveValue(/predict=1/);
  await expect(app.field('Link')).not.toHaveValue(/typed|answers|review|step/);
});

test('the offline player carries the exercise without its answers, to a phone', async ({
  app,
  page,
  context,
}) => {
  await openExercise(app, `${CODE}console.log(f(4));`);
  expect(await said(app)).not.toMatch(/444|4003/);
  await expect(app.nodes()).toHaveCount(1);
  await type(app, ['1']);
  const file = await app.export('Offline player');
  await context.setOffline(true);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(pathToFileURL(file).href);
  await expect(app.field('Your answer')).toBeInViewport();
  await app.expectAccessible();
  await type(app, [PRINTS, RETURNS, '9', '4']);
  const right = await chooseAll(app);
  await expect(app.alert()).toHaveText(`Your score: ${right + 4} of ${COUNT} right.`);
  await expect(app.button(/: right$/)).toHaveCount(4);
});
