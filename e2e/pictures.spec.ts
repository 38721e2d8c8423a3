import { expect, test } from './app';

test.use({ viewport: { width: 1366, height: 768 } });

async function runExample(app, name: string) {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
  await app.field('Examples').selectOption(name);
  await app.button('Run').click();
  await expect(app.button('Edit')).toBeVisible({ timeout: 90_000 });
  return app.region('Data').getByRole('img');
}

test('merge sort is whole, with its ladder, its helpers and its cost', async ({ app }) => {
  const picture = await runExample(app, 'Merge sort');
  await expect(picture).toHaveAccessibleName(/^items: 38, 27, 43/);
  await app.press('End');

  async function expectWhole(leastLabel: number) {
    await expect(app.nodes()).toHaveCount(15);
    for (const node of await app.nodes().all()) await expect(node).toBeInViewport({ ratio: 0.99 });
    const size = await app
      .nodes()
      .last()
      .locator('text')
      .first()
      .evaluate((text: SVGTextElement) => 12 * text.getScreenCTM().a);
    expect(size).toBeGreaterThanOrEqual(leastLabel);
  }
  await expectWhole(12);
  await app.press('p');
  await expect(app.button(/^Hide.*Data/)).toBeVisible();
  await expect(() => expectWhole(14)).toPass();
  await app.press('p');

  await app.button('Cost').click();
  await expect(app.region('Cost')).toContainText('Θ(n log n)');
  await app.expectAccessible();
  await app.button('Cost').click();
  await app.nodes().first().locator('.toggle').click();
  await expect(app.nodes().filter({ hasText: /^\s*merge/ })).toHaveCount(1);
});

test('a swap travels both ways, and a pinned variable outlasts a reload', async ({ app }) => {
  const picture = await runExample(app, 'Quicksort');
  await app.page.getByRole('slider').fill('11');
  await expect(app.narration()).toContainText('is true');
  await app.page.evaluate(() => {
    const { animate } = Element.prototype;
    window.flights = [];
    Element.prototype.animate = function (frames, options) {
      window.flights.push(
        `${this.textContent.trim()} ${parseFloat(frames[0].translate) > 0 ? '←' : '→'}`,
      );
      return animate.call(this, frames, options);
    };
  });
  for (const key of ['ArrowRight', 'ArrowLeft']) {
    // Nothing flies between steps that come in quick succession.
    await app.page.waitForTimeout(400);
    await app.press(key);
  }
  await expect
    .poll(() => app.page.evaluate(() => window.flights))
    .toEqual(['17 ←', '52 →', '17 →', '52 ←']);

  await app.field('Variable to draw').selectOption('numbers');
  await app.field('Form of the picture').selectOption('Bars');
  await app.page.reload();
  await expect(picture).toHaveAccessibleName(/^numbers: 52, 17/);
  await expect(app.field('Form of the picture')).toHaveValue('bars');

  await app.page.setViewportSize({ width: 360, height: 640 });
  await expect(picture).toBeInViewport({ ratio: 0.99 });
  await app.expectAccessible();
});

test('a list that no recursion works on can be drawn too', async ({ app }) => {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
  await app.run('const row = [1, 3, 3, 1];');
  await app.button('Go to the end').click();
  await app.button('Data').click();
  await expect(app.region('Data').getByRole('img')).toHaveAccessibleName('row: 1, 3, 3, 1');
  await app.button('Data').click();
  await expect(app.region('Data')).toHaveCount(0);
});

test('the running line stays in sight when presenting begins', async ({ app }) => {
  await runExample(app, 'N queens');
  await app.page.setViewportSize({ width: 1920, height: 1080 });
  await app.page.getByRole('slider').fill('6');
  await app.page.getByRole('slider').blur();
  await expect(app.narration()).toContainText('isSafe');
  await expect(app.currentLine()).toBeInViewport({ ratio: 0.9 });
  await app.press('p');
  await expect(app.button(/^Hide.*Data/)).toBeVisible();
  await expect(app.currentLine()).toBeInViewport({ ratio: 0.9 });
});
