// All that a program has of the world: its input, its output, and files that are one or the other.
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import type { Fd } from '@bjorn3/browser_wasi_shim';

export interface Streams {
  readInput(): Uint8Array;
  print(text: string, isError: boolean): void;
}

/** In bytes. The decoder is quicker for more. */
const MAX_PLAIN = 32;

/** It asks for the input only once it is read. */
class Input extends OpenFile {
  constructor(readInput: () => Uint8Array) {
    super(Object.defineProperty(new File([], { readonly: true }), 'data', { get: readInput }));
  }
}

/** Standard output or error, or a file that is written. */
export class Output extends ConsoleStdout {
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  #isMidCharacter = false;

  constructor(
    private readonly streams: Streams,
    private readonly isError: boolean,
    private readonly kept?: number[],
  ) {
    super(() => undefined);
  }

  /** Nothing is buffered, so most writes are a few plain letters, which need no decoder. */
  take(memory: Uint8Array, from: number, to: number): void {
    let text = '';
    let at = from;
    const plainTo = this.#isMidCharacter ? from : Math.min(to, from + MAX_PLAIN);
    for (let byte; at < plainTo && (byte = memory[at] ?? 0) < 128; at++)
      text += String.fromCharCode(byte);
    if (at < to) {
      text += this.#decoder.decode(memory.subarray(at, to), { stream: true });
      this.#isMidCharacter = (memory[to - 1] ?? 0) >= 128;
    }
    for (at = from; this.kept && at < to; at++) this.kept.push(memory[at] ?? 0);
    this.streams.print(text, this.isError);
  }

  /** A stream that is opened to append asks where its end is. */
  override fd_seek(): { ret: number; offset: bigint } {
    return { ret: wasi.ERRNO_SUCCESS, offset: 0n };
  }
}

/** Every file is there. It holds what the program has written to it, or else the input. */
class Folder extends PreopenDirectory {
  readonly #written = new Map<string, number[]>();

  constructor(private readonly streams: Streams) {
    super('/', new Map());
  }

  override path_open(_lookup: number, path: string, flags: number): { ret: number; fd_obj: Fd } {
    const bytes = this.#written.get(path);
    const opened = (file: Fd): { ret: number; fd_obj: Fd } => ({
      ret: wasi.ERRNO_SUCCESS,
      fd_obj: file,
    });
    if (flags & wasi.OFLAGS_CREAT) {
      this.#written.set(path, flags & wasi.OFLAGS_TRUNC ? [] : (bytes ?? []));
      return opened(new Output(this.streams, false, this.#written.get(path)));
    }
    if (!bytes) return opened(new Input(this.streams.readInput));
    return opened(new OpenFile(new File(bytes)));
  }
}

export function systemOf(streams: Streams): WASI {
  const standard = [
    new Input(streams.readInput),
    new Output(streams, false),
    new Output(streams, true),
  ];
  return new WASI(['program'], [], [...standard, new Folder(streams)], { debug: false });
}
