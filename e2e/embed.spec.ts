import { once } from 'node:events';
import { createServer } from 'node:http';
import { App, expect, test } from './app';

test('on another site’s page, an embed copies and goes full screen', async ({ page, context }) => {
  const app = new App(page);
  await app.open('code=Python');
  await app.button('Share').click();
  const snippet = await app.field('For a course page').inputValue();
  const course = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(snippet),
  );
  await once(course.listen(0, '127.0.0.1'), 'listening');
  try {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(`http://127.0.0.1:${course.address().port}/`);
    const button = (name: string) =>
      page.frameLocator('iframe').getByRole('button', { name, exact: true });
    await button('Copy the program').click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain('def hanoi');

    const filling = () => page.evaluate(() => document.fullscreenElement?.localName);
    await button('Full screen').click();
    await expect.poll(filling).toBe('iframe');
    await button('Leave full screen').click();
    await expect.poll(filling).toBeUndefined();
  } finally {
    course.close().closeAllConnections();
  }
});
