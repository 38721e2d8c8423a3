import { createConsole } from './console';
import { LineReader, StandardInput } from './input';
import type { Tracer } from './tracer';
import { libraryObjects } from './watch';

interface Installed {
  readonly exports: object;
  deliverInput(): void;
}

/** Gives the program the part of Node that exercises use: printing, reading input and exiting. */
export function installNode(input: string, tracer: Tracer): Installed {
  const stdin = new StandardInput(input);
  const stdout = {
    write(text: unknown): boolean {
      tracer.print(typeof text === 'string' ? text : String(text));
      return true;
    },
  };
  const process = {
    stdin,
    stdout,
    stderr: { write: () => true },
    argv: ['node', 'main.js'],
    env: {},
    exit: tracer.exit,
  };
  const fs = {
    readFileSync(path: unknown, options?: string | { encoding?: string }): unknown {
      if (path !== 0 && path !== '/dev/stdin') {
        throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      }
      return stdin.rest(typeof options === 'string' ? options : options?.encoding);
    },
  };
  const readline = {
    createInterface: (options: { output?: typeof stdout }, output = options.output) =>
      new LineReader(stdin, output),
  };
  const modules = new Map<string, object>(Object.entries({ fs, readline, process }));
  for (const library of [...modules.values(), stdout]) libraryObjects.add(library);

  const module = { exports: {} };
  function require(name: string): object {
    const library = modules.get(name.replace(/^node:/, ''));
    if (!library) throw new Error(`Cannot find module '${name}'`);
    return library;
  }
  require.main = module;

  const startedAt = Date.now();
  Object.assign(globalThis, {
    console: createConsole(tracer.print),
    performance: { now: () => Date.now() - startedAt },
    prompt: () => stdin.nextLine(),
    global: globalThis,
    exports: module.exports,
    module,
    process,
    require,
  });
  return { exports: module.exports, deliverInput: () => stdin.deliver() };
}
