import type { Layout, Probes, Settings } from '../protocol';
import type { Journal } from './journal';
import { Shower } from './show';
import { Watch } from './watch';

interface Frame {
  readonly caller: Frame | undefined;
  readonly watch: Watch;
  line: number;
  /**
   * `due`: the line has no step yet. `shown`: it has one, and gets another if it does more.
   * `over`: whatever runs next is a new step, even on this line.
   */
  state: 'due' | 'shown' | 'over';
  /** The line of the `return` statement, if one has run. */
  returnLine: number | undefined;
  hasThrown: boolean;
  result: unknown;
}

export interface Tracer {
  readonly probes: Probes;
  print(text: string): void;
  /** Writes to standard error. */
  printError(text: string): void;
  /** Ends the run normally, from any depth. */
  exit(): never;
  /** Ends the run with an exception that nothing caught. */
  abort(error: unknown): never;
}

const NO_VARIABLES: Layout = { names: [], hoisted: [], isConstant: true };
const NO_EFFECTS = '0,0,0';
const { stringify } = JSON;

function newFrame(caller: Frame | undefined, watch: Watch, line: number): Frame {
  return {
    caller,
    watch,
    line,
    state: 'over',
    returnLine: undefined,
    hasThrown: false,
    result: undefined,
  };
}

/** Turns what the probes say into events. They are written as JSON by hand, which is faster. */
export function createTracer(journal: Journal, settings: Settings): Tracer {
  const { layouts, maxDepth } = settings;
  const functions = settings.functions.map((info) => ({
    ...info,
    opening: `["call",${info.line},${stringify(info.name)},{`,
    keys: info.parameters.names.map((name, index) => `${index > 0 ? ',' : ''}"${name}":`),
  }));
  const shower = new Shower(settings.maxValueLength);
  const globals = new Watch(shower, NO_VARIABLES, () => []);
  let frame = newFrame(undefined, globals, 1);
  const quietLines: string[] = [];
  let depth = 0;
  let output = '';
  let outputRoom = settings.maxOutput;
  journal.add(stringify(['call', 1, settings.topLevel, {}]));

  function takeEffects(): string {
    const { watch } = frame;
    const local = watch.isSettled || watch === globals ? '0' : watch.changes();
    const global = globals.isSettled ? '0' : globals.changes();
    if (output === '' && local === '0' && global === '0') return NO_EFFECTS;
    const printed = output === '' ? '0' : stringify(output);
    output = '';
    return `${printed},${local},${global}`;
  }

  function showLine(): void {
    const effects = takeEffects();
    if (effects !== NO_EFFECTS) journal.add(`["line",${frame.line},${effects}]`);
    else if (frame.state === 'due') {
      journal.add((quietLines[frame.line] ??= `["line",${frame.line},${effects}]`));
    }
    frame.state = 'shown';
  }

  function line(next: number): void {
    if (frame.state !== 'over') {
      if (next === frame.line) return;
      showLine();
    }
    frame.line = next;
    frame.state = 'due';
  }

  function leave(): void {
    const { hasThrown, result, returnLine, caller } = frame;
    if (hasThrown) {
      journal.add(`["throw",${frame.line},${takeEffects()},${stringify(shower.thrown(result))}]`);
    } else {
      let effects = NO_EFFECTS;
      if (returnLine === frame.line) effects = takeEffects();
      else showLine();
      const json = result === undefined ? 'null' : shower.json(result);
      journal.add(`["return",${returnLine ?? frame.line},${effects},${json}]`);
    }
    if (caller) frame = caller;
    depth--;
  }

  function fail(error: unknown): void {
    journal.haltIfOutOfMemory();
    if (error instanceof Error && shower.thrown(error) === 'InternalError: stack overflow') {
      journal.end('depth-limit');
    }
    frame.hasThrown = true;
    frame.result = error;
  }

  const probes: Probes = {
    line,
    leave,
    fail,
    enter(index, read) {
      const info = functions[index];
      if (shower.isBusy || !info) throw new TypeError('Showing a value must not run the program');
      showLine();
      if (depth >= maxDepth) journal.end('depth-limit');
      const watch = new Watch(shower, info.parameters, read);
      journal.add(info.opening + watch.start(info.keys) + '}]');
      frame = newFrame(frame, watch, info.line);
      depth++;
    },
    scope(index, read) {
      frame.watch.follow(layouts[index] ?? NO_VARIABLES, read);
    },
    via(next, value) {
      line(next);
      return value;
    },
    lap() {
      showLine();
      frame.state = 'over';
    },
    result(returnLine, value) {
      frame.returnLine = returnLine;
      frame.result = value;
      return value;
    },
  };

  return {
    probes,
    print(text) {
      outputRoom -= text.length;
      output += outputRoom < 0 ? text.slice(0, outputRoom) : text;
      if (outputRoom >= 0) return;
      showLine();
      journal.end('output-limit');
    },
    printError(text) {
      journal.add(stringify(['stderr', text]));
    },
    exit() {
      while (depth >= 0) leave();
      return journal.end('finished');
    },
    abort(error) {
      fail(error);
      leave();
      return journal.end('exception', shower.thrown(error));
    },
  };
}
