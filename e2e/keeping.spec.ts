import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import iconv from 'iconv-lite';
import { App, expect, test } from './app';

test.describe.configure({ mode: 'parallel' });

const counting = (name: string) => `function ${name}(n) {
if (n === 0) return 0;
return 1 + ${name}(n - 1);
}
console.log(${name}(4), Math.random());`;

const editor = (app: App) => app.page.getByRole('textbox', { name: 'Your program' });
const gutter = (app: App, line: number) =>
  app
    .region('Code')
    .locator('.cm-gutterElement', { hasText: new RegExp(`^${line}$`) })
    .last();

async function write(app: App, name: string) {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
  await app.paste(counting(name));
}

async function runAndLook(app: App, name: string) {
  await write(app, name);
  await app.button('Run').dblclick();
  await gutter(app, 3).click();
  await app.press('c', 'c');
  await app.button('Teach').click();
  await app.page.getByRole('checkbox', { name: 'Output' }).uncheck();
  await app.press('Escape');
  await app.expectStep(8);
}

async function expectLook(app: App) {
  await app.expectStep(8);
  await expect(app.region('Output')).toHaveCount(0);
  await app.button('Continue').click();
  await app.expectStep(11);
}

async function play(app: App, pegs: string) {
  await expect(app.button('Hint')).toBeVisible();
  await app.press(...pegs);
}

async function shared(app: App) {
  await app.button('Share').click();
  const link = await app.field('Link').inputValue();
  await app.button('Close').click();
  return link;
}

/** A run is written in the background, and only a test can reload sooner. */
const keptRuns = (page: Page) =>
  page.evaluate(async () => {
    if ((await indexedDB.databases()).length === 0) return 0;
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('impera.runs'));
    return result(database.transaction('runs').objectStore('runs').count());
  });

async function expectPrograms(app: App, names: string[]) {
  await app.button('My programs').click();
  await expect(app.programs().locator('b')).toHaveText(names);
}

test.describe('a program is never lost', () => {
  test('each of two tabs keeps its own across a reload', async ({ app, page, context }) => {
    await write(app, 'mine');
    const other = new App(await context.newPage());
    await other.open('mode=code');
    await other.field('Examples').selectOption('Factorial');
    await page.reload();
    await other.page.reload();
    await expect(editor(app)).toContainText('function mine');
    await expect(editor(other)).toContainText('function factorial');
    await expectPrograms(other, ['mine']);
  });

  test('an example, a link and a file each open beside it', async ({ app, page }) => {
    await write(app, 'sent');
    const link = await shared(app);
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await write(app, 'mine');
    await app.field('Examples').selectOption('Factorial');
    await editor(app).pressSequentially('/* tweaked */');
    await page.goto(link);
    await expect(editor(app)).toContainText('function sent');
    await app.drop(
      'a.py',
      iconv.encode('def 원반(n):\r\n    return n # 원반을 옮깁니다\r\n', 'cp949'),
    );
    await expect(editor(app)).toContainText('원반을 옮깁니다');
    await app.drop('lab 3.py', 'print(3)');
    await expect(editor(app)).toHaveText('print(3)');
    await page.reload();
    await expectPrograms(app, ['lab 3', '원반', 'sent', 'factorial', 'mine']);
    await app.programs().last().click();
    await expect(editor(app)).toContainText('function mine');
  });

  test('Edit after Back to the trace leads to the newer text, and can undo it', async ({ app }) => {
    await runAndLook(app, 'mine');
    await app.button('Edit').click();
    await editor(app).pressSequentially('// newer');
    await app.button('Back to the trace').click();
    await app.button('Edit').click();
    await expect(editor(app)).toContainText('// newer');
    await editor(app).press('Control+z');
    await expect(editor(app)).not.toContainText('// newer');
  });

  test('a run that ends late does not take the screen from what was opened since', async ({
    app,
  }) => {
    await write(app, 'mine');
    await app.paste(
      'const end = Date.now() + 20000;\nwhile (Date.now() < end) "x".repeat(1e6).split("");',
    );
    await app.button('Run').click();
    await expect(app.page.getByText(/^Running: /)).toBeVisible();
    await app.field('Examples').selectOption('Factorial');
    await app.button('Stop').click();
    await expect(app.button('Run')).toBeVisible();
    await expect(editor(app)).toContainText('function factorial');
  });

  test('it can be renamed, downloaded, deleted and brought back', async ({ app, page }) => {
    await write(app, 'mine');
    await expectPrograms(app, ['mine']);
    await app.button('Rename mine').click();
    await app.enter('Name', '<b>Lab 2');
    await app.expectAccessible();
    const download = page.waitForEvent('download');
    await app.button('Download <b>Lab 2').click();
    expect((await download).suggestedFilename()).toMatch(/Lab 2\.js$/);
    expect(await readFile(await (await download).path(), 'utf8')).toBe(counting('mine'));
    await app.button('Delete <b>Lab 2').dblclick();
    await expect(app.programs()).toHaveCount(0);
    await app.button('Undo').click();
    await page.reload();
    await expect(editor(app)).toContainText('function mine');
    await expectPrograms(app, ['<b>Lab 2']);
  });
});

test.describe('a reload or Back keeps everything', () => {
  test('every mode keeps its place while another is reloaded', async ({ app, page }) => {
    await app.open('n=3&predict=1');
    await app.press('End', '1');
    await app.button('Go on').click();
    await app.button('Lesson').click();
    await app.field('Scenes').selectOption({ label: '7. Frame by frame' });
    await app.button('Puzzle').click();
    await play(app, '1312');
    await app.button('Your code').click();
    await page.reload();
    await app.button('Lesson').click();
    await expect(app.region('Lesson').getByRole('heading')).toHaveText('Frame by frame');
    await app.button('Puzzle').click();
    await app.expectTowers([[3], [2], [1]]);
    await app.button('Debug').click();
    await app.press('End');
    await expect(app.region('Question')).toContainText('Question 2 of 9');
  });

  test('Back finds a mode where it was left, not where it was entered', async ({ app, page }) => {
    await app.open('mode=puzzle');
    await play(app, '13');
    await app.button('Debug').click();
    await app.button('Puzzle').click();
    await play(app, '12');
    await page.goBack();
    await app.expectStep(1);
    await page.goBack();
    await app.expectTowers([[3], [2], [1]]);
  });

  test('a breakpoint keeps its condition', async ({ app, page }) => {
    await app.open('n=5');
    await gutter(app, 11).click();
    await app.press('g');
    await app.enter('Line 11, only if', 'n = 4, from = b');
    await page.reload();
    await app.button('Continue').click();
    await expect(app.frames().last()).toContainText('hanoi(4, B, C, A)');
  });

  test('a pasted list keeps what is typed beside it', async ({ app, page }) => {
    await app.open('mode=code');
    await app.button('Printed moves').click();
    await app.paste('A -> B', 'What your program printed');
    await app.field('Disks').fill('4');
    await page.reload();
    await expect(app.region('What your program printed')).toContainText('A -> B');
    await expect(app.field('Disks')).toHaveValue('4');
  });

  test('a link’s pseudocode holds over the reader’s own language', async ({ app, page }) => {
    await app.open();
    await page.evaluate(() => localStorage.setItem('impera.settings', '{"code":"lisp"}'));
    await page.goto('about:blank');
    await app.open('code=pseudocode');
    await app.press('ArrowRight');
    await page.reload();
    await app.expectStep(2);
    await expect(app.region('Code')).toContainText('procedure hanoi');
  });

  test('the user’s own run comes back at its step, and is not run again', async ({ app, page }) => {
    await write(app, 'mine');
    await app.button('Run').click();
    await app.button('Go to the end').click();
    const printed = await app.lines().textContent();
    await app.button('Debug').click();
    await expect.poll(() => keptRuns(page)).toBe(1);
    await page.reload();
    await page.goBack();
    await expect(app.lines()).toHaveText(printed);
  });

  test('the offline player keeps its program through a reload on another tab', async ({
    app,
    page,
  }) => {
    await runAndLook(app, 'mine');
    await page.goto(pathToFileURL(await app.export('Offline player')).href);
    await app.button('Puzzle').click();
    await page.reload();
    await app.button('Your code').click();
    await expectLook(app);
  });

  test('the offline player keeps a file that was opened in it', async ({ app, page }) => {
    await app.open();
    await page.goto(pathToFileURL(await app.export('Offline player')).href);
    await app.drop('a.impera.json', await readFile('tests/fixtures/program-v1.impera.json'));
    await expect(app.frames()).toContainText(['<main>']);
    await app.press('ArrowRight');
    await expect(page).toHaveURL(/mode=code/);
    await expect.poll(() => keptRuns(page)).toBe(1);
    await page.reload();
    await expect(app.frames().first()).toContainText('<main>');
    await app.expectStep(2);
  });

  test('the what-if form keeps a game, and new peg names keep the step', async ({ app }) => {
    await app.open('mode=puzzle&played=1312');
    await app.button('Debug').click();
    await app.button('What if…').click();
    await app.field('Base case').selectOption('zero');
    await app.button('Go to the end').click();
    await app.button('Options').click();
    await app.enter('Peg names', 'X,Y,Z');
    await app.button('Close').click();
    await app.expectStep(66);
    await app.button('Puzzle').click();
    await app.expectTowers([[3], [2], [1]], ['X', 'Y', 'Z']);
  });
});

test.describe('Share and Export take what is on the screen', () => {
  test('a program’s link and embed bring its view once it is run', async ({ app, context }) => {
    await runAndLook(app, 'mine');
    const link = await shared(app);
    await app.button('Edit').click();
    expect(await shared(app)).toBe(link);
    await app.button('Share').click();
    const snippet = await app.field('For a course page').inputValue();
    for (const address of [link, /src="(.*?)"/.exec(snippet)[1].replaceAll('&amp;', '&')]) {
      const other = new App(await context.newPage());
      await other.page.goto(address);
      await expect(editor(other)).toContainText('function mine');
      await other.page.reload();
      await other.button('Run').click();
      await expectLook(other);
    }
  });

  test('a program’s link keeps a corrected reading, and so the verdict', async ({
    app,
    context,
  }) => {
    await write(app, 'mine');
    await app.run(
      'const m = (a, b) => console.log(a + " -> " + b);\nm("A", "B"); m("A", "C"); m("B", "C");',
    );
    await app.button('See or correct').click();
    await app.enter('Target peg', 'B');
    const other = new App(await context.newPage());
    await other.page.goto(await shared(app));
    await other.button('Run').click();
    await expect(other.region('Diagnosis')).toContainText('the tower is not on its target');
  });

  test('the player of a correct list says that its tree is reconstructed', async ({
    app,
    page,
  }) => {
    await app.open();
    await app.drop('moves.txt', 'A -> B\nA -> C\nB -> C\n');
    await expect(app.region('Recursion tree')).toContainText('reconstructed');
    await app.press('ArrowRight');
    await page.goto(pathToFileURL(await app.export('Offline player')).href);
    await expect(app.region('Recursion tree')).toContainText('reconstructed');
    await app.expectStep(2);
  });

  test('the editor exports its own run, or asks for one', async ({ app }) => {
    await write(app, 'mine');
    await app.button('Export').click();
    await expect(app.alert()).toContainText('Press Run first');
    await app.button('Close').click();
    await app.button('Run').click();
    await app.button('Go to the end').click();
    await app.button('Edit').click();
    expect(await readFile(await app.export('Picture'), 'utf8')).toContain('>mine(0)<');
  });

  test('the puzzle exports its board', async ({ app, page }) => {
    await app.open('mode=puzzle&played=1312');
    await page.goto(pathToFileURL(await app.export('Picture')).href);
    const across = (text: string) => page.getByText(text, { exact: true }).getAttribute('x');
    const disks = await Promise.all(['3', '2', '1'].map(across));
    expect(disks.map(Number)).toEqual([...new Set(disks)].map(Number).sort((a, b) => a - b));
  });

  test('a program too long for a link is told just that', async ({ app }) => {
    await app.open();
    let seed = 1;
    const numbers = Array.from({ length: 12_000 }, () => (seed = (seed * 48271) % 2147483647));
    await app.drop('long.py', `xs = [\n${numbers.join(',\n')}]`);
    await expect(editor(app)).toBeVisible();
    await app.button('Share').click();
    await expect(app.page.getByRole('dialog')).toContainText('This program is too long for a link');
    await expect(app.field('Link')).toHaveCount(0);
  });
});
