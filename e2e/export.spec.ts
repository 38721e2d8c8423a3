import { readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { closedFormTowers } from '../tests/support/oracles';
import { expect, test } from './app';

const HOSTILE = ['=1+1', '</script>', 'a"b\\c 기둥'];
const hostileLink = `pegs=${encodeURIComponent(String(HOSTILE))}`;

test('a saved trace opens again by picker and by drop', async ({ app, page }) => {
  await app.open('n=64&variant=zero');
  const saved = await app.export('Saved trace');
  expect(saved).toMatch(/hanoi-64\.impera\.json$/);
  await app.open('n=2');
  await page.locator('input[type=file]').setInputFiles(saved);
  await expect(app.field('Disks')).toHaveValue('64');

  await app.open('n=3');
  await app.drop('again.json', `\ufeff${await readFile(saved, 'utf8')}`);
  await expect(app.frames()).toContainText('hanoi(64, A, C, B)');
});

test('a file that cannot be opened is explained, and what was open stays', async ({ app }) => {
  await app.open('step=18');
  const saved = await readFile(await app.export('Saved trace'), 'utf8');
  await app.drop('half.impera.json', saved.slice(0, 300));
  await expect(app.alert()).toContainText('half.impera.json was not opened');
  await app.expectStep(18);
});

test('the offline player opens from a file with no network, at its step', async ({
  app,
  page,
  context,
}) => {
  await app.open(`n=64&move=5&${hostileLink}`);
  const file = await app.export('Offline player');
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await app.expectTowers(closedFormTowers(64, 5n), HOSTILE);
  await app.press('End');
  await page.reload();
  await app.expectTowers(closedFormTowers(64, 2n ** 64n - 1n), HOSTILE);
  await expect(app.button('Export')).toHaveCount(0);
});

test('slides print as a page for the start and one for each move', async ({ app, page }) => {
  await app.open(hostileLink);
  await page.goto(pathToFileURL(await app.export('Slides')).href);
  await expect(page.locator('section').nth(4)).toContainText(
    `disk 3 goes from =1+1 to ${HOSTILE[2]}`,
  );
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(8);
});

test('each view is a picture that the browser renders, as SVG and as PNG', async ({
  app,
  page,
}, info) => {
  for (const view of ['Recursion tree', 'Towers', 'Call stack']) {
    await app.open(`step=13&${hostileLink}`);
    const choose = () => app.field('View').selectOption(view);
    const png = await readFile(await app.export('Picture', choose, 'Download as PNG'));
    expect(png.subarray(1, 4).toString()).toBe('PNG');
    const copy = info.outputPath(`${view}.svg`);
    await writeFile(copy, await readFile(await app.export('Picture', choose)));
    await page.goto(pathToFileURL(copy).href);
    await expect(page.locator('svg')).toContainText('</script>');
    const width = await page.locator('svg').getAttribute('width');
    expect(png.readUInt32BE(16)).toBe(3 * Number(width));
  }
});

test('too large an export is refused with the levels that fit, and those are exported', async ({
  app,
}) => {
  await app.open('n=64');
  const table = await app.export('Move table', async () => {
    await expect(app.alert()).toContainText(/levels\D+20\b/);
    await app.field('Levels').fill('2');
  });
  const rows = parse(await readFile(table), { bom: true, columns: true });
  expect(rows.map(({ disk }) => disk)).toEqual(['63', '64', '63']);
});

test('a long export shows its progress and can be cancelled', async ({ app, page }) => {
  let downloads = 0;
  page.on('download', () => downloads++);
  await app.open('n=20');
  await app.button('Export').click();
  await page.getByRole('dialog').getByText('More').click();
  await app.field('Steps (JSON Lines)').check();
  await app.button('Download').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').dispatchEvent('click');
  await expect(app.button('Download')).toBeVisible();
  expect(downloads).toBe(0);
  await app.expectAccessible();
});
