import variant from '@jitl/quickjs-wasmfile-release-sync';
import { eastAsianWidth } from 'get-east-asian-width';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  Scope,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { MAX_DEPTH, TOP_LEVEL, type Ending } from '../../trace/model';
import { Refusal } from '../../trace/refusal';
import { MAX_OUTPUT, MAX_STEPS, MAX_VALUE_LENGTH } from '../../trace/limits';
import type { Engine, EngineEvent } from '../engine';
import { isStackOverflow } from '../stack-overflow';
import { CappedMemory } from './capped-memory';
import { bundleGuest } from './guest-bundle';
import { instrument, type Instrumented } from './instrument';
import { onOwnStack } from './own-stack';
import type { Settings } from './protocol';

/**
 * Room for `MAX_DEPTH` frames with a hundred variables each. Recursion inside a built-in may
 * overflow the host's own stack first, which ends the run and the engine.
 */
const STACK_BYTES = 2 ** 20;
/** Set aside, so that the last steps can still be reported when the program has taken the rest. */
const RESERVE_BYTES = 4 * 2 ** 20;

const LIMITS = {
  maxDepth: MAX_DEPTH,
  maxSteps: MAX_STEPS,
  maxOutput: MAX_OUTPUT,
  maxValueLength: MAX_VALUE_LENGTH,
};

/** One program in a QuickJS runtime of its own. */
class Run {
  private readonly handles = new Scope();
  private readonly context: QuickJSContext;
  private hasEnded = false;

  constructor(
    private readonly quickJs: QuickJSWASMModule,
    private readonly memory: CappedMemory,
    private readonly report: (batch: string) => void,
  ) {
    const runtime = this.handles.manage(quickJs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    this.context = this.handles.manage(runtime.newContext());
  }

  /** Tells whether QuickJS is still sound. */
  execute(guestCode: string, { code, ...tables }: Instrumented, input: string): boolean {
    const { context, handles } = this;
    const program = this.compile(code);
    const settings: Settings = { ...tables, ...LIMITS, input, topLevel: TOP_LEVEL };
    const start = this.evaluate(guestCode);
    const json = handles.manage(context.newString(JSON.stringify(settings)));
    const guest = handles.manage(
      context.callFunction(start, context.undefined, this.host(), json).unwrap(),
    );
    const run = handles.manage(context.getProp(guest, 'run'));
    const flush = handles.manage(context.getProp(guest, 'flush'));
    const reserve = this.evaluate(`new ArrayBuffer(${RESERVE_BYTES})`);

    context.runtime.setInterruptHandler(() => this.hasEnded || this.memory.isFull);
    try {
      onOwnStack(this.quickJs, () => handles.manage(context.callFunction(run, guest, program)));
    } catch (error) {
      if (!isStackOverflow(error) && !this.memory.isFull) throw error;
    }
    if (this.hasEnded) {
      handles.dispose();
      return !this.memory.isFull;
    }
    // The guest reports every ending but these two.
    const failure = this.memory.isFull ? 'memory-limit' : 'depth-limit';
    context.runtime.removeInterruptHandler();
    reserve.dispose();
    context.callFunction(flush, guest);
    this.end(failure, null);
    return false;
  }

  private evaluate(code: string): QuickJSHandle {
    return this.handles.manage(this.context.evalCode(code, 'impera', { type: 'global' }).unwrap());
  }

  /** QuickJS may lack syntax that the parser knows. Probes add no lines, but they shift columns. */
  private compile(code: string): QuickJSHandle {
    const result = this.handles.manage(this.context.evalCode(code, 'main.js', { type: 'global' }));
    if (!result.error) return result.value;
    const error: { message: string; lineNumber?: number } = this.context.dump(result.error);
    const { message, lineNumber: line = 1 } = error;
    this.handles.dispose();
    throw new Refusal({ code: 'syntax-error', line, column: 1, message });
  }

  private end(reason: Ending['reason'], detail: string | null): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.report(JSON.stringify([['end', reason, detail]] satisfies EngineEvent[]));
  }

  private host(): QuickJSHandle {
    const { context, handles } = this;
    const host = handles.manage(context.newObject());
    const define = (name: string, body: Parameters<QuickJSContext['newFunction']>[1]): void =>
      context.setProp(host, name, handles.manage(context.newFunction(name, body)));
    define('report', (batch) => {
      const text = context.getString(batch);
      // The text is empty when there was no memory left to copy it.
      if (!this.hasEnded && text !== '') this.report(text);
    });
    define('end', (ending) => {
      const { reason, detail }: Ending = JSON.parse(context.getString(ending));
      this.end(reason, detail ?? null);
    });
    define('isOutOfMemory', () => (this.memory.isFull ? context.true : context.false));
    define('eastAsianWidth', (code) => context.newNumber(eastAsianWidth(context.getNumber(code))));
    return host;
  }
}

/** Starts QuickJS. A browser must say where its WebAssembly file is; Node finds it alone. */
export async function startEngine(wasmUrl?: string): Promise<Engine> {
  const memory = new CappedMemory();
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory: memory, wasmLocation: wasmUrl }),
  );
  const guestCode = bundleGuest();
  return {
    run(source, report) {
      // This may refuse the program, so it comes before there is a runtime to dispose of.
      const program = instrument(source);
      return new Run(quickJs, memory, report).execute(guestCode, program, source.input);
    },
  };
}
