import type { Ending } from '../../../trace/model';
import type { EngineEvent } from '../../engine';
import type { Sections } from '../../wasm/binary';
import { compileOnOwnStacks } from '../../wasm/own-stack';
import { ROUTINE_EXPORT } from '../ir/instrument';
import { canRecurse, type Plan } from '../ir/plan';
import type { Reach } from '../source/reach';
import { Foresight } from '../values/foresight';
import { Memory } from '../values/memory';
import { Watchers } from '../values/watchers';
import { Journal } from './journal';
import { redirectStores } from './stores';
import { systemOf } from './system';
import { Tracer, type Probes } from './tracer';

/** A function compiled without optimising may take a few kilobytes of the host's stack. */
const CALLS_PER_STACK = 64;

export interface Program {
  readonly sections: Sections;
  readonly plan: Plan;
  readonly reaches: ReadonlyMap<string, Reach>;
  /** The events that come before the first step. */
  readonly opening: readonly EngineEvent[];
}

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __heap_base: WebAssembly.Global;
  _start(): void;
  'impera.globals'(): void;
  'impera.halt'(): never;
  'impera.passOn'(): never;
}

export async function execute(
  { sections, plan, reaches, opening }: Program,
  report: (batch: string) => void,
  readInput: () => string,
): Promise<void> {
  redirectStores(sections);
  const recursions = plan.routines.flatMap((routine, number) =>
    canRecurse(routine)
      ? { place: sections.placeOf(ROUTINE_EXPORT + number), callsPerStack: CALLS_PER_STACK }
      : [],
  );
  const { module, connect } = await compileOnOwnStacks(sections, recursions);
  const foresight = new Foresight();
  let input: Uint8Array | undefined;

  async function run(): Promise<Journal> {
    let probes: Probes = {};
    const system = systemOf({
      readInput: () => (input ??= new TextEncoder().encode(readInput())),
      print: (text, isError) => tracer.stack.print(text, isError),
    });
    const imports = WebAssembly.Module.imports(module).filter((each) => each.module === 'impera');
    const instance = await WebAssembly.instantiate(module, {
      impera: Object.fromEntries(
        imports.map(({ name }) => [
          name,
          (a = 0, b = 0, c = 0, d = 0) => probes[name]?.(a, b, c, d),
        ]),
      ),
      wasi_snapshot_preview1: { ...system.wasiImport, fd_read: read, proc_exit: exit },
    });
    const exports = instance.exports as unknown as Exports;
    const memory = new Memory(exports.memory);
    const watchers = new Watchers(memory);
    const journal = new Journal(report, foresight, exports['impera.halt']);
    opening.forEach((event) => journal.note(event));
    const heapStart = exports.__heap_base.value as number;
    const tracer = new Tracer(plan, journal, { memory, watchers, foresight, reaches, heapStart });
    ({ probes } = tracer);
    system.inst = { exports };
    /** What ended a call on another of the host's stacks, other than a C++ exception. */
    let failure: Promise<unknown> | undefined;
    let hasExited = false;
    connect(instance.exports, (cause) => {
      if (tracer.exception && !journal.ending && !failure && !hasExited) exports['impera.passOn']();
      failure ??= cause;
      return exports['impera.halt']();
    });

    /** The host's own writes pass none of the program's stores. */
    function read(file: number, pieces: number, count: number, readAt: number): unknown {
      const status = system.wasiImport.fd_read?.(file, pieces, count, readAt);
      const start = memory.word(pieces);
      const length = Math.min(memory.word(readAt), memory.word(pieces + 4));
      if (length > 0) watchers.touched(start, start + length);
      return status;
    }

    function exit(): never {
      hasExited = true;
      return exports['impera.halt']();
    }

    let error: unknown;
    try {
      exports['impera.globals']();
      exports._start();
    } catch (thrown) {
      error = hasExited ? undefined : ((await failure) ?? thrown);
    }
    let ending: Ending;
    try {
      ending = tracer.ending(error);
    } catch (thrown) {
      // The last steps may themselves stop the run.
      if (!journal.ending) throw thrown;
      ({ ending } = journal);
    }
    journal.close(ending);
    return journal;
  }

  if (!(await run()).isTakenBack) return;
  foresight.isRehearsal = false;
  await run();
}
