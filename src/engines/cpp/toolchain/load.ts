import { parseTar } from 'nanotar';
import type { Toolchain } from './compile';
import { llvmOf } from './llvm';

/** Gives one of the gzipped files that the build has made. */
export type Open = (name: string) => Promise<Blob>;

const APP_ENGINES = '../app/engines/';

/** The built command shares the app's. */
export async function openInstalled(name: string): Promise<Blob> {
  const { readdirSync, readFileSync } = process.getBuiltinModule('node:fs');
  const folder = new URL(APP_ENGINES, import.meta.url);
  const file = readdirSync(folder).find((each) => each.startsWith(`cpp-${name}-`));
  return new Blob([readFileSync(new URL(file ?? name, folder))]);
}

export async function loadToolchain(open: Open): Promise<Toolchain> {
  async function unpacked(name: string): Promise<Uint8Array<ArrayBuffer>> {
    const stream = (await open(name)).stream().pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }
  const [compiler, files, header] = await Promise.all([
    unpacked('compiler').then((bytes) => WebAssembly.compile(bytes)),
    unpacked('system').then((bytes) => parseTar(bytes)),
    unpacked('header'),
  ]);
  const system = Object.fromEntries(files.map(({ name, data = '' }) => [name, data]));
  const runtime = files.flatMap(({ name }) =>
    /^runtime\/.*\.o$/.test(name) ? `/usr/${name}` : [],
  );
  return { llvm: llvmOf(compiler, system), header, runtime };
}
