import { withBuiltApp } from './preview';

await withBuiltApp(async (browser, url) => {
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
  async function save(path: string): Promise<void> {
    await page.screenshot({ path });
    console.log(`Wrote ${path}`);
  }

  await page.goto(`${url}#n=3&move=5&lang=en`);
  await page.getByRole('treeitem').first().waitFor();
  await save('docs/screenshot.png');

  await page.goto(`${url}#mode=code&lang=en`);
  await page.getByLabel('Language', { exact: true }).selectOption('JavaScript');
  await page.getByLabel('Examples').selectOption('Merge sort');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByRole('region', { name: 'Data' }).getByRole('img').waitFor();
  await page.getByRole('slider').fill('175');
  await page.getByRole('slider').blur();
  await save('docs/merge-sort.png');
});
