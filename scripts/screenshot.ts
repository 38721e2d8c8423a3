import { withBuiltApp } from './preview';

const PICTURE = 'docs/screenshot.png';

await withBuiltApp(async (browser, url) => {
  const viewport = { width: 1280, height: 680 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
  await page.goto(`${url}#n=3&move=5&lang=en`);
  await page.getByRole('treeitem').first().waitFor();
  await page.screenshot({ path: PICTURE });
  console.log(`Wrote ${PICTURE}`);
});
