import { wasi, type WASI } from '@bjorn3/browser_wasi_shim';
import type { Ending } from '../../../trace/model';
import type { EngineEvent } from '../../engine';
import type { OnOwnStacks } from '../../wasm/own-stack';
import type { Plan } from '../ir/plan';
import type { Reach } from '../source/reach';
import type { Foresight } from '../values/foresight';
import { Memory } from '../values/memory';
import { Watchers } from '../values/watchers';
import { Journal } from './journal';
import { Output, systemOf } from './system';
import { Tracer, type Probes } from './tracer';

/** What is known of a program before it runs. */
export interface Facts {
  readonly plan: Plan;
  readonly reaches: ReadonlyMap<string, Reach>;
  /** The events that come before the first step. */
  readonly opening: readonly EngineEvent[];
}

interface Setting extends Facts, OnOwnStacks {
  readonly foresight: Foresight;
  report(batch: string): void;
  readInput(): Uint8Array;
}

interface Exports extends WebAssembly.Exports {
  readonly memory: WebAssembly.Memory;
  readonly __heap_base: WebAssembly.Global;
  _start(): void;
  'impera.globals'(): void;
  'impera.halt'(): never;
  'impera.passOn'(): never;
}

/** One run of a linked program. */
class Process {
  readonly tracer: Tracer;
  readonly probes: Probes;
  readonly #journal: Journal;
  #hasExited = false;
  /** What ended a call on another of the host's stacks, other than a C++ exception. */
  #failure: Promise<unknown> | undefined;

  constructor(
    private readonly exports: Exports,
    private readonly system: WASI,
    { plan, reaches, opening, foresight, report, connect }: Setting,
  ) {
    const memory = new Memory(exports.memory);
    const [watchers, heapStart] = [new Watchers(memory), exports.__heap_base.value as number];
    this.#journal = new Journal(report, foresight, exports['impera.halt']);
    for (const event of opening) this.#journal.note(event);
    this.tracer = new Tracer(plan, this.#journal, {
      memory,
      watchers,
      foresight,
      reaches,
      heapStart,
    });
    this.probes = this.tracer.probes;
    system.inst = { exports };
    connect(exports, (cause) => this.#goOnThrowing(cause));
  }

  async run(): Promise<void> {
    let error: unknown;
    try {
      this.exports['impera.globals']();
      this.exports._start();
    } catch (thrown) {
      error = this.#hasExited ? undefined : ((await this.#failure) ?? thrown);
    }
    this.#journal.close(this.#endingAfter(error));
  }

  /** The host's own writes pass none of the program's stores. Only the first piece is the program's. */
  read(file: number, pieces: number, count: number, readAt: number): unknown {
    const status = this.system.wasiImport.fd_read?.(file, pieces, count, readAt);
    const { memory, watchers } = this.tracer.heap;
    const [start, length] = [
      memory.word(pieces),
      Math.min(memory.word(readAt), memory.word(pieces + 4)),
    ];
    if (length > 0) watchers.touched(start, start + length);
    return status;
  }

  write(file: number, pieces: number, count: number, writtenAt: number): number {
    const [output, { memory }] = [this.system.fds[file], this.tracer.heap];
    if (!(output instanceof Output)) return wasi.ERRNO_BADF;
    let written = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
      const [start, length] = [memory.word(piece), memory.word(piece + 4)];
      if (length > 0) output.take(memory.bytes, start, start + length);
      written += length;
    }
    memory.view.setUint32(writtenAt, written, true);
    return wasi.ERRNO_SUCCESS;
  }

  exit(): never {
    this.#hasExited = true;
    return this.exports['impera.halt']();
  }

  #goOnThrowing(cause: Promise<unknown>): never {
    const isOver = this.#journal.ending || this.#failure || this.#hasExited;
    if (this.tracer.exception && !isOver) this.exports['impera.passOn']();
    this.#failure ??= cause;
    return this.exports['impera.halt']();
  }

  #endingAfter(error: unknown): Ending {
    try {
      return this.tracer.ending(error);
    } catch (thrown) {
      // The last steps may themselves stop the run.
      if (this.#journal.ending) return this.#journal.ending;
      throw thrown;
    }
  }
}

export async function runProcess(setting: Setting): Promise<void> {
  const { module, readInput } = setting;
  const system = systemOf({ readInput, print: (...what) => process.tracer.stack.print(...what) });
  // The imports come before the instance, which the probes need.
  const probes = WebAssembly.Module.imports(module).map(({ name }) => {
    let probe: Probes[string] | undefined;
    return [name, (a = 0, b = 0, c = 0, d = 0) => (probe ??= process.probes[name])?.(a, b, c, d)];
  });
  const { exports } = await WebAssembly.instantiate(module, {
    impera: Object.fromEntries(probes),
    wasi_snapshot_preview1: {
      ...system.wasiImport,
      fd_read: (...given: Parameters<Process['read']>) => process.read(...given),
      fd_write: (...given: Parameters<Process['write']>) => process.write(...given),
      proc_exit: () => process.exit(),
    },
  });
  const process: Process = new Process(exports as Exports, system, setting);
  await process.run();
}
