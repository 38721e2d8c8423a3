import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { closedFormTowers } from '../tests/support/oracles';
import { expect, test } from './app';

const HOSTILE = ['=1+1', '</script>', 'a"b\\c 기둥'];
const hostileLink = `pegs=${encodeURIComponent(String(HOSTILE))}`;

test('a saved trace opens again by picker and by drop', async ({ app, page }) => {
  await app.open('n=64&variant=zero');
  const saved = await app.export('Saved trace');
  expect(saved).toMatch(/hanoi-64-zero\.impera\.json$/);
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

test('an exercise prints as two pages, on A4 and on Letter', async ({ app, page }) => {
  await app.open(`n=4&code=vb&${hostileLink}`);
  const file = await app.export('Exercise');
  expect(file).toMatch(/-vb-\w{5}\.exercise\.html$/);
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator('section').first()).toContainText('End Sub');
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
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
    await expect(app.alert()).toContainText('Enter 20 in “Levels”');
    await app.field('Levels').fill('2');
  });
  const rows = parse(await readFile(table), { bom: true, columns: true });
  expect(rows.map(({ disk }) => disk)).toEqual(['63', '64', '63']);
});

test('a long export shows its progress and can be cancelled', async ({ app, page }) => {
  let downloads = 0;
  page.on('download', () => downloads++);
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('n=20');
  await app.button('Export').click();
  await page.getByRole('dialog').getByText('More').click();
  await app.field('Steps (JSON Lines)').check();
  await app.button('Download').scrollIntoViewIfNeeded();
  const place = await app.button('Download').boundingBox();
  await app.button('Download').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  expect(await app.button('Download').boundingBox()).toEqual(place);
  await app.button('Cancel').dispatchEvent('click');
  await expect(app.button('Download')).toBeEnabled();
  expect(downloads).toBe(0);
  await app.expectAccessible();
});

test('a double click downloads once, whether the export is quick or long', async ({
  app,
  page,
}) => {
  const names: string[] = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await app.open('n=17&variant=zero&step=9');
  await app.button('Export').click();
  await app.field('View').selectOption('Towers');
  await app.button('Download as PNG').dblclick();
  await expect.poll(() => names).toHaveLength(1);
  await app.button('Download').dblclick();
  await app.field('Move table').check();
  await app.button('Download').dblclick({ delay: 40 });
  await expect
    .poll(() => names)
    .toEqual(
      ['-towers-step-9.png', '-towers-step-9.svg', '.csv'].map((end) => `hanoi-17-zero${end}`),
    );
});

test('in Romanian, the move table is split at semicolons', async ({ app, page }) => {
  await app.open('n=1&lang=ro');
  await app.button('Exportă').click();
  await app.field('Tabel de mutări').check();
  const preview = page.getByRole('textbox', { name: 'Previzualizare' });
  await expect(preview).toHaveValue(/\n1;3;1;A;C;1;"hanoi\(1, A, C, B\)";1\n/);
  await app.field('Separator').selectOption('Virgulă');
  await expect(preview).toHaveValue(/\n1,3,1,A,C,1,/);
});

test('a program in a Windows code page opens with its letters, and names its exports', async ({
  app,
  page,
}) => {
  const code = 'function 옮기기(n) {\n  console.log("원반을 옮깁니다", n);\n}\n옮기기(1);\n';
  await app.open();
  await app.drop('과제 1.js', iconv.encode(code, 'cp949'));
  await expect(page.getByRole('textbox', { name: 'Your program' })).toContainText(
    '원반을 옮깁니다',
  );
  await app.button('Run').click();
  await expect(app.button('Edit')).toBeVisible({ timeout: 90_000 });
  expect(await app.export('Saved trace')).toMatch(/옮기기-\w{5}\.impera\.json$/);
});

/** What on any slide passes a margin, is cut by its picture's edge, overlaps or is too small. */
async function slideFaults(page: Page, file: string) {
  await page.goto(pathToFileURL(file).href);
  await page.addStyleTag({ content: "body { font-family: 'DejaVu Sans', Verdana, sans-serif }" });
  return page.locator('section').evaluateAll((slides) =>
    slides.flatMap((slide, index) => {
      const faults: string[] = [];
      const note = (fault: string, part: Element) =>
        faults.push(`page ${index + 1}, ${fault}: ${part.textContent}`);
      const boxOf = (part: Element) => part.getBoundingClientRect();
      const holds = (outer: DOMRect, inner: DOMRect, margin: number) =>
        inner.left >= outer.left + margin &&
        inner.right <= outer.right - margin &&
        inner.top >= outer.top &&
        inner.bottom <= outer.bottom;
      for (const part of slide.querySelectorAll('header span, p, figure')) {
        if (!holds(boxOf(slide), boxOf(part), 31)) note('past the margin', part);
      }
      for (const text of slide.querySelectorAll<SVGTextElement>('.stack text, .tree text')) {
        if (!text.textContent) continue;
        if (!holds(boxOf(text.ownerSVGElement), boxOf(text), 0)) note('cut', text);
        if (Number(text.getAttribute('font-size')) * text.getScreenCTM().a < 10)
          note('small', text);
      }
      const [code, stack] = slide.querySelectorAll('.lines, .stack figcaption');
      if (stack && boxOf(code).bottom > boxOf(stack).top) note('overlapping', stack);
      return faults;
    }),
  );
}

const LONG_VALUES = `function sortTheNumbers(numbers, depth) {
  if (numbers.length < 2) return numbers;
  const pivot = numbers[0];
  const parts = [numbers.filter((x) => x < pivot), [pivot], [], [], numbers.filter((x) => x > pivot)];
  let sorted = [];
  for (const part of parts) sorted = sorted.concat(sortTheNumbers(part, depth + 1));
  return sorted;
}
sortTheNumbers([3001, 2002, 1003, 4004, 5005, 6006, 7007, 8008, 9009, 9910, 9911, 9912, 9913, 9914], 0);`;

test('a program with long values has legible slides that show its line', async ({ app, page }) => {
  await app.open();
  await page.getByText('Your code', { exact: true }).click();
  await app.field('Language').selectOption('JavaScript');
  await app.run(LONG_VALUES);
  const slides = await app.export('Slides', () =>
    app.field('A page for each').selectOption('step'),
  );
  expect(await slideFaults(page, slides)).toEqual([]);
  const slide = page.locator('section', { hasText: 'On line 3, pivot becomes 4004' });
  await expect(slide.locator('[aria-current]')).toContainText('const pivot = numbers[0];');
  await expect(slide.locator('.stack')).toContainText('pivot=4004');
});

test('the slides of 64 disks keep their margins in every language', async ({ page }, info) => {
  for (const language of ['en', 'ro', 'ko']) {
    const file = info.outputPath(`${language}.slides.html`);
    const options = ['--variant', 'zero', '--levels', '2', '--blank', '--lang', language];
    execFileSync(process.execPath, ['dist/cli/impera.js', 'export', '64', ...options, '-o', file]);
    expect(await slideFaults(page, file)).toEqual([]);
  }
});

test('a picture that shows only the path to the step says so', async ({ app, page }) => {
  await app.open('n=7&step=9');
  await app.button('Export').click();
  await expect(page.getByRole('dialog')).toContainText('part of it is folded');
  await app.field('Levels').fill('3');
  await expect(page.getByRole('dialog')).not.toContainText('part of it is folded');
});
