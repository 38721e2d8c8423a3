import { ConsoleStdout, Directory, File, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import type { Inode } from '@bjorn3/browser_wasi_shim';

/** By their paths. */
export type Files = Readonly<Record<string, Uint8Array | string>>;

export interface Outcome {
  readonly succeeded: boolean;
  readonly output: Uint8Array<ArrayBuffer>;
  readonly errors: string;
}

/** Runs `clang`, `clang++` or `wasm-ld` on some files, with its result on standard output. */
export type Llvm = (command: readonly string[], files: Files) => Promise<Outcome>;

const OUTPUT = 1;

function folderOf(files: Files): Map<string, Inode> {
  const root = new Map<string, Inode>();
  for (const [path, content] of Object.entries(files)) {
    const names = path.split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.has(name)) folder.set(name, new Directory([]));
      folder = (folder.get(name) as Directory).contents;
    }
    // The constructor would copy the bytes.
    const data = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    folder.set(names.at(-1) as string, Object.assign(new File([]), { data }));
  }
  return root;
}

/** LLVM writes a few bytes at a time, and the shim's files are copied whole at each write. */
class Sink {
  #bytes = new Uint8Array(2 ** 16);
  #length = 0;

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(0, this.#length);
  }

  add(memory: Uint8Array, from: number, length: number): void {
    if (this.#length + length > this.#bytes.length) {
      const { bytes } = this;
      (this.#bytes = new Uint8Array(2 * (this.#length + length))).set(bytes);
    }
    for (let at = from; at < from + length; at++) this.#bytes[this.#length++] = memory[at] ?? 0;
  }
}

/** `system` is what every command finds under `/usr`. */
export function llvmOf(module: WebAssembly.Module, system: Files): Llvm {
  const usr = new Directory(folderOf(system));
  return async (command, files) => {
    const root = new PreopenDirectory('/', folderOf(files).set('usr', usr));
    // Input, output and errors. LLVM would seek in a file.
    const streams = Array.from({ length: 3 }, () => new ConsoleStdout(() => undefined));
    const wasi = new WASI(['llvm', ...command, '-o', '-'], [], [...streams, root], {
      debug: false,
    });
    const [output, errors] = [new Sink(), new Sink()];
    let bytes = new Uint8Array();
    let view = new DataView(bytes.buffer);
    function write(stream: number, pieces: number, count: number, writtenAt: number): number {
      // Memory that grows leaves the old views empty.
      if (bytes.length === 0) {
        bytes = new Uint8Array(wasi.inst.exports.memory.buffer);
        view = new DataView(bytes.buffer);
      }
      let written = 0;
      for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
        const length = view.getUint32(piece + 4, true);
        (stream === OUTPUT ? output : errors).add(bytes, view.getUint32(piece, true), length);
        written += length;
      }
      view.setUint32(writtenAt, written, true);
      return 0;
    }
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write: write },
    });
    const status = wasi.start(instance as unknown as Parameters<WASI['start']>[0]);
    return {
      succeeded: status === 0,
      output: output.bytes,
      errors: new TextDecoder().decode(errors.bytes),
    };
  };
}
