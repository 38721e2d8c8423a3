import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { work } from '../browser/work';
import { startEngine } from './engine';

/** Pyodide only logs that its WebAssembly could not start, and then waits for ever. */
function failureToInstantiate(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const started = instantiateStreaming(...given);
      started.catch(reject);
      return started;
    };
  });
}

work((indexURL) =>
  Promise.race([failureToInstantiate(), startEngine({ indexURL, createPyodideModule })]),
);
