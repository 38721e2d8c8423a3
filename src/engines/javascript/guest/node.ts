import type { Host } from '../protocol';
import { asker } from './ask';
import { structuredClone } from './clone';
import { createConsole } from './console';
import { Emitter, StandardInput } from './input';
import { lacking, lackingMembers } from './lacking';
import { libraryOf, type Stream } from './library';
import { installLocales } from './locales';
import { mainModule } from './require';
import type { Tracer } from './tracer';
import { libraryObjects } from './shapes';

interface Installed {
  readonly exports: object;
  deliverInput(): void;
}

const LACKING_GLOBALS = `Intl Buffer TextEncoder TextDecoder URL URLSearchParams atob btoa crypto fetch
  WebAssembly EventTarget AbortController setTimeout setInterval setImmediate queueMicrotask`;
const LACKING_IN_PROCESS = 'chdir cpuUsage memoryUsage nextTick versions';

function streamTo(print: (text: string) => void): Stream {
  const stream = {
    write(text: unknown): boolean {
      print(typeof text === 'string' ? text : String(text));
      return true;
    },
  };
  libraryObjects.add(stream);
  return stream;
}

function clock(): { elapsed: () => number; hrtime: object } {
  const { now } = Date;
  const startedAt = now();
  const elapsed = (): number => now() - startedAt;
  function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
    const since = (elapsed() - seconds * 1000) * 1e6 - nanoseconds;
    return [Math.floor(since / 1e9), since % 1e9];
  }
  hrtime.bigint = () => BigInt(elapsed() * 1e6);
  return { elapsed, hrtime };
}

/** Gives the program the part of Node that exercises use, and names the rest if it is used. */
export function installNode(host: Host, tracer: Tracer): Installed {
  const ask = asker(host);
  const stdin = new StandardInput(() => ask('readInput'));
  const { elapsed, hrtime } = clock();
  const module = mainModule(
    ask,
    () => libraryOf(ask, process),
    (library) => libraryObjects.add(library),
  );
  let isExiting = false;
  function announceExit(code: unknown = 0): void {
    if (isExiting) return;
    isExiting = true;
    process.emit('exit', code);
  }
  const process = Object.assign(new Emitter(), {
    ...lackingMembers('process.', LACKING_IN_PROCESS),
    stdin,
    stdout: streamTo(tracer.print),
    stderr: streamTo(tracer.printError),
    argv: ['node', module.__filename],
    env: {},
    platform: 'linux',
    cwd: () => module.__dirname,
    hrtime,
    uptime: () => elapsed() / 1000,
    exit(code?: unknown): never {
      announceExit(code);
      return tracer.exit();
    },
  });

  installLocales(ask);
  // Another file may give the program a promise, which would never settle.
  Promise.prototype.then = lacking('Asynchronous code');
  Object.assign(globalThis, lackingMembers('', LACKING_GLOBALS), module, {
    console: createConsole(tracer.print, tracer.printError),
    performance: { now: elapsed },
    prompt: () => stdin.nextLine(),
    global: globalThis,
    process,
    structuredClone,
  });
  return {
    exports: module.exports as object,
    deliverInput() {
      stdin.deliver();
      announceExit();
    },
  };
}
