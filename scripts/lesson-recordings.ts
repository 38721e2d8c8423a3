import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';
import type * as JavaScriptEngine from '../src/engines/javascript/engine';

const ID = 'virtual:lesson-recordings';
const EXAMPLES = ['factorial', 'merge-sort', 'binary-search'];

const pathOf = (file: string): string =>
  fileURLToPath(new URL(`../src/engines/javascript/${file}`, import.meta.url));

/** Runs the lesson's programs on the real engine at build time, so the lesson needs none. */
export function lessonRecordings(): Plugin {
  return {
    name: 'lesson-recordings',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { module } = await runnerImport<typeof JavaScriptEngine>(pathOf('engine.ts'));
      const engine = await module.startEngine();
      const recordings = EXAMPLES.map((name) => {
        const code = readFileSync(pathOf(`examples/${name}.js`), 'utf8');
        const source = { kind: 'program', language: 'javascript', code, input: '' } as const;
        const batches: string[] = [];
        engine.run(source, (batch) => batches.push(batch), { readInput: () => '' });
        return [name, { source, batches }];
      });
      return `export default ${JSON.stringify(Object.fromEntries(recordings))};`;
    },
  };
}
