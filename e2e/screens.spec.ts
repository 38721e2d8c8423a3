import type { Locator } from '@playwright/test';
import { expect, test } from './app';

async function expectAllInSight(things: Locator, count: number) {
  await expect(things).toHaveCount(count);
  for (const thing of await things.all()) await expect(thing).toBeInViewport({ ratio: 0.98 });
}

test('eight disks show the whole stack and its path, and the whole run is one click away', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open('n=8&step=700');
  await expectAllInSight(app.frames(), 8);
  await expectAllInSight(app.nodes().filter({ has: page.locator('.waiting, .running') }), 8);

  await app.button('Show the whole run').click();
  const overview = app.region('Recursion tree').locator('.run');
  const { width, height } = await overview.boundingBox();
  await overview.click({ position: { x: width * 0.3, y: (height * 2.5) / 8 } });
  await expect(app.frames()).toHaveCount(3);
  await expect(app.narration()).toContainText('hanoi(6, C, B, A) gets a frame');
});

test('a divider moves by mouse and by key, is remembered, and can be put back', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open();
  const width = async () => Math.round((await app.region('Code').boundingBox()).width);
  const divider = page.getByRole('separator', { name: 'Size of Code, Call stack' });
  const usual = await width();
  const { x, y, width: grip } = await divider.boundingBox();
  await page.mouse.move(x + grip / 2, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + grip / 2 + 100, y + 50);
  await page.mouse.up();
  await expect.poll(width).toBe(usual + 100);

  await divider.press('ArrowRight');
  await app.expectStep(1);
  const moved = await width();
  expect(moved).toBeGreaterThan(usual + 100);
  await page.reload();
  await expect.poll(width).toBe(moved);
  await divider.press('Enter');
  await expect.poll(width).toBe(usual);
});

for (const [width, height, embed] of [
  [360, 640, ''],
  [375, 553, ''],
  [720, 620, '&embed'],
] as const) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: !embed });
    test('the towers, the sentence, the controls and the 3-disk tree are in sight', async ({
      app,
      page,
    }) => {
      const essentials = async () => {
        await expectAllInSight(page.getByRole('img', { name: /^Peg / }), 3);
        await expectAllInSight(app.narration().or(app.button('Step into')), 2);
      };
      await page.goto(`./#step=19${embed}`);
      if (!embed) await app.button('Tree').click();
      await essentials();
      await expectAllInSight(app.nodes(), 7);
      await page.goto(`./#mode=lesson&scene=frames&beat=9${embed}`);
      await expectAllInSight(app.button('Next'), 1);
      await essentials();
      await page.goto(`./#mode=lesson&scene=count${embed}`);
      await expectAllInSight(app.nodes(), 7);
    });
  });
}

test('on a projector, what if shows the changed line and the whole diagnosis', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const language of ['en', 'ro', 'ko']) {
    await app.open(`whatif&present&base=none&lang=${language}`);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await page.getByRole('group').getByRole('combobox').nth(1).selectOption({ index: 0 });
    await expectAllInSight(page.locator('.cm-line.changed'), 1);
    await expect(page.locator('.cm-line.changed')).toContainText('move(');
    await expectAllInSight(page.locator('.scroller > div'), 1);
  }
});

test('a double click on a button leaves its dialog open', async ({ app, page }) => {
  await app.open();
  await app.button('Options').dblclick();
  await app.enter('Peg names', 'x, y, z');
  await expect(page.getByRole('dialog', { name: 'Options' })).toBeVisible();
});

test('long peg names do not cut the output, and a notice covers nothing', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('move=2&pegs=TheSourceTower,TheSpareTower,TheTargetTower');
  await app.button('Output').click();
  await expectAllInSight(app.lines(), 2);
  await app.enter('Disks', '65');
  const notice = await app.alert().boundingBox();
  expect((await app.button('Output').boundingBox()).y).toBeGreaterThan(notice.y + notice.height);
});

test('Home in the output wins over the jump before it, and quick jumps raise no error', async ({
  app,
  page,
}) => {
  await app.open('n=16');
  await app.expectStep(1);
  await page.evaluate(async () => {
    const press = async (key, target) => {
      target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      // Lets the page update, but not draw.
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    };
    for (let round = 0; round < 3; round++) {
      await press('End', document.body);
      await new Promise(requestAnimationFrame);
      await press('Home', document.body);
      await new Promise(requestAnimationFrame);
    }
    await press('End', document.body);
    await press('Home', document.querySelector('[role=listbox]'));
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(app.lines().first()).toHaveAttribute('id', /-1$/);
  await expect(app.lines().first()).toBeInViewport();
});
