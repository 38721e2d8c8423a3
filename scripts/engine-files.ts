import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { EngineList } from '../src/engines/browser/engine-files';
import { bundle } from './bundle.ts';
import { cppToolchain } from './cpp-toolchain.ts';

const ID = 'virtual:engine-files';
const ENGINES = fileURLToPath(new URL('../src/engines', import.meta.url));

const require = createRequire(import.meta.url);

/** For an engine that needs files made, what gives their folder. */
const MAKERS: Record<string, () => Promise<string>> = { cpp: cppToolchain };

export const hashOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12);

async function filesOf(engine: string): Promise<string[]> {
  const folder = await MAKERS[engine]?.();
  if (folder) return readdirSync(folder).map((name) => join(folder, name));
  const files = require(join(ENGINES, engine, 'files.json')) as string[];
  return files.map((file) => require.resolve(file));
}

/**
 * Puts each engine in our own build, so that nothing is asked of another host: its `worker.ts` as
 * one script, and the files that it fetches. `lists` is filled as that is done.
 */
export function engineFiles(lists: Record<string, EngineList>): Plugin {
  const contents = new Map<string, Buffer>();

  function add(engine: string, folder: string, name: string, content: Buffer): void {
    const { name: stem, ext } = parse(name);
    const path = `${folder}/${engine}-${stem}-${hashOf(content)}${ext}`;
    contents.set(path, content);
    lists[engine] = { ...lists[engine], [name]: { path, bytes: content.length } };
  }

  return {
    name: 'engine-files',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      for (const engine of readdirSync(ENGINES)) {
        const worker = join(ENGINES, engine, 'worker.ts');
        if (!existsSync(worker)) continue;
        const { code, moduleIds } = await bundle(worker, 'es');
        for (const source of moduleIds.map((id) => id.replace(/\?.*/, ''))) {
          if (existsSync(source) && !source.includes('node_modules')) this.addWatchFile(source);
        }
        // Every visitor keeps `assets`, so a tab has its workers even after the next deployment.
        add(engine, 'assets', 'worker.js', Buffer.from(code));
        for (const path of await filesOf(engine))
          add(engine, 'engines', basename(path), readFileSync(path));
      }
      return `export default ${JSON.stringify(lists)};`;
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        const content = contents.get(url.slice(1));
        if (content) response.end(content);
        else next();
      });
    },
    generateBundle() {
      for (const [fileName, source] of contents) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
