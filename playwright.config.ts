import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const HOST = '127.0.0.1';
/** Not Vite's usual 4173, so that the tests can run beside `npm start`. */
const PORT = Number(process.env.E2E_PORT ?? 4183);
/** Every test proves that the build works under a sub-path, so they open `./`, never `/`. */
const SUB_PATH = '/course/impera/';
const baseURL = `http://${HOST}:${PORT}${SUB_PATH}`;
/** The wiring that `npm test` has time for. `test:browsers` runs the rest. */
const QUICK = '{stepping,values,call}.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'quick', testMatch: QUICK },
    { name: 'thorough', testIgnore: QUICK },
  ],
  workers: 2,
  retries: 0,
  reporter: 'list',
  // Generous, so that a busy machine cannot fail a test: speed is measured in the bench.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    locale: 'en-US',
    viewport: { width: 1280, height: 720 },
    // What a service worker answers, a test cannot intercept. The tests of hosting allow it.
    serviceWorkers: 'block',
    // The server would otherwise compress an engine again for every test that fetches it.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    launchOptions: launchOptions(),
  },
  webServer: {
    command: `npx vite preview --host ${HOST} --port ${PORT} --strictPort --bypass-lock --base ${SUB_PATH}`,
    url: baseURL,
    timeout: 120_000,
  },
});
