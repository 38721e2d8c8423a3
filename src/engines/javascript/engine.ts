import { eastAsianWidth } from 'get-east-asian-width';
import {
  Scope,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { TOP_LEVEL, type Ending } from '../../trace/model';
import { Refusal } from '../../trace/refusal';
import { A_STRING } from '../../trace/usage';
import { MAX_ACCESSES, MAX_INLINE_STRING, MAX_OUTPUT } from '../../trace/limits';
import { MAX_PROGRAM_DEPTH, MAX_STEPS } from '../../trace/limits';
import type { Engine, EngineEvent, Surroundings } from '../engine';
import { isStackOverflow, OUT_OF_STACK } from '../stack-overflow';
import { CappedMemory } from './capped-memory';
import { bundleGuest } from './guest-bundle';
import { instrument, type Instrumented } from './instrument';
import { answerer } from './outside';
import type { Settings } from './protocol';
import { STACK_BYTES, startQuickJs } from './quick-js';

/** Set aside, so that the last steps can still be reported when the program has taken the rest. */
const RESERVE_BYTES = 4 * 2 ** 20;

const LIMITS = {
  maxAccesses: MAX_ACCESSES,
  maxDepth: MAX_PROGRAM_DEPTH,
  maxSteps: MAX_STEPS,
  maxOutput: MAX_OUTPUT,
  maxInlineString: MAX_INLINE_STRING,
};

/** One program in a QuickJS runtime of its own. */
class Run {
  private readonly handles = new Scope();
  private readonly context: QuickJSContext;
  private hasEnded = false;

  constructor(
    quickJs: QuickJSWASMModule,
    private readonly memory: CappedMemory,
    private readonly report: (batch: string) => void,
    private readonly surroundings: Surroundings,
  ) {
    const runtime = this.handles.manage(quickJs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    this.context = this.handles.manage(runtime.newContext());
  }

  /** Tells whether QuickJS is still sound. */
  execute(guestCode: string, { code, ...tables }: Instrumented): boolean {
    const { context, handles } = this;
    const program = this.compile(code);
    const settings: Settings = { ...tables, ...LIMITS, topLevel: TOP_LEVEL, aString: A_STRING };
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
      handles.manage(context.callFunction(run, guest, program));
    } catch (error) {
      if (!isStackOverflow(error) && !this.memory.isFull) throw error;
    }
    if (this.hasEnded) {
      handles.dispose();
      return !this.memory.isFull;
    }
    // The guest reports every ending but these two.
    const failure: Ending = this.memory.isFull ? { reason: 'memory-limit' } : OUT_OF_STACK;
    context.runtime.removeInterruptHandler();
    reserve.dispose();
    context.callFunction(flush, guest);
    this.end(failure);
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

  private end(ending: Ending): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.report(JSON.stringify([['end', ending]] satisfies EngineEvent[]));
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
    define('end', (ending) => this.end(JSON.parse(context.getString(ending))));
    const answer = answerer(this.surroundings);
    define('ask', (question) => context.newString(answer(context.getString(question))));
    define('isOutOfMemory', () => (this.memory.isFull ? context.true : context.false));
    define('eastAsianWidth', (code) => context.newNumber(eastAsianWidth(context.getNumber(code))));
    return host;
  }
}

/** Starts QuickJS. A browser must say where its WebAssembly file is; Node finds it alone. */
export async function startEngine(wasmUrl?: string): Promise<Engine> {
  const memory = new CappedMemory();
  const quickJs = await startQuickJs(memory, wasmUrl);
  const guestCode = bundleGuest();
  return {
    run(source, report, surroundings) {
      // This may refuse the program, so it comes before there is a runtime to dispose of.
      const program = instrument(source);
      return new Run(quickJs, memory, report, surroundings).execute(guestCode, program);
    },
  };
}
