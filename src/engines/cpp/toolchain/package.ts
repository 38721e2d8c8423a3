// Runs when Impera is built: makes the files that the engine loads, from the compiler's npm package.
import { createTar, parseTar } from 'nanotar';
import { COMPILE_RUNTIME, PRECOMPILE } from './commands';
import { llvmOf, type Files, type Llvm } from './llvm';

/** Of the package's system folder, what no program here can use: other processors' headers, mostly. */
const UNUSED =
  /^share\/|\/__cxx03\/|\.so$|^include\/(?!c\+\+\/|wasm32-wasip1\/|(__)?(std|float|limits|inttypes|iso646|tgmath|unwind))/;

async function made(llvm: Llvm, command: readonly string[]): Promise<Uint8Array> {
  const { succeeded, output, errors } = await llvm(command, {});
  if (!succeeded) throw new Error(errors);
  return output;
}

/** `native` is our own headers and runtime, by their paths from the folder of that name. */
export async function packageToolchain(
  compiler: Uint8Array<ArrayBuffer>,
  resources: Uint8Array,
  native: Files,
): Promise<Record<'compiler' | 'system' | 'header', Uint8Array>> {
  const system: Record<string, Uint8Array | string> = { unchecked: 'src:/usr/*\n' };
  for (const { name, type, data = '' } of parseTar(resources))
    if (type === 'file' && !UNUSED.test(name)) system[name] = data;
  for (const [path, content] of Object.entries(native))
    system[path.replace(/^include\//, 'impera/')] = content;
  // Windows ignores case, and so a checkout there could not hold both.
  system['impera/Windows.h'] = '#include <windows.h>\n';
  const llvm = llvmOf(await WebAssembly.compile(compiler), system);
  for (const path of Object.keys(native).filter((path) => path.endsWith('.cpp')))
    system[path.replace(/cpp$/, 'o')] = await made(llvm, [...COMPILE_RUNTIME, `/usr/${path}`]);
  return {
    compiler,
    system: createTar(Object.entries(system).map(([name, data]) => ({ name, data }))),
    header: await made(llvm, PRECOMPILE),
  };
}
