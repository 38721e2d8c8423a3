import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';
import type * as Interpreter from '../src/engines/python/interpreter';

const INTERPRETER = fileURLToPath(new URL('../src/engines/python/interpreter.ts', import.meta.url));

/** Starts Python once, at build time, so that the command has only to load its memory. */
export function pythonSnapshot(): Plugin {
  return {
    name: 'python-snapshot',
    async generateBundle() {
      const { module } = await runnerImport<typeof Interpreter>(INTERPRETER);
      const source = await module.makeSnapshot();
      this.emitFile({ type: 'asset', fileName: module.SNAPSHOT_FILE, source });
    },
  };
}
