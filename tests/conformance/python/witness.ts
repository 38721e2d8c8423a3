import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Witness } from '../witness';

export const witness: Witness = {
  host: 'python3',
  async prepare(code, folder) {
    await writeFile(join(folder, 'main.py'), code);
    return ['-B', '-Xutf8', join(import.meta.dirname, 'witness.py')];
  },
};
