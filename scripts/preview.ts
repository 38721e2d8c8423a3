import { chromium, type Browser } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from './chromium.js';

/** Serves the built app on a free port of this machine, and opens a browser, for as long as `use` runs. */
export async function withBuiltApp(
  use: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
  const browser = await chromium.launch(launchOptions());
  try {
    await use(browser, server.resolvedUrls?.local[0] ?? '');
  } finally {
    await browser.close();
    await server.close();
  }
}
