import { loadPyodide, type PyodideAPI, type PyodideConfig } from 'pyodide';
import { Refusal, type Problem } from '../../trace/refusal';
import { MAX_MEMORY_BYTES } from '../../trace/limits';
import type { Engine, EngineEvent } from '../engine';
import { isStackOverflow } from '../stack-overflow';
import { loadTracer } from './tracer';

const WASM_PAGE_BYTES = 2 ** 16;
/** How a batch that holds the `end` event closes. In a string, these quotes would be escaped. */
const ENDING = /\["end","([a-z-]+)",(?:null|".*")\]\]$/s;

type Files = Pick<PyodideConfig, 'indexURL' | 'createPyodideModule'>;

/** Left to itself, Pyodide reads its folder off a stack trace, and loses any parentheses in it. */
function installedFiles(): Files {
  const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  return { indexURL: process.getBuiltinModule('node:path').dirname(require.resolve('pyodide')) };
}

/** Starts Python. A browser must say where Pyodide's files are. */
export async function startEngine(files = installedFiles()): Promise<Engine> {
  const pyodide = await loadPyodide({ ...files, jsglobals: Object.create(null) as object });
  pyodide.unregisterJsModule('js');
  pyodide.unregisterJsModule('pyodide_js');
  capMemory(pyodide);
  const trace = loadTracer(pyodide);
  // The tracer gathers standard output itself, so nothing is left for the console.
  const discard = { write: (bytes: Uint8Array): number => bytes.length };
  pyodide.setStdout(discard);
  pyodide.setStderr(discard);

  return {
    run({ code, input }, report) {
      pyodide.setStdin({ read: readerOf(input) });
      const seen: { started: boolean; reason?: string } = { started: false };
      let problem: string | undefined;
      try {
        problem = trace(code, (batch) => {
          seen.started = true;
          seen.reason = ENDING.exec(batch)?.[1];
          report(batch);
        });
      } catch (error) {
        // The interpreter itself is gone, as when recursion through C overflows the host's stack.
        if (!seen.started) throw error;
        const end: EngineEvent = isStackOverflow(error)
          ? ['end', 'depth-limit', null]
          : ['end', 'crashed', String(error)];
        if (seen.reason === undefined) report(JSON.stringify([end]));
        return false;
      }
      if (problem !== undefined) throw new Refusal(JSON.parse(problem) as Problem);
      return seen.reason !== 'memory-limit';
    },
  };
}

/** Pyodide has no setting for this. When its memory cannot grow, Python raises MemoryError. */
function capMemory(pyodide: PyodideAPI): void {
  const { memory } = (pyodide as unknown as { _module: { memory: WebAssembly.Memory } })._module;
  const grow = memory.grow.bind(memory);
  memory.grow = (pages: number): number => {
    const bytes = memory.buffer.byteLength + pages * WASM_PAGE_BYTES;
    if (bytes > MAX_MEMORY_BYTES) throw new RangeError('memory-limit');
    return grow(pages);
  };
}

/** Fills each buffer with the next bytes of a text, and tells how many there were. */
function readerOf(text: string): (buffer: Uint8Array) => number {
  let rest = new TextEncoder().encode(text);
  return (buffer) => {
    const chunk = rest.subarray(0, buffer.length);
    buffer.set(chunk);
    rest = rest.subarray(chunk.length);
    return chunk.length;
  };
}
