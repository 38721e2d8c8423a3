import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import type { Site } from '../src/app/offline/service-worker';
import { bundle } from './bundle.ts';
import { hashOf } from './engine-files.ts';

const sourceOf = (file: string): string =>
  normalizePath(fileURLToPath(new URL(`../src/app/offline/${file}`, import.meta.url)));

/** Writes the service worker, which is told of every file that the build has written. */
export function serviceWorker(engines: Site['engines']): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    async writeBundle({ dir = '' }) {
      const page = readFileSync(join(dir, 'index.html'), 'utf8');
      const files = readdirSync(join(dir, 'assets')).map((name) => ({
        path: `assets/${name}`,
        bytes: statSync(join(dir, 'assets', name)).size,
      }));
      const site: Site = { version: hashOf(JSON.stringify(files)), page, files, engines };
      const define = { SITE: JSON.stringify(site) };
      const { code } = await bundle(sourceOf('service-worker.ts'), 'iife', define);
      writeFileSync(join(dir, 'service-worker.js'), code);
    },
  };
}

/** Sends every `import()` through `importPart`, in place of Vite's own helper. */
export function retriableImports(): Plugin {
  return {
    name: 'retriable-imports',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Vite leaves out a part that needs no other file.
          resolveDependencies: (file, needed, { hostType }) =>
            hostType === 'js' ? [...new Set([file, ...needed])] : needed,
        },
      },
    }),
    load: (id) =>
      id === '\0vite/preload-helper.js'
        ? `export { importPart as __vitePreload } from ${JSON.stringify(sourceOf('parts.ts'))};`
        : undefined,
  };
}
