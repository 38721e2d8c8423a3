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
        const sections = Sections.of(new Uint8Array(await (await file).arrayBuffer()));
        const recursions = [
          { place: sections.placeOf('_PyEval_EvalFrameDefault'), callsPerStack: 128 },
          // Freeing a linked list, or a deep traceback, recurses on its length.
          { place: sections.placeOf('_Py_Dealloc'), callsPerStack: 1024 },
        ];
        return await instantiateOnOwnStacks(sections, recursions, imports);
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
