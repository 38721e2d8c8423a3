import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { runnerImport } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import type * as Commands from '../src/engines/cpp/toolchain/commands';
import type * as Packager from '../src/engines/cpp/toolchain/package';

const COMPILER = '@yowasp/clang';
const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const ENGINE = inProject('src/engines/cpp');
/** Outside the checkout, so that it outlasts `npm ci` and serves an installation from git too. */
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'impera');

async function make(folder: string, native: Record<string, string>): Promise<void> {
  console.error('Preparing the C++ compiler. This takes about a minute, once.');
  const { module } = await runnerImport<typeof Packager>(join(ENGINE, 'toolchain/package.ts'));
  const given = (name: string): Buffer<ArrayBuffer> =>
    readFileSync(inProject(`node_modules/${COMPILER}/gen/${name}`));
  const files = await module.packageToolchain(
    given('llvm.core.wasm'),
    given('llvm-resources.tar'),
    native,
  );
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  await Promise.all(
    // A host would unpack a file that ends in .gz on the way, or not, as it likes.
    Object.entries(files).map(async ([name, bytes]) =>
      writeFile(join(draft, `${name}.bin`), await promisify(gzip)(bytes)),
    ),
  );
  // Another build may have been quicker.
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, folder);
}

/** The folder of the C++ engine's gzipped files. They are made once for what they are made from. */
export async function cppToolchain(): Promise<string> {
  const read = (path: string): string => readFileSync(join(ENGINE, path), 'utf8');
  const paths = globSync('**', { cwd: join(ENGINE, 'native') }).sort();
  const native = Object.fromEntries(paths.map((path) => [path, read(`native/${path}`)]));
  const { module } = await runnerImport<typeof Commands>(join(ENGINE, 'toolchain/commands.ts'));
  const recipe = [module.PRECOMPILE, module.COMPILE_RUNTIME, read('toolchain/package.ts')];
  const hash = createHash('sha256')
    .update(JSON.stringify([manifest.devDependencies[COMPILER], native, recipe]))
    .digest('hex');
  const folder = join(CACHE, `cpp-${hash.slice(0, 12)}`);
  if (!existsSync(folder)) await make(folder, native);
  return folder;
}
