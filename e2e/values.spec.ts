import { expect, test } from './app';

const FILL = `function fill(rows, n) {
  if (n < 0) return;
  rows[0][n] = 7;
  fill(rows, n - 1);
}
const row = [0, 0];
fill([row, row], 1);`;

test('a value opens in the stack, stays open, and marks what changed in every frame', async ({
  app,
}) => {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
  await app.run(FILL);
  await app.press('Home', ...Array(3).fill('ArrowRight'));
  const outer = app.frames().filter({ hasText: /fill\(.*, 1\)/ });
  await outer.getByRole('button', { name: /^rows=/ }).click();
  await outer.getByRole('button', { expanded: false }).last().click();
  await app.expectAccessible();

  await app.press(...Array(6).fill('ArrowRight'));
  await expect(app.narration()).toContainText('[0] becomes 7');
  await expect(outer).toContainText('fill([[0, 0], [0, 0]], 1)');
  await expect(outer.getByRole('button', { expanded: true })).toHaveText([
    'rows=[[7, 7]#1, [7, 7]#1]#2',
    '[7, 7]#1',
  ]);
  await expect(outer.locator('.box.changed')).toHaveText('7');
  await app.expectAccessible();
});
