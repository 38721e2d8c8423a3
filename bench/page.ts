import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { withBuiltApp } from '../scripts/preview';
import { percentile, report } from './report';
import { timeSteps } from './stepping';

/** The service worker's downloads would count towards times and bytes. */
const TAB = { viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' } as const;

async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage(TAB);
  await page.goto(url);
  await page.getByRole('treeitem').first().waitFor();
  return page;
}

/** From the start of navigation to the first paint of the tree, which is the last view to appear. */
async function loadTime(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage(TAB);
  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=treeitem]')) return;
    observer.disconnect();
    setTimeout(() => performance.mark('ready'));
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(url);
  const ready = await page.waitForFunction(
    () => performance.getEntriesByName('ready')[0]?.startTime,
  );
  const time = Number(await ready.jsonValue());
  await page.close();
  return time;
}

async function heapGrowth(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  async function heapAfter(steps: number): Promise<number> {
    await page.evaluate(async (steps) => {
      for (let step = 0; step < steps; step++) {
        dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
        await (step % 10 === 0 ? new Promise(requestAnimationFrame) : undefined);
      }
      await new Promise((settled) => setTimeout(settled, 600));
    }, steps);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  // The first steps compile the code that they run, which is no growth.
  const before = await heapAfter(2000);
  return (await heapAfter(10_000)) - before;
}

async function scriptBytes(page: Page): Promise<number> {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  let bytes = 0;
  // A part is listed twice: when it is fetched, and when it is imported from the browser's cache.
  for (const url of new Set(urls.filter((url) => url.endsWith('.js')))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  return bytes;
}

export function page(): Promise<void> {
  return withBuiltApp(async (browser, url) => {
    let elements = 0;
    for (const disks of [3, 4, 5, 8, 20, 64]) {
      const tab = await open(browser, `${url}#n=${disks}&move=${2n ** BigInt(disks) / 3n}`);
      elements = Math.max(elements, await tab.locator('*').count());
      if (disks >= 8) {
        const time = percentile(await timeSteps(tab, 600), 95);
        report(`Step at ${disks} disks, 95th percentile`, time, 'ms', { under: 16 });
        elements = Math.max(elements, await tab.locator('*').count());
      }
      if (disks === 64) {
        report('Heap growth over 10,000 steps', (await heapGrowth(tab)) / 1e6, 'MB', { under: 1 });
        report('Script before the first step, gzipped', (await scriptBytes(tab)) / 1e3, 'KB', {
          under: 250,
        });
      }
      await tab.close();
    }
    report('Most DOM elements, 3 to 64 disks', elements, '', { under: 3000 });

    const loads = { small: [] as number[], large: [] as number[] };
    for (let round = 0; round < 9; round++) {
      loads.small.push(await loadTime(browser, `${url}#n=3`));
      loads.large.push(await loadTime(browser, `${url}#n=64`));
    }
    const [small, large] = [percentile(loads.small, 50), percentile(loads.large, 50)];
    report('Load at 3 disks, median', small, 'ms');
    report('Load at 64 disks against 3', large / small, '×', { under: 1.5 });
  });
}
