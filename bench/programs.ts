import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { printListing } from '../src/hanoi/listings';
import { readSetup } from '../src/hanoi/setup';
import { withBuiltApp } from '../scripts/preview';
import { percentile, report, type Budget } from './report';
import { timeSteps } from './stepping';

const DISKS = 16;
const CALLS = 2 ** DISKS - 1;

/** The listing, with a global that counts the moves. */
const WITH_COUNTER = {
  python: (code: string) =>
    `count = 0\n${code.replace(/^def move\(.*\n/m, '$&    global count\n    count += 1\n')}`,
  typescript: (code: string) =>
    code.replace(/^function move\(.*\n/m, 'let count = 0;\n$&  count++;\n'),
};

/** From pressing Run until the debugger is drawn, in seconds. */
export async function run(page: Page, code: string, input: number): Promise<number> {
  await page.getByRole('textbox', { name: 'Your program' }).fill(code);
  await page.getByLabel('Standard input').fill(String(input));
  const start = performance.now();
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByRole('treeitem').first().waitFor({ timeout: 120_000 });
  return (performance.now() - start) / 1000;
}

async function savedBytes(page: Page): Promise<number> {
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByLabel('Saved trace').check();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download', exact: true }).click(),
  ]);
  await page.keyboard.press('Escape');
  return (await readFile(await download.path())).length;
}

export function programs(): Promise<void> {
  return withBuiltApp(async (browser, url) => {
    for (const language of ['python', 'typescript'] as const) {
      const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
      const edit = (): Promise<void> =>
        page.getByRole('button', { name: 'Edit', exact: true }).click();
      await page.goto(`${url}#code=${language}&lang=en`);
      await page.getByRole('button', { name: 'Edit this program' }).click();
      const listing = printListing(readSetup({}), language).text;
      report(`${language}: first run, with the engine's start`, await run(page, listing, 3), 's');

      for (const code of [listing, WITH_COUNTER[language](listing)]) {
        const name = code === listing ? language : `${language} with a counter`;
        const under = (limit: number): Budget | undefined =>
          code === listing ? { under: limit } : undefined;
        await edit();
        report(
          `${name}: ${DISKS} disks ready to step`,
          await run(page, code, DISKS),
          's',
          under(5),
        );
        await page.getByRole('slider').fill('3333');
        report(
          `${name}: step, 95th percentile`,
          percentile(await timeSteps(page, 300), 95),
          'ms',
          under(16),
        );
        report(`${name}: saved`, (await savedBytes(page)) / CALLS, 'bytes a call', under(120));
      }
      await page.close();
    }
  });
}
