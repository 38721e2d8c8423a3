import type { PyodideAPI } from 'pyodide';
import { MAX_MEMORY_BYTES } from '../../trace/limits';
import type { Ending } from '../../trace/model';
import { Refusal, type Problem } from '../../trace/refusal';
import type { Engine, EngineEvent } from '../engine';
import { isStackOverflow, OUT_OF_STACK } from '../stack-overflow';
import { installedFiles, startInterpreter } from './interpreter';
import { tracerOf } from './tracer';

const WASM_PAGE_BYTES = 2 ** 16;
/** Where Python finds the folder of the program's file. */
const MOUNT_POINT = '/program';

/** Starts Python. A browser must say where Pyodide's files are. */
export async function startEngine(files = installedFiles()): Promise<Engine> {
  const pyodide = await startInterpreter(files);
  capMemory(pyodide);
  const trace = tracerOf(pyodide);
  // The tracer gathers output itself, so nothing is left for the console.
  const discard = { write: (bytes: Uint8Array): number => bytes.length };
  pyodide.setStdout(discard);
  pyodide.setStderr(discard);

  return {
    run({ code, call }, report, surroundings) {
      const { folder } = surroundings;
      pyodide.setStdin({ read: readerOf(() => surroundings.readInput()) });
      if (folder) mount(pyodide, folder);
      const seen: { started: boolean; ending?: Ending } = { started: false };
      function pass(batch: string): void {
        seen.started = true;
        seen.ending ??= endingIn(batch);
        report(batch);
      }
      let problem: string | undefined;
      try {
        problem = quietly(() => trace(code, call, folder && MOUNT_POINT, pass));
      } catch (error) {
        // The interpreter itself is gone, as when recursion through C overflows the host's stack.
        if (!seen.started) throw error;
        const crash: Ending = { reason: 'crashed', detail: String(error) };
        const end: EngineEvent = ['end', isStackOverflow(error) ? OUT_OF_STACK : crash];
        if (!seen.ending) report(JSON.stringify([end]));
        return false;
      }
      if (folder) pyodide.FS.unmount(MOUNT_POINT);
      if (problem !== undefined) throw new Refusal(JSON.parse(problem) as Problem);
      return seen.ending?.reason !== 'memory-limit';
    },
  };
}

function endingIn(batch: string): Ending | undefined {
  // Parsing every batch twice would cost too much.
  if (!batch.endsWith('}]]') || !batch.includes('["end",')) return undefined;
  const last = (JSON.parse(batch) as EngineEvent[]).at(-1);
  return last?.[0] === 'end' ? last[1] : undefined;
}

function mount(pyodide: PyodideAPI, folder: string): void {
  pyodide.mountNodeFS(MOUNT_POINT, process.getBuiltinModule('node:fs').realpathSync(folder));
}

/** When its stack overflows, Pyodide asks the console's reader to report a bug. */
function quietly<T>(action: () => T): T {
  const { error } = console;
  console.error = () => undefined;
  try {
    return action();
  } finally {
    console.error = error;
  }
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

/** Fills each buffer with the next bytes of the input, and tells how many there were. */
function readerOf(readInput: () => string): (buffer: Uint8Array) => number {
  let rest: Uint8Array | undefined;
  return (buffer) => {
    rest ??= new TextEncoder().encode(readInput());
    const chunk = rest.subarray(0, buffer.length);
    buffer.set(chunk);
    rest = rest.subarray(chunk.length);
    return chunk.length;
  };
}
