import { describe, test } from 'vitest';
import { STALL_SECONDS } from '../../src/engines/browser/download';
import { region, type App } from './app';
import { inBrowsers } from './each-browser';
import { Host } from './host';
import { PROGRAMS } from './programs';

const ALERT = '[role=alert]';
const OUT_OF_STACK = /cut at depth \d{2,3}, where the browser .*ran out of stack/;
const MESSAGES = {
  dropped: 'could not be downloaded. Check the connection',
  missing: 'the site did not give engines/',
  cut: 'was cut short',
  stalled: 'has stalled',
  short: 'was cut short',
  spoilt: 'engine could not start',
};

/** Shortens the time for which one download may be silent. */
async function outwaitDownload(app: App, start: () => Promise<void>) {
  await app.inPage((patience) => {
    const plain = setTimeout;
    Object.assign(window, {
      restoreClock: () => Object.assign(window, { setTimeout: plain }),
      setTimeout: (act, delay) => plain(act, delay === patience ? 1000 : delay),
    });
  }, STALL_SECONDS * 1000);
  await start();
  await app.expectText(MESSAGES.stalled, ALERT);
  await app.tab.evaluate('void restoreClock()');
}

inBrowsers(['Chromium', 'Firefox', 'WebKit'], (open) => {
  describe.each(Object.entries(PROGRAMS))('%s', (_, { file, wasm, limit, ...programs }) => {
    test('each failed download is told, and Run tries again', async () => {
      const host = await Host.start('');
      // The browser must not serve the bad file again from its own cache.
      host.caching = 'max-age=3600';
      const app = await open(host.url(''));
      await app.drop(file, programs.factorial);
      for (const [kind, message] of Object.entries(MESSAGES)) {
        host.fault = { kind, of: wasm };
        if (kind === 'stalled') await outwaitDownload(app, () => app.click('Run'));
        else await app.click('Run');
        await app.expectText(message, ALERT);
      }
      host.fault = undefined;
      await app.click('Run');
      await app.expectPrinted('120');
    });

    test('a deep recursion finishes, or is told which limit it met', async () => {
      const app = await open((await Host.start('impera (1)/')).url('impera (1)/'));
      await app.run(file, programs.deep);
      await app.expectPrinted('990');

      await app.run(file, programs.endless);
      await app.expectText(limit, ALERT);
      const [depth] = String(await app.texts(ALERT)).match(/(?<=depth )\d+(,\d+)?/);
      const last = 4 - Number(depth.replace(',', ''));
      await app.expectText('n goes 3, 2, 1, 0, …', region('Diagnosis'));
      await app.click('Go to the end');
      await app.expectText(`f(${last})`, region('Call stack'));

      // How deep this gets depends on the size of the browser's stack.
      await app.run(file, programs.throughBuiltIn);
      await app.click('Go to the end');
      const outcome = new RegExp(`^990$|${OUT_OF_STACK.source}`);
      await app.expectText(outcome, `${ALERT}, ${region('Output')} [role=option]`);

      await app.run(file, programs.factorial);
      await app.expectPrinted('120');
    });
  });
});
