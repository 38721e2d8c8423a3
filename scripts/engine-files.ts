import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const ID = 'virtual:engine-files';
const PYODIDE_FILES = [
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

const require = createRequire(import.meta.url);
const pathOf = (file: string): string => require.resolve(`pyodide/${file}`);
/** Pyodide asks for its files by name, so the folder's name keeps an old version out of caches. */
const folder = `pyodide-${(require('pyodide/package.json') as { version: string }).version}`;

/** Tells the workers where their engines' files lie, and how large they are, for the progress bar. */
export function engineFileList(): Plugin {
  let serving = false;
  return {
    name: 'engine-file-list',
    configResolved: ({ command }) => void (serving = command === 'serve'),
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      // The script is imported, not fetched, so it is not counted.
      const fetched = PYODIDE_FILES.slice(1).map((file) => statSync(pathOf(file)).size);
      return Object.entries({
        PYODIDE_FOLDER: serving ? '/node_modules/pyodide/' : `${folder}/`,
        PYODIDE_BYTES: fetched.reduce((sum, size) => sum + size),
        QUICKJS_BYTES: statSync(require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')).size,
      })
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}

/** Puts Pyodide in our own build, so that nothing is asked of another host. */
export function pyodideFiles(): Plugin {
  return {
    name: 'pyodide-files',
    apply: 'build',
    generateBundle() {
      for (const file of PYODIDE_FILES) {
        this.emitFile({
          type: 'asset',
          fileName: `assets/${folder}/${file}`,
          source: readFileSync(pathOf(file)),
        });
      }
    },
  };
}
