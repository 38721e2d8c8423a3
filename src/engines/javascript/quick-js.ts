import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSEmscriptenModule,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { demandHeadroom } from '../stack-overflow';
import { KIND, name, SECTION, Sections } from '../wasm/binary';
import { instantiateOnOwnStacks } from '../wasm/own-stack';

/** Room for `MAX_PROGRAM_DEPTH` frames with a hundred variables each, or through a built-in. */
export const STACK_BYTES = 32 * 2 ** 20;
/** QuickJS checks its stack only now and then. */
const STACK_MARGIN_BYTES = 2 ** 20;

async function readWasm(url?: string): Promise<Uint8Array> {
  if (url) return new Uint8Array(await (await fetch(url)).arrayBuffer());
  const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  const path = require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  return process.getBuiltinModule('node:fs').readFileSync(path);
}

/** A browser must say where QuickJS's WebAssembly file is; Node finds it alone. */
export async function startQuickJs(
  wasmMemory: WebAssembly.Memory,
  wasmUrl?: string,
): Promise<QuickJSWASMModule> {
  const sections = Sections.of(await readWasm(wasmUrl));
  // The build's only global points into a stack of 5 MB, and it has no setting for a larger one.
  sections.add(SECTION.export, [...name('stackPointer'), KIND.global, 0]);
  // The build has no names, but the interpreter's loop is by far its largest function.
  const sizes = sections.bodies.map(({ length }) => length);
  const loop = { place: sizes.indexOf(Math.max(...sizes)), callsPerStack: 256 };
  let stackPointer = { value: 0 };
  const quickJs = await new Promise<QuickJSWASMModule>((resolve, reject) => {
    const emscriptenModule = {
      instantiateWasm(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) {
        instantiateOnOwnStacks(sections, [loop], imports).then(({ instance }) => {
          stackPointer = instance.exports.stackPointer as WebAssembly.Global;
          use(instance);
        }, reject);
        return {};
      },
    };
    newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory, emscriptenModule })).then(
      resolve,
      reject,
    );
  });
  const { _malloc, callbacks } = (quickJs as unknown as { module: QuickJSEmscriptenModule }).module;
  const bytes = STACK_BYTES + STACK_MARGIN_BYTES;
  // A stack grows downwards, from a multiple of 16.
  stackPointer.value = (_malloc(bytes) + bytes) & -16;
  // The library would swallow an overflow inside a host's function, and a batch would be lost.
  const { callFunction } = callbacks;
  callbacks.callFunction = (...values) => {
    demandHeadroom();
    return callFunction(...values);
  };
  return quickJs;
}
