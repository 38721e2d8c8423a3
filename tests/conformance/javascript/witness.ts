import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Witness } from '../witness';
import { rewrite } from './rewrite';

const PROBES = pathToFileURL(join(import.meta.dirname, 'probes.js')).href;

export const witness: Witness = {
  host: 'node',
  async prepare(code, folder) {
    const isModule = /^(import|export) /m.test(code);
    const file = isModule ? 'main.mjs' : 'main.cjs';
    await writeFile(join(folder, file), rewrite(code, isModule));
    return ['--import', PROBES, file];
  },
};
