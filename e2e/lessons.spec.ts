import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { FIBONACCI } from '../tests/support/lessons';
import { App, expect, test } from './app';

const stops = (app: App) => app.page.getByRole('list', { name: 'Stops' }).getByRole('button');
const heading = (app: App) => app.region('Lesson').getByRole('heading');

async function describeStop(app: App, title: string, note = '', asks = false) {
  await app.field('Title').fill(title);
  await app.field('Note').fill(note);
  if (asks) await app.field('Ask a Predict question first').check();
  await app.button('Done').click();
}

async function addStop(app: App, ...text: [string, string?, boolean?]) {
  await app.press('s');
  await describeStop(app, ...text);
}

async function runFibonacci(app: App) {
  await app.button('Your code').click();
  await app.field('Language').selectOption('javascript');
  await app.run(FIBONACCI);
  await app.press(...Array(12).fill('ArrowRight'));
}

test('five stops are written, outlast a reload, and play from a file by the clicker alone', async ({
  app,
  page,
  playwright,
  launchOptions,
}, info) => {
  await app.open('n=3');
  await app.button('Teach').click();
  await app.button('Add stop').click();
  await describeStop(
    app,
    'Three disks',
    '**Bold** <b onclick=x>tag</b> ![](https://example.invalid/a.png)',
  );
  await app.press('ArrowDown', 'ArrowDown', 'ArrowDown');
  await app.expectStep(18);
  await addStop(app, 'The largest moves', 'Secret', true);
  await app.press('End');
  await addStop(app, 'Solved');
  await expect(app.button('Stop 2: The largest moves')).toBeVisible();
  await runFibonacci(app);
  await addStop(app, 'Going down');
  await app.press('End', 's');
  await app.field('Title').fill('Five');
  await app.expectAccessible();

  await page.reload();
  await app.button('Lesson').click();
  await expect(stops(app)).toHaveText([/Three disks/, /largest/, /Solved/, /Going down/, /Five/]);
  await app.field('Title of the lesson').fill('Two recursions');
  await app.expectAccessible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Save the lesson as a file').click(),
  ]);
  expect(download.suggestedFilename()).toBe('Two-recursions.lesson.json');
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).runs).toHaveLength(2);
  const address = pathToFileURL(await app.export('Offline player')).href;

  const browser = await playwright.chromium.launch(launchOptions);
  try {
    const player = new App(await browser.newPage());
    const requests = [];
    player.page.on('request', (request) => requests.push(request.url()));
    await player.page.goto(address);
    await expect(heading(player)).toHaveText('Three disks');
    await expect(player.region('Lesson').locator('strong')).toHaveText('Bold');
    await expect(player.region('Lesson')).toContainText('<b onclick=x>tag</b>');
    await player.press('PageDown');
    await expect(player.region('Question')).toContainText('Which move comes next?');
    await expect(player.region('Lesson')).not.toContainText(/Secret|largest/);
    await player.press('PageDown');
    await expect(player.region('Question')).toContainText('The answer:');
    await expect(player.region('Lesson')).not.toContainText(/Choose an answer|Secret/);
    await player.press('PageDown');
    await expect(player.region('Lesson')).toContainText('Secret');
    await player.expectTowers([[], [2, 1], [3]]);
    await player.press('PageDown', 'PageDown');
    await expect(heading(player)).toHaveText('Going down');
    await player.expectStep(13);
    // Some clickers send F5.
    await player.page.reload();
    await expect(heading(player)).toHaveText('Going down');
    await player.press('PageDown');
    await expect(player.lines()).toHaveText(['5']);
    await player.page.screenshot({ path: info.outputPath('player.png') });
    await player.page.goto(`${address}#embed`);
    await expect(heading(player)).toHaveText('Three disks');
    await expect(player.page.getByRole('banner')).toBeHidden();
    expect(requests.filter((url) => !url.startsWith(address))).toEqual([]);
  } finally {
    await browser.close();
  }
});

test('a second tab has the lesson, and sees it reordered, cut and restored', async ({
  app,
  context,
}) => {
  await app.open('n=3');
  for (const title of ['One', 'Two', 'Three']) await addStop(app, title);
  const other = new App(await context.newPage());
  await other.open();
  await other.button('Lesson').click();
  await other.button('Move the stop down').click();
  await other.button('Delete the stop').dblclick();
  await app.button('Lesson').click();
  await expect(stops(app)).toHaveText([/Two/, /Three/]);
  await other.button('Undo').click();
  await expect(stops(app)).toHaveText([/Two/, /One/, /Three/]);
  await app.drop('cut.lesson.json', '{"format":"impera-lesson","version":1,"title":"');
  await expect(app.alert()).toContainText('cut short');
  await expect(stops(app)).toHaveCount(3);
});

test('stops follow an edit, and one that no longer fits is flagged and mended', async ({ app }) => {
  await app.open();
  await runFibonacci(app);
  await addStop(app, 'Going down');
  await app.run(`console.log('Start');\n${FIBONACCI}`);
  await app.button('Move to the new run').click();
  await app.button('Stop 1: Going down').click();
  await app.expectStep(14);
  await app.run(FIBONACCI.replace('fib(5)', 'fib(3)'));
  await app.button('Move to the new run').click();
  await expect(app.alert()).toContainText('1 stop had no place');
  await app.press('s');
  await app.button(/Put in place of “Going down”/).click();
  await app.button('Lesson').click();
  await expect(stops(app)).toHaveText([/Going down/]);
  await expect(app.region('Code')).toContainText('fib(3)');
});

test('an animation is counted beforehand, loads its library when made, and can be cancelled', async ({
  app,
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('download', () => requests.push('a download'));
  await app.open('n=7');
  await app.button('Export').click();
  await page.getByRole('radio', { name: 'PowerPoint' }).check();
  await expect(page.getByRole('dialog')).toContainText('128 pages');
  await page.getByRole('radio', { name: 'Animation' }).check();
  await expect(page.getByRole('dialog')).toContainText('1,652 frames');
  await app.expectAccessible();
  expect(requests.join()).not.toMatch(/assets\/(gif|powerpoint)/);
  await app.button('Download').click();
  await expect
    .poll(() => page.getByRole('progressbar').getAttribute('value').then(Number))
    .toBeGreaterThan(0);
  await app.button('Cancel').click();
  await expect(page.getByRole('dialog')).toContainText('1,652 frames');
  expect(requests.join()).toMatch(/assets\/gif/);
  expect(requests).not.toContain('a download');
});
