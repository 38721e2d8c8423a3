import { statSync } from 'node:fs';
import { withBuiltApp } from '../scripts/preview';
import { report } from './report';

const EXAMPLE = 'docs/quicksort.lesson.json';
const CASES = [
  { name: '3 disks as an animation', format: 'Animation', budget: { under: 2 } },
  { name: 'The example lesson as an animation', format: 'Animation', file: EXAMPLE },
  { name: 'The example lesson as PowerPoint', format: 'PowerPoint', file: EXAMPLE },
];

export async function decks() {
  await withBuiltApp(async (browser, url) => {
    for (const { name, format, file, budget } of CASES) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.goto(url);
      if (file) {
        await page.locator('[type=file]').setInputFiles(file);
        await page.getByRole('list', { name: 'Stops' }).waitFor();
      }
      await page.getByRole('button', { name: 'Export' }).click();
      await page.getByRole('radio', { name: format }).check();
      await page.evaluate(`{
        window.longest = 0;
        let last = performance.now();
        setInterval(() => (longest = Math.max(longest, -last + (last = performance.now()))));
      }`);
      const start = performance.now();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: 'Download' }).click(),
      ]);
      report(`${name}: time`, (performance.now() - start) / 1000, 's');
      report(`${name}: longest pause`, Number(await page.evaluate('longest')), 'ms');
      report(`${name}: size`, statSync(await download.path()).size / 1e6, 'MB', budget);
      await page.close();
    }
  });
}
