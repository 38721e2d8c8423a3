import { expect, test } from 'vitest';
import { region, type App } from './app';
import { inBrowsers } from './each-browser';
import { Host, nextDeployment } from './host';
import { PROGRAMS } from './programs';

const { Python, JavaScript } = PROGRAMS;

/** The addresses of all that the origin has stored. */
const stored = (app: App) =>
  app.inPage(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url);
  });

/** Waits until the worker of the page's own folder has taken over, with all of that folder's files. */
async function untilKept(app: App, host: Host, folder: string) {
  const assets = [...host.folders.get(folder).keys()].filter((path) => path.startsWith('assets/'));
  await expect
    .poll(() => stored(app))
    .toEqual(expect.arrayContaining(assets.map((path) => host.url(folder + path))));
  const worker = () =>
    app.inPage(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return !installing && !waiting && navigator.serviceWorker.controller?.scriptURL;
    });
  await expect.poll(worker).toBe(host.url(`${folder}service-worker.js`));
  // A deployment during the page's own check for one would wait out Chromium's idle time of 30 s.
  await app.inPage(async () => void (await (await navigator.serviceWorker.ready).update()));
}

async function expectEveryPart(app: App) {
  await app.click('Lesson');
  await app.expectText('Scene 1 of', region('Lesson'));
  await app.click('Puzzle');
  await app.expectText('Start again');
  await app.click('Debug');
  await app.click('Export');
  await app.expectText('Offline player', 'dialog');
  await app.inPage(() =>
    [...document.querySelectorAll<HTMLElement>('dialog label')]
      .find(({ textContent }) => textContent.trim() === 'Offline player')
      .click(),
  );
  // Its size is known once the player has been fetched.
  await app.expectText(/\d MB/, 'dialog');
  await app.click('Close');
}

const isNext = (app: App) => app.inPage(() => document.scripts[0].src.includes('-next'));

inBrowsers(['Chromium', 'Firefox', 'WebKit'], (open) => {
  test('with the network gone, every part and language works, and so does an engine that was used', async () => {
    const host = await Host.start('impera (1)/');
    const url = host.url('impera (1)/');
    const app = await open(url);
    await app.run(JavaScript.file, JavaScript.factorial);
    await app.expectPrinted('120');
    await untilKept(app, host, 'impera (1)/');
    await expect.poll(async () => String(await stored(app))).toMatch(JavaScript.wasm);

    host.goAway();
    await expectEveryPart(app);
    for (const [language, stack] of [
      ['ro', 'Stiva de apeluri'],
      ['ko', '호출 스택'],
    ]) {
      await app.open(`${url}index.html?from=course#lang=${language}`);
      await app.expectText(stack);
    }
    await app.open(url);
    await app.run(Python.file, Python.factorial);
    await app.expectText('Python could not be downloaded', '[role=alert]');
    await app.run(JavaScript.file, JavaScript.deep);
    await app.expectPrinted('990');
  });

  test('a new deployment shows at the next load, and a tab on the old one stays whole', async () => {
    const host = await Host.start('');
    const old = await open(host.url(''));
    await untilKept(old, host, '');

    host.folders.set('', nextDeployment());
    const next = await open(host.url(''));
    expect([await isNext(old), await isNext(next)]).toEqual([false, true]);
    await untilKept(next, host, '');
    await expectEveryPart(old);
    await old.run(JavaScript.file, JavaScript.factorial);
    await old.expectPrinted('120');

    // With the last old tab, the old files go.
    await old.close();
    await next.open(host.url(''));
    await expect
      .poll(async () => (await stored(next)).filter((url) => !/next|\/engines\//.test(url)))
      .toEqual([]);
    host.goAway();
    await next.open(host.url(''));
    expect(await isNext(next)).toBe(true);
    await next.run(JavaScript.file, JavaScript.deep);
    await next.expectPrinted('990');
  });

  test('two folders of one host, even one inside the other, keep to themselves', async () => {
    const [outer, inner] = ['course/', 'course/old/'];
    const host = await Host.start(outer, inner);
    const app = await open(host.url(outer));
    await untilKept(app, host, outer);
    await app.open(host.url(inner));
    await untilKept(app, host, inner);

    host.folders.set(outer, nextDeployment());
    await app.open(host.url(outer));
    await untilKept(app, host, outer);
    await app.open(host.url(outer));
    await expect
      .poll(async () => String(await stored(app)))
      .not.toMatch(/course\/assets\/index-(?!next)/);

    host.goAway();
    for (const folder of [inner, outer]) {
      await app.open(host.url(`${folder}#mode=puzzle`));
      await app.expectText('Start again');
      expect(await isNext(app)).toBe(folder === outer);
    }
  });

  test('a part that did not arrive is told, and can be tried again', async () => {
    const host = await Host.start('');
    host.fault = { kind: 'dropped', of: /Puzzle.*\.js/ };
    const app = await open(host.url('#mode=puzzle'));
    await app.expectText('could not be fetched', '[role=alert]');
    host.fault = undefined;
    await app.click('Try again');
    await app.expectText('Start again');
  });
});
