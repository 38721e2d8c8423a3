import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { engineFiles } from './scripts/engine-files.ts';
import { lessonRecordings } from './scripts/lesson-recordings.ts';
import { retriableImports, serviceWorker } from './scripts/offline.ts';

/** One plugin lists the engines' files here, for another. */
const engines = {};

export default defineConfig({
  // Relative addresses let the build live under any sub-path.
  base: './',
  publicDir: 'static',
  plugins: [
    svelte(),
    engineFiles(engines),
    lessonRecordings(),
    retriableImports(),
    serviceWorker(engines),
  ],
  optimizeDeps: { entries: ['index.html'] },
  build: {
    outDir: 'dist/app',
    // The offline player and the encoding detector are large, and are fetched only when used.
    chunkSizeWarningLimit: 3000,
  },
  test: {
    // Generous, so that a busy machine cannot fail a test: speed is measured in the bench.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // Vitest would leave one core idle, which on two is half.
    maxWorkers: '100%',
    setupFiles: ['tests/support/seed.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          // Node would read these at each of hundreds of starts, and no test uses TLS.
          env: { NODE_EXTRA_CA_CERTS: '' },
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{toolchains,browsers}/**'],
        },
      },
      { extends: true, test: { name: 'toolchains', include: ['tests/toolchains/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'browsers',
          include: ['tests/browsers/**/*.test.ts'],
          expect: { poll: { timeout: 60_000, interval: 100 } },
        },
      },
    ],
  },
});
