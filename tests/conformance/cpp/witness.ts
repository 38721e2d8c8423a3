import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Witness } from '../witness';

const HERE = resolve('tests/conformance/cpp');
/** Each variable keeps a place of its own, which holds a known pattern until it is given a value. */
const FLAGS = ['-g', '-w', '-O0', '-fstack-reuse=none', '-ftrivial-auto-var-init=pattern'];

export const witness: Witness = {
  host: 'gdb',
  async prepare(code, cwd, language) {
    const file = `main.${language}`;
    await writeFile(join(cwd, file), code);
    const [compiler, standard] = language === 'c' ? ['gcc', 'gnu17'] : ['g++', 'gnu++17'];
    const args = [
      ...FLAGS,
      '-no-pie',
      `-std=${standard}`,
      file,
      '-x',
      'c',
      join(HERE, 'support.c'),
      '-lm',
    ];
    await promisify(execFile)(compiler, args, { cwd });
    // Without this, every breakpoint is taken out and put back at each stop.
    const settings = ['-ex', 'set breakpoint always-inserted on'];
    return ['-batch', '-nx', ...settings, '-x', join(HERE, 'witness.py'), 'a.out'];
  },
};
