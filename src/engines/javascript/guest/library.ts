import path from 'path-browserify';
import type { Ask } from './ask';
import { assert, isDeepStrictEqual, strict } from './assert';
import { format } from './console';
import { Bytes, LineReader, type StandardInput } from './input';
import { CUSTOM_INSPECT, inspectWith, type InspectOptions } from './inspect';
import { lackOf, partOf } from './lacking';

export interface Stream {
  write(text: unknown): boolean;
}

interface Process {
  readonly stdin: StandardInput;
  readonly stdout: Stream;
  readonly stderr: Stream;
}

function fileSystem(ask: Ask, { stdin, stdout, stderr }: Process): object {
  function write(file: unknown, text: unknown): void {
    if (file === 1 || file === '/dev/stdout') stdout.write(text);
    else if (file === 2 || file === '/dev/stderr') stderr.write(text);
    else throw lackOf('Writing to a file');
  }
  return {
    readFileSync(file: unknown, options?: string | { encoding?: string }): unknown {
      const encoding = typeof options === 'string' ? options : options?.encoding;
      if (encoding && !/^(utf-?8|ascii)$/i.test(encoding)) throw lackOf(`The encoding ${encoding}`);
      if (file === 0 || file === '/dev/stdin') return stdin.rest(encoding);
      const text = ask('readFile', String(file));
      return encoding ? text : new Bytes(text);
    },
    existsSync: (file: unknown) => file === '/dev/stdin' || ask('kindOf', String(file)) !== null,
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
  };
}

function inspect(
  value: unknown,
  options?: InspectOptions | boolean,
  depth?: number | null,
): string {
  if (typeof options === 'object') return inspectWith(value, options ?? {});
  return inspectWith(value, { depth, showHidden: options } as InspectOptions);
}
inspect.custom = CUSTOM_INSPECT;

/** The parts of Node's own modules that exercises use. */
export function libraryOf(ask: Ask, process: Process): Map<string, object> {
  const parts = {
    fs: fileSystem(ask, process),
    readline: {
      createInterface: (options: { output?: Stream }, output = options.output) =>
        new LineReader(process.stdin, output),
    },
    os: { EOL: '\n', platform: () => 'linux', type: () => 'Linux' },
    util: { format, inspect, isDeepStrictEqual },
    url: { fileURLToPath: (url: string) => decodeURI(url.replace(/^file:\/\//, '')) },
    module: { createRequire: () => globalThis.require },
    perf_hooks: { performance },
  };
  return new Map<string, object>([
    ...Object.entries(parts).map(([name, members]) => [name, partOf(name, members)] as const),
    ...Object.entries({ assert, 'assert/strict': strict, path, 'path/posix': path }),
    ...Object.entries({ console, process }),
  ]);
}
