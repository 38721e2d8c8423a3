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

/** It asks for the input only once it is read. */
class Input extends OpenFile {
  constructor(readInput: () => Uint8Array) {
    super(Object.defineProperty(new File([], { readonly: true }), 'data', { get: readInput }));
  }
}

function outputTo({ print }: Streams, isError: boolean, kept?: Uint8Array[]): Fd {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const output = new ConsoleStdout((bytes) => {
    kept?.push(bytes);
    print(decoder.decode(bytes, { stream: true }), isError);
  });
  // A stream that is opened to append asks where its end is.
  return Object.assign(output, { fd_seek: () => ({ ret: wasi.ERRNO_SUCCESS, offset: 0n }) });
}

/** Every file is there. It holds what the program has written to it, or else the input. */
class Folder extends PreopenDirectory {
  readonly #written = new Map<string, Uint8Array[]>();

  constructor(private readonly streams: Streams) {
    super('/', new Map());
  }

  override path_open(_lookup: number, path: string, flags: number): { ret: number; fd_obj: Fd } {
    const pieces = this.#written.get(path);
    const opened = (file: Fd): { ret: number; fd_obj: Fd } => ({
      ret: wasi.ERRNO_SUCCESS,
      fd_obj: file,
    });
    if (flags & wasi.OFLAGS_CREAT) {
      this.#written.set(path, flags & wasi.OFLAGS_TRUNC ? [] : (pieces ?? []));
      return opened(outputTo(this.streams, false, this.#written.get(path)));
    }
    if (!pieces) return opened(new Input(this.streams.readInput));
    return opened(new OpenFile(new File(pieces.flatMap((piece) => [...piece]))));
  }
}

export function systemOf(streams: Streams): WASI {
  const standard = [
    new Input(streams.readInput),
    outputTo(streams, false),
    outputTo(streams, true),
  ];
  return new WASI(['program'], [], [...standard, new Folder(streams)], { debug: false });
}
