import type { Notation } from '../../../trace/encoded';
import type { Probes, Settings } from '../protocol';
import { accessProbes } from './accesses';
import { followBuiltIns } from './built-ins';
import { Cell } from './cell';
import { ABSENT } from './contents';
import { lineOfFault, Origins, thrownText } from './exceptions';
import { yieldAll, yieldOne } from './generators';
import { Heap } from './heap';
import type { Journal } from './journal';
import { Stack } from './stack';
import { storeProbes } from './stores';
import type { Plan } from './watch';

export interface Tracer {
  readonly probes: Probes;
  print(text: string): void;
  /** Writes to standard error. */
  printError(text: string): void;
  /** Ends the run normally, from any depth. */
  exit(): never;
  /** Ends the run with an exception that nothing caught. */
  abort(error: unknown): never;
  /** Reports what is still waiting, when the run has been interrupted. */
  flush(): void;
}

const NOTATION: Notation = { null: 'null', true: 'true', false: 'false', quote: "'" };

/** Turns what the probes say into events. */
export function createTracer(journal: Journal, settings: Settings): Tracer {
  journal.note(JSON.stringify(['notation', NOTATION]));
  const heap = new Heap(journal, settings);
  const stack = new Stack(journal, heap, settings);
  const { syntax } = settings;
  if (syntax.subscripts.length + syntax.tests.length + syntax.bulk.length > 0)
    journal.note(JSON.stringify(['syntax', syntax]));
  const { effects, plans } = stack;
  const origins = new Origins();
  /** What the last `throw` statement raised. */
  let thrown: unknown;
  let outputRoom = settings.maxOutput;
  followBuiltIns(settings.extendsArray);

  function line(next: number): void {
    const { top } = stack;
    if (journal.undecided) journal.decide(false);
    if (top.state !== 'over') {
      if (next === top.line) return;
      stack.showLine();
    }
    top.line = next;
    top.state = 'due';
  }

  /** An exception is seen at many steps as it unwinds, and the first one counts. */
  function notice(error: unknown, leaves: boolean): void {
    journal.haltIfOutOfMemory();
    if (thrownText(error) === 'InternalError: stack overflow') {
      journal.end({ reason: 'depth-limit', outOfStack: true });
    }
    if (journal.undecided) journal.decide(false);
    if (origins.of(error) !== undefined) return;
    // In a statement of several lines, the frame is still at the last call that it made.
    const faultLine = error === thrown ? undefined : lineOfFault(error);
    if (faultLine) line(faultLine);
    const isShown = !leaves && stack.top.state !== 'due';
    origins.set(error, isShown ? stack.top.step : journal.steps + 1);
  }

  function fail(error: unknown): void {
    notice(error, true);
    stack.top.hasThrown = true;
    stack.top.result = error;
  }

  function write(stream: 'output' | 'errors', text: string): void {
    outputRoom -= text.length;
    effects.print(stream, outputRoom < 0 ? text.slice(0, outputRoom) : text);
    if (outputRoom >= 0) return;
    stack.showLine();
    journal.end({ reason: 'output-limit' });
  }

  const probes: Probes = {
    ...storeProbes,
    ...accessProbes(journal, settings),
    line,
    fail,
    enter: stack.enter.bind(stack),
    leave: stack.leave.bind(stack),
    scope(index, read) {
      stack.top.watch.follow(plans[index] as Plan, read);
    },
    via(next, value) {
      line(next);
      return value;
    },
    lap() {
      stack.showLine();
      stack.top.state = 'over';
    },
    result(returnLine, value) {
      const { top } = stack;
      top.returnLine = returnLine;
      return (top.result = value);
    },
    used(value) {
      if (journal.undecided) journal.decide(value === undefined);
      return value;
    },
    yieldOne: (at, value) => yieldOne(stack.pause(at, false), value),
    yieldAll: (at, values) => yieldAll(stack.pause(at, true), values),
    raise(error) {
      origins.forget(error);
      return (thrown = error);
    },
    unwind: (error) => notice(error, false),
    append: heap.strings.append.bind(heap.strings),
    cell: (role) => new Cell(heap, role),
    peek(read) {
      try {
        return read();
      } catch (error) {
        if (error instanceof ReferenceError) return ABSENT;
        throw error;
      }
    },
  };

  return {
    probes,
    print: (text) => write('output', text),
    printError: (text) => write('errors', text),
    exit() {
      while (stack.depth >= 0) stack.leave();
      return journal.end({ reason: 'finished' });
    },
    abort(error) {
      fail(error);
      stack.leave();
      return journal.end({
        reason: 'exception',
        detail: thrownText(error),
        raisedAt: origins.of(error),
      });
    },
    flush() {
      journal.flush();
      if (effects.holdsOutput) stack.showLine();
      journal.flush();
    },
  };
}
