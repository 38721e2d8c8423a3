import { afterAll, describe, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { findProgram } from '../support/programs';
import { App } from './app';
import type { Browser } from './browser';
import { launchByPuppeteer } from './puppeteer';
import { launchWebKit } from './webkit';

const firefox = findProgram('firefox-esr') ?? findProgram('firefox');
const { executablePath: chromium, args } = launchOptions();
/** As root, Chromium starts in no other way. */
const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export const BROWSERS = {
  Chromium: {
    found: chromium,
    launch: () => launchByPuppeteer({ executablePath: chromium, args: [...args, ...asRoot] }),
  },
  Firefox: {
    found: firefox,
    launch: () => launchByPuppeteer({ browser: 'firefox', executablePath: firefox }),
  },
  WebKit: {
    found: findProgram('xvfb-run') && findProgram('WebKitWebDriver'),
    launch: launchWebKit,
  },
};

/** Opens an address in a new tab, which closes with its test. */
export type Open = (url: string) => Promise<App>;

/** Defines tests for each browser. One that is missing is skipped, except in CI. */
export function inBrowsers(names: (keyof typeof BROWSERS)[], define: (open: Open) => void): void {
  for (const name of names) {
    const { found, launch } = BROWSERS[name];
    describe.skipIf(!found && !process.env.CI)(name, () => {
      let browser: Promise<Browser> | undefined;
      afterAll(async () => (await browser)?.close());
      define(async (url) => {
        const app = new App(await (await (browser ??= launch())).newTab());
        onTestFinished(async ({ task }) => {
          if (task.result?.state === 'fail') await app.saveScreenshot(`${name} ${task.name}`);
          await app.close();
        });
        await app.tab.resize({ width: 1366, height: 768 });
        await app.open(url);
        return app;
      });
    });
  }
}
