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
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (file, imports = {}) => {
      try {
        const bytes = new Uint8Array(await (await file).arrayBuffer());
        return await instantiateOnOwnStacks(Sections.of(bytes), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

work((indexURL) =>
  Promise.race([takeOverInstantiation(), startEngine({ indexURL, createPyodideModule })]),
);
