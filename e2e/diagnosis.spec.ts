import { expect, test } from './app';

const POWER = `function power(b, n) {
  if (n <= 1) return b;
  const half = power(b, Math.floor(n / 2));
  if (n % 2 === 0) return half * half;
  return half * half;
}
console.log(power(2, 24));`;
const FOUND = 'power(2, 1) gave the right 2, but power(2, 3) made 4 of it on line 5.';

test.beforeEach(async ({ app }) => {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
});

test('a mistake is found by asking, through an undo and a reload', async ({ app, page }) => {
  await app.run(POWER);
  await expect(app.region('Diagnosis')).toBeHidden();
  await app.button('The result is wrong').click();
  const card = app.region('Diagnosis').getByRole('status');
  await expect(card).toBeFocused();
  await expect(card).toContainText(/Question 1.*power\(2, 6\)\s*Returned\s*16/s);
  await app.expectAccessible();
  await app.button('Yes').dblclick();
  await expect(card).toContainText('Question 2');
  await app.button('Undo').click();
  await expect(card).toContainText('power(2, 6)');
  await app.button('No').click();
  await expect(app.nodes().filter({ hasText: 'power(n=24)' })).toHaveAccessibleName(/cleared/);
  await page.reload();
  await expect(card).toContainText('Question 2');
  while (await card.getByText(/^Question/).isVisible()) {
    const text = await card.innerText();
    const [, n, result] = /power\(2, (\d+)\)\s*Returned\s*(\d+)/.exec(text);
    await app.button(2 ** Number(n) === Number(result) ? 'Yes' : 'No').press('Enter');
    await expect(card).not.toContainText(`power(2, ${n})`);
  }
  await expect(app.region('Diagnosis')).toContainText(FOUND);
  await expect(app.currentLine()).toContainText('return half * half;');
  await expect(page.getByRole('treeitem', { name: /goes wrong here/ })).toHaveAccessibleName(
    /^power\(2, 3\)/,
  );
  await app.expectAccessible();
});

test('a reference answers instead, and says where it cannot', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.run(POWER);
  await app.button('The result is wrong').click();
  async function compareWith(code) {
    await app.paste(code, 'Reference');
    await app.button('Compare').click();
  }
  await app.button('Use a reference…').click();
  await compareWith('function power(b, n) { return b ** ; }');
  await expect(app.alert()).toContainText('The reference does not run.');
  await app.expectAccessible();
  await compareWith('function pow(b, n) { return b ** n; }');
  await expect(app.region('Diagnosis')).toContainText('The reference has no function power.');
  // A wrong answer of the user's gives way to the reference's.
  await app.button('Yes').click();
  await app.button('Use a reference…').click();
  await compareWith('function power(b, n) { return b ** n; }');
  await expect(app.region('Diagnosis')).toContainText(FOUND);
  await expect(app.region('Diagnosis')).toContainText('The reference returns 8, not 4.');
  await app.expectAccessible();
  await app.button('Use a reference…').click();
  await compareWith(POWER);
  await expect(page.getByText('The run agrees with the reference.').first()).toBeVisible();
  await expect(app.button('The result is wrong')).toBeVisible();
});

test('a forgotten return is named, and its mark leads to the line', async ({ app }) => {
  await app.run(
    'function gcd(a, b) {\n  if (b === 0) return a;\n  gcd(b, a % b);\n}\nconsole.log(gcd(12, 6));',
  );
  const finding = app.region('Diagnosis').getByRole('button');
  await expect(finding).toContainText('Line 3 drops the 6 that gcd(6, 0) returned');
  await finding.click();
  await expect(app.frames().filter({ hasText: 'gcd(12, 6)' })).toHaveCount(1);
  await app.expectAccessible();
});
