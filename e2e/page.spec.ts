import { closedFormTowers } from '../tests/support/oracles';
import { expect, test } from './app';

test('a link opens 64 disks at the move of the largest', async ({ app }) => {
  await app.open('n=64&move=9223372036854775808');
  await expect(app.frames()).toHaveCount(1);
  await expect(app.frames()).toContainText('hanoi(64, A, C, B)');
  await expect(app.lines().last()).toHaveText('Move disk 64 from A to C');
  await app.expectTowers(closedFormTowers(64, 1n << 63n));
});

test('a reload keeps the position, even straight after a step', async ({ app, page }) => {
  await app.open('n=5&variant=zero&order=from,aux,to&pegs=x,y,z&to=y');
  await app.press(...Array(12).fill('ArrowRight'));
  await page.reload();
  await app.expectStep(13);
  await expect(app.frames().first()).toContainText('hanoi(5, x, z, y)');
  await expect(page).toHaveURL(/step=13/);
});

test('bad input is explained, and the last good state stays', async ({ app, page }) => {
  await app.open('step=18');
  for (const [text, cause] of [
    ['', 'empty'],
    ['-1', 'negative'],
    ['2.5', 'not a whole number'],
    ['abc', 'not a number'],
    ['65', 'more than 64'],
  ]) {
    await app.enter('Disks', text);
    await expect(app.alert()).toHaveText(new RegExp(`${cause}.*from 0 to 64`));
  }
  await page.evaluate(() => (location.hash = 'n=4&move=99'));
  await expect(app.alert()).toContainText(
    'There is no move “99”. Use a whole number from 1 to 15.',
  );
  await app.button('Options').click();
  await app.enter('Peg names', 'A, B, A');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Two pegs are named “A”');
  await app.press('Escape');
  await app.expectStep(18);
});

test('zero disks say that there is nothing to move', async ({ app }) => {
  await app.open('n=0');
  await app.press('ArrowRight', 'ArrowDown', 'ArrowUp', 'PageDown', 'End', 'c', 'b', 'Space');
  await expect(app.narration()).toContainText('nothing to move');
  await expect(app.frames()).toHaveCount(0);
  await app.expectTowers([[], [], []]);
});

test('peg names stay text, and a template words the output', async ({ app }) => {
  const names = ['<img src=x>', '</script>', '{to}'];
  await app.open(`move=1&pegs=${encodeURIComponent(String(names))}`);
  await app.expectTowers([[3, 2], [], [1]], names);
  await app.button('Options').click();
  await app.enter('Wording of a move', '{move}) {from} => {to}');
  await app.press('Escape');
  await expect(app.lines()).toHaveText(['1) <img src=x> => {to}']);
});

test('the language of the code is remembered, and the whole program is copied', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open();
  await app.field('Language of the code').selectOption('C++');
  await page.goto('./');
  await expect(app.currentLine()).toContainText('void hanoi');
  await expect(app.region('Code')).not.toContainText('int main');
  await app.button('Copy the program').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('int main');
});

test('settings stored in version 1 open, and a damaged one costs no other', async ({
  app,
  page,
}) => {
  const stored = { version: 1, code: 'lisp', theme: 'dark', template: '{nope}', letterKeys: false };
  await page.addInitScript(
    (text) => localStorage.setItem('impera.settings', text),
    JSON.stringify(stored),
  );
  await app.open('move=1');
  await app.press('g');
  await expect(app.region('Code')).toContainText('defun');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(app.lines()).toHaveText(['Move disk 1 from A to C']);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

for (const [locale, stack] of [
  ['ro-RO', 'Stiva de apeluri'],
  ['ko-KR', '호출 스택'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test('the browser’s language is picked', async ({ app, page }) => {
      await app.open();
      await expect(app.region(stack)).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
    });
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    for (const hash of ['', 'n=8&step=404&code=java']) {
      await app.open(hash);
      await app.expectAccessible();
    }
    await app.press('b');
    for (const name of ['Options', 'More stepping', 'Keys']) {
      await app.button(name).click();
      await app.expectAccessible();
      await app.press('Escape');
    }
    await page.setViewportSize({ width: 390, height: 844 });
    await app.expectAccessible();
  });
}

test('on a phone the towers keep one height whichever tab is open', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open('n=8');
  await expect(page.locator('[data-disk] text')).toHaveCount(8);
  const before = await app.region('Towers').boundingBox();
  await app.button('Stack').click();
  expect(await app.region('Towers').boundingBox()).toEqual(before);
});

test('the page fits its screen, and tree labels are 12 px or more', async ({ app, page }) => {
  for (const [width, height] of [
    [1920, 1080],
    [1280, 600],
    [390, 844],
    [320, 760],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const hash of [
      'n=3&step=19',
      'n=6&step=99&lang=ko',
      'n=64&move=1234567890123456789&lang=ro',
    ]) {
      await app.open(hash);
      if (width < 760 || height < 500) await app.button(/^(Tree|Arbore|트리)$/).click();
      const overflow = () => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
      };
      await expect
        .poll(() => page.evaluate(overflow), { message: `${width} ${hash}` })
        .toEqual([0, 0]);
      for (const button of await page.locator('section > header button').all()) {
        await expect(button).toBeInViewport({ ratio: 0.99 });
      }
      const labelSize = (label) =>
        parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
      await expect
        .poll(() => page.locator('[role=tree] .label').first().evaluate(labelSize))
        .toBeGreaterThan(11.99);
    }
  }
});
