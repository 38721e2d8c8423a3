import { closedFormTowers, naiveSteps, Pegs } from '../tests/support/oracles';
import { expect, test } from './app';

const callOf = ({ n, from, to, aux }) => `hanoi(${n}, ${from}, ${to}, ${aux})`;
const LINES = {
  call: /procedure hanoi/,
  test: /if n = 1/,
  invoke: /hanoi\(n - 1/,
  move: /move\(/,
  return: /return|end procedure/,
};

test('all five views agree with a naive recursion at each step of three disks', async ({ app }) => {
  await app.open();
  const pegs = new Pegs(['A', 'B', 'C'], 'A', 3);
  const printed = [];
  let entered = 0;
  for (const [index, { kind, stack, move }] of naiveSteps('classic', 3).entries()) {
    if (index > 0) await app.button('Step into').click();
    if (kind === 'call') entered++;
    if (move) printed.push(`Move disk ${pegs.move(move)} from ${move.from} to ${move.to}`);
    const { n, from, to, aux } = stack.at(-1);
    const nodes = (state) => app.region('Recursion tree').getByRole('treeitem', { name: state });

    await app.expectStep(index + 1);
    await expect(app.currentLine()).toHaveText(LINES[kind]);
    await expect(app.region('Code').locator('.value')).toHaveText([`${n}`, from, to, aux]);
    await expect(app.frames().locator('.call')).toHaveText(stack.map(callOf));
    await expect(nodes('running')).toContainText(callOf(stack.at(-1)));
    await expect(nodes('waiting')).toContainText(stack.slice(0, -1).map(callOf));
    await expect(nodes('finished')).toHaveCount(entered - stack.length);
    await app.expectTowers(pegs.towers);
    await expect(app.lines()).toHaveText(printed);
  }
  await expect(app.narration()).toContainText('3 disks on C, in 7 moves');
});

test('over and out work in both directions, by button and by key', async ({ app }) => {
  await app.open('step=3');
  await app.button('Step over').click();
  await app.expectStep(18);
  await app.press('Shift+ArrowDown');
  await app.expectStep(3);
  await app.press('ArrowRight', 'ArrowRight');
  await app.button('Step out').click();
  await app.expectStep(18);
  await app.button('Step back').click();
  await app.press('Shift+ArrowUp');
  await app.expectStep(3);
  await app.press('End');
  await app.expectStep(34);
});

test('Step over stops at a breakpoint on the way, and says so while it is there', async ({
  app,
}) => {
  await app.open('n=8&step=3&break=move,n = 3');
  await app.button('Step over').click();
  await app.expectStep(33);
  const said = app.page.getByText(
    'Stopped at the breakpoint on line 11, whose condition is n = 3.',
  );
  await expect(said).toBeVisible();
  await app.press('ArrowRight');
  await expect(said).toBeHidden();
});

test('after a choice in a list, the arrow keys step', async ({ app }) => {
  await app.open();
  const list = app.region('Code').getByRole('combobox');
  await list.focus();
  await list.selectOption('java');
  await app.press('ArrowRight', 'ArrowDown');
  await app.expectStep(3);
  await expect(list).toHaveValue('java');
});

test('Close keeps a refused text in sight once, and then says that it was dropped', async ({
  app,
}) => {
  await app.open();
  await app.button('Options').click();
  await app.field('Peg names').fill('A, A, B');
  await app.button('Close').click();
  await expect(app.page.getByRole('dialog')).toContainText('Two pegs are named “A”');
  await app.press('Escape');
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect(app.alert()).toContainText('“Peg names” was left as it was');
});

test('a control that takes the place of another does not take its second click', async ({
  app,
  page,
}) => {
  await app.open('predict=1');
  // Stands for any layout in which an answer comes to lie over Step into.
  const { x, y } = await app.button('Step into').boundingBox();
  await page.addStyleTag({
    content: `[aria-label=Question] button:first-child { position: fixed; z-index: 999; left: ${x}px; top: ${y}px }`,
  });
  await page.mouse.click(x + 9, y + 9, { clickCount: 4 });
  const answer = app.region('Question').getByRole('button').first();
  await expect(answer).toHaveAttribute('aria-disabled', 'false');
  await page.mouse.click(x + 60, y + 9);
  await expect(answer).toHaveAttribute('aria-disabled', 'true');
});

test('the clicker and play advance by the chosen stride', async ({ app }) => {
  await app.open('by=move');
  await app.press('PageDown', 'PageDown', 'PageDown', 'PageDown', 'PageDown', 'PageUp');
  await app.expectStep(18);
  await app.press('Space');
  await app.expectStep(34);
  await expect(app.button('Play')).toBeVisible();
});

test('a conditional breakpoint is found in both directions at 64 disks', async ({ app }) => {
  await app.open('n=64');
  await app.region('Code').locator('.cm-gutterElement', { hasText: /^11$/ }).click();
  await app.press('g');
  await app.enter('Line 11, only if', 'disk = 3');
  await expect(app.alert()).toHaveText(
    'There is no argument or variable “disk” at this line. Use n, from, to or aux.',
  );
  await app.enter('Line 11, only if', 'n = 63, from = b');
  await app.button('Close').click();
  await app.button('Continue').click();
  await expect(app.frames().last()).toContainText('hanoi(63, B, C, A)');
  await app.press('c');
  await expect(app.alert()).toContainText('No breakpoint matches');
  await app.press('Shift+C');
  await app.expectTowers(closedFormTowers(64, 3n << 62n));
});

test('selecting a frame shows it in the other views, and leaves the cursor', async ({ app }) => {
  await app.open('step=9');
  await expect(app.frames().first()).toContainText('resumes at line 11');
  await app.frames().first().click();
  await expect(app.region('Code').locator('.cm-line.selected')).toContainText('from, aux, to');
  await expect(app.region('Code').locator('.value')).toHaveText(['3', 'A', 'C', 'B']);
  await expect(app.page.getByRole('treeitem', { selected: true })).toContainText(
    'hanoi(3, A, C, B)',
  );
  await expect(app.region('Towers').locator('.dimmed')).toHaveCount(0);
  await app.expectStep(9);
});

test('a node, an output line, the timeline and a typed move each lead to their step', async ({
  app,
}) => {
  await app.open('step=34');
  await app.lines().nth(3).click();
  await app.expectStep(18);
  await app.nodes().nth(1).getByText('hanoi').click();
  await app.expectStep(4);
  await app.page.getByRole('slider').fill('20');
  await app.expectStep(21);
  await app.enter('Disks', '20');
  await app.press('g');
  await app.enter('Number', '2,000,000');
  await expect(app.alert()).toContainText('from 1 to 1,048,575');
  await app.enter('Number', ' 524,288 ');
  await expect(app.frames()).toHaveCount(1);
});

test('the tree opens, pans and is walked by keyboard', async ({ app, page }) => {
  await app.open('n=8');
  await expect(app.nodes()).toHaveCount(3);
  await app.nodes().nth(1).getByText('127 calls').click();
  await expect(app.nodes()).toHaveCount(5);
  await page.getByRole('tree').focus();
  await app.press('ArrowDown', 'Enter');
  await app.expectStep(7);

  const before = await app.nodes().first().boundingBox();
  const { x, y } = await page.getByRole('tree').boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 110, y + 10);
  await page.mouse.up();
  await expect(app.button('Follow the running call')).toHaveAttribute('aria-pressed', 'false');
  expect((await app.nodes().first().boundingBox()).x).toBeGreaterThan(before.x + 50);
});

test('the output of 64 disks can be walked back to its first line', async ({ app, page }) => {
  await app.open('n=64&move=9223372036854775808');
  for (let turn = 0; turn < 3; turn++) {
    const before = await app.lines().first().getAttribute('id');
    await page.getByRole('listbox').evaluate((list) => list.scrollTo(0, 0));
    await expect(app.lines().first()).not.toHaveAttribute('id', before);
    await expect
      .poll(() => page.getByRole('listbox').evaluate((list) => list.scrollTop))
      .toBeGreaterThan(0);
    await expect(app.lines().nth(2)).toBeInViewport();
  }
  await page.getByRole('listbox').focus();
  await app.press('Home', 'ArrowDown');
  await expect(app.lines().first()).toHaveText('Move disk 1 from A to B');
  await app.press('Enter');
  await app.expectTowers(closedFormTowers(64, 2n));
});

test('a disk flies, but fast steps queue no flights and reduced motion has none', async ({
  app,
  page,
}) => {
  const flightsAfter = (presses) =>
    page.evaluate(async (presses) => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      for (let press = 0; press < presses; press++) {
        dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }));
        await Promise.resolve();
      }
      return document.getAnimations().filter(({ effect }) => effect.target.dataset.disk).length;
    }, presses);
  await app.open('n=6&by=move');
  expect(await flightsAfter(1)).toBe(1);
  expect(await flightsAfter(20)).toBeLessThanOrEqual(1);
  await app.expectTowers(closedFormTowers(6, 21n));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await flightsAfter(1)).toBe(0);
});

test('a deep stack can be scrolled to any frame, and a step brings back the running one', async ({
  app,
  page,
}) => {
  await app.open('n=64&move=1');
  await expect(app.frames()).toHaveCount(64);
  const [root, running] = [app.frames().first(), app.frames().last()];
  await expect(running).toBeInViewport({ ratio: 0.99 });

  await running.hover();
  await page.mouse.wheel(0, 10_000);
  await expect(root).toBeInViewport({ ratio: 0.99 });
  await expect(root).toContainText('hanoi(64, A, C, B) resumes at line 11');
  await app.frames().nth(50).click();
  await expect(app.frames().nth(50)).toContainText('move 14 disks');

  const middle = app.frames().nth(30).getByRole('button');
  await middle.focus();
  await expect(middle).toContainText('hanoi(34, A, C, B) resumes at line 11');
  await expect(middle).toBeFocused();
  await expect(middle).toBeInViewport();

  await app.press('ArrowRight');
  await expect(running).toBeInViewport({ ratio: 0.99 });
});
