import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { work } from '../browser/work';
import { Sections } from '../wasm/binary';
import { instantiateOnOwnStacks } from '../wasm/own-stack';
import { startEngine } from './engine';

/**
 * Starts Pyodide's WebAssembly for it, and rejects if that fails: Pyodide would only log the
 * failure, and then wait for ever.
 */
function takeOverInstantiation(): Promise<never> {
  async function instantiate(file: Response | PromiseLike<Response>, imports = {}) {
    const bytes = new Uint8Array(await (await file).arrayBuffer());
    return instantiateOnOwnStacks(Sections.of(bytes), imports);
  }
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const started = instantiate(...given);
      started.catch(reject);
      return started;
    };
  });
}

work((indexURL) =>
  Promise.race([takeOverInstantiation(), startEngine({ indexURL, createPyodideModule })]),
);
