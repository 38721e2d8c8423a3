import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withBuiltApp } from '../scripts/preview';
import { run } from './programs';
import { percentile, report } from './report';
import { timeSteps } from './stepping';

const STEPS = 300;
/** For each program: what it draws, and how far through its run the recursion is at work on that. */
const PICTURES = {
  'array.js': ['10,000 cells', 0.2],
  'grid.js': ['a grid of 100×100', 0.5],
  'tree.js': ['a tree of 1,000 nodes', 0.9],
  'chain.js': ['a chain of 1,000 nodes', 0.75],
  'graph.js': ['a graph of 1,000 vertices', 0.8],
  'koch.py': ['4,096 strokes', 0.6],
} as const;

export function pictures(): Promise<void> {
  return withBuiltApp(async (browser, url) => {
    const tab = { viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' } as const;
    const towers = await browser.newPage(tab);
    await towers.goto(`${url}#n=20&move=349525`);
    await towers.getByRole('treeitem').first().waitFor();
    const plain = percentile(await timeSteps(towers, STEPS), 95);
    report('Step at 20 disks, for comparison', plain, 'ms');
    await towers.close();

    for (const [file, [name, share]] of Object.entries(PICTURES)) {
      const page = await browser.newPage(tab);
      await page.goto(`${url}#mode=code&lang=en`);
      const language = file.endsWith('.py') ? 'Python' : 'JavaScript';
      await page.getByLabel('Language', { exact: true }).selectOption(language);
      await run(page, readFileSync(join(import.meta.dirname, 'pictures', file), 'utf8'), 0);
      await page.getByRole('region', { name: 'Data' }).getByRole('img').waitFor();
      const timeline = page.getByRole('slider');
      await timeline.fill(String(Math.round(Number(await timeline.getAttribute('max')) * share)));
      await timeline.blur();
      const time = percentile(await timeSteps(page, STEPS), 95);
      report(`Step with ${name}, 95th percentile`, time, 'ms', { under: 16 });
      report('  against 20 disks', time / plain, '×');
      await page.close();
    }
  });
}
