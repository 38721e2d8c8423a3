import { expect, test } from './app';

const CLIMB = `class Solution {
  climb(n, step) {
    console.error('at', n);
    return n < 2 ? 1 : this.climb(n - step, step) + 1;
  }
}`;

test('a bare class is offered a call, which can be changed without leaving the debugger', async ({
  app,
  page,
}) => {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
  await app.run(CLIMB);
  await expect(page.getByText('Nothing was called')).toBeVisible();
  await expect(app.field('Call')).toHaveValue('new Solution().climb(n, step)');
  await expect(app.field('Call')).toBeFocused();
  await app.expectAccessible();
  await app.press('3', 'Enter');
  await expect(app.alert()).toContainText(/mistake is in the call.*step/);
  await expect(app.field('Call')).toBeFocused();
  await app.press('1', 'Enter');
  await expect(app.region('Code')).toContainText('new Solution().climb(3, 1)');
  await app.press('End');
  await expect(app.lines().last()).toHaveAccessibleName('standard error: at 1');
  await app.expectAccessible();

  await app.enter('Call', 'new Solution().climb(4');
  await expect(app.alert()).toContainText('The call has a syntax error');
  await app.enter('Call', 'new Solution().climb(4, 1)');
  await expect(app.region('Code')).toContainText('climb(4, 1)');
  await page.reload();
  await expect(app.field('Call')).toHaveValue('new Solution().climb(4, 1)');
  await app.button('Share').click();
  const link = await app.field('Link').inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.field('Call')).toHaveValue('new Solution().climb(4, 1)');
});

test('the engine starts once the user types, and Tab goes from parameter to parameter', async ({
  app,
  page,
}) => {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
  expect(page.workers()).toEqual([]);
  await Promise.all([page.waitForEvent('worker'), app.paste(CLIMB)]);
  await app.button('Fill in new Solution().climb(n, step)').click();
  await app.press('4', 'Tab', '2', 'Enter');
  await expect(app.region('Code')).toContainText('new Solution().climb(4, 2)');
  expect(page.workers()).toHaveLength(1);
});
