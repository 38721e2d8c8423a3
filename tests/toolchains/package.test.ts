import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { follow, temporaryFolder } from '../cli/command';

/** Packing, like installing from git, fetches every development package, and builds. */
const TIME_LIMIT_MS = 900_000;

/** A user's shell has none of what `npm run` adds, which could lend the checkout's tools. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_ENV$)/.test(name)),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules\/\.bin:/g, ''),
};

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env, timeout: TIME_LIMIT_MS })).stdout;
}

/** The checkout as it is now, with nothing built or installed. */
async function freshCopy() {
  const copy = temporaryFolder();
  const files = await run('.', 'git', 'ls-files', '-zco', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(copy, file));
  return copy;
}

async function tarball() {
  const copy = await freshCopy();
  return join(copy, (await run(copy, 'npm', 'pack', '--silent')).trim());
}

async function gitUrl() {
  const copy = await freshCopy();
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(copy, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Copy');
  return `git+${pathToFileURL(copy)}`;
}

describe.skipIf(process.platform === 'win32')('installed outside the checkout', () => {
  test.each([
    ['npm pack', tarball],
    ['a git URL', gitUrl],
  ])(
    'from %s, impera serves the app, exports html and traces Python and C++',
    async (_source, makeSource) => {
      // As a browser names a second download.
      const cwd = join(temporaryFolder(), 'impera (1)');
      mkdirSync(cwd);
      writeFileSync(join(cwd, 'package.json'), '{}');
      await run(cwd, 'npm', 'install', '--no-audit', '--prefer-offline', await makeSource());
      const impera = join(cwd, 'node_modules/.bin/impera');

      const url = await follow(spawn(impera, ['--port', '0'], { cwd, env })).firstOutput();
      const page = await (await fetch(url)).text();
      let scripts = '';
      for (const [, path] of page.matchAll(/(?:src|href)="([^"]+\.js)"/g)) {
        const script = await fetch(new URL(path, url));
        expect(script.headers.get('content-type')).toContain('javascript');
        scripts += await script.text();
      }
      // The words are fetched on demand, from beside the scripts.
      const [catalogue] = /\ben-[\w-]+\.js/.exec(scripts);
      const words = await fetch(new URL(`assets/${catalogue}`, url));
      expect(words.headers.get('content-type')).toContain('javascript');
      expect(await words.text()).toContain('Recursion tree');

      await run(
        cwd,
        impera,
        'export',
        '3',
        '--pegs',
        'Leftmost,B,C',
        '--format',
        'html',
        '-o',
        'a.html',
      );
      const player = readFileSync(join(cwd, 'a.html'), 'utf8');
      expect(player).toContain('Recursion tree');
      expect(player).toContain('Leftmost');

      writeFileSync(join(cwd, 'a.py'), 'print(6 * 7)');
      expect(await run(cwd, impera, 'trace', 'a.py', '-o', 'a.impera.json')).toBe('42\n');
      writeFileSync(join(cwd, 'a.cpp'), 'int main() { cout << 6 * 7; }');
      expect(await run(cwd, impera, 'trace', 'a.cpp', '-o', 'a.impera.json')).toBe('42');
    },
    TIME_LIMIT_MS,
  );
});
