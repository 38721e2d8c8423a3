import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { engineFileList, pyodideFiles } from './scripts/engine-files.ts';
import { lessonRecordings } from './scripts/lesson-recordings.ts';

export default defineConfig({
  // Relative addresses let the build live under any sub-path.
  base: './',
  publicDir: 'static',
  plugins: [svelte(), engineFileList(), pyodideFiles(), lessonRecordings()],
  worker: {
    format: 'es',
    plugins: () => [engineFileList()],
    // Pyodide imports these only when it runs in Node.
    rolldownOptions: {
      external: (id, importer) => id.startsWith('node:') && /pyodide\.mjs$/.test(importer ?? ''),
    },
  },
  optimizeDeps: {
    exclude: ['pyodide'],
    // Unless the workers' packages are found at the start, their first use reloads the page.
    entries: ['index.html', 'src/engines/*/worker.ts'],
  },
  build: {
    outDir: 'dist/app',
    // The offline player and the encoding detector are large, and are fetched only when used.
    chunkSizeWarningLimit: 3000,
  },
  test: {
    // Generous, so that a busy machine cannot fail a test: speed is measured in the bench.
    testTimeout: 120_000,
    setupFiles: ['tests/support/seed.ts'],
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/toolchains/**'] },
      },
      { extends: true, test: { name: 'toolchains', include: ['tests/toolchains/**/*.test.ts'] } },
    ],
  },
});
