// Whether a mutant's call is truly right. Nothing here is shared with the search or with the staging of calls.
import { execFileSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { modelOf } from './models';
import type { Mutant } from './mutate';
import { argumentsOf, globalsOf, lastStepOf, outputOf, readerAt, textOf } from './plain';

/** The original itself may fail on what the call was given. */
type Truth = 'right' | 'wrong' | 'undefined';

/** In milliseconds. Only an endless original takes so long. */
const PATIENCE = 20_000;

function startOf(trace, call) {
  const { read, made } = readerAt(call.entered);
  const [args, globals] = [argumentsOf(call, read), globalsOf(trace, call.entered, read)];
  // A call reads the memo as it is, but is not wrong for leaving more or less in it.
  const watched = new Map([...made].filter(([, plain]) => plain !== globals.memo));
  return { args, globals, made, watched };
}

function inPython({ original, code }: Mutant, trace, calls): Truth[] {
  const tasks = calls.map((call) => {
    const { args, globals, made } = startOf(trace, call);
    const objects = [...made.values()];
    const slot = (value) => (objects.includes(value) ? { at: objects.indexOf(value) } : value);
    const entries = (object) =>
      Object.entries(object).flatMap(([key, value]) =>
        key === '$type' ? [] : [[key, slot(value)]],
      );
    return {
      name: call.name,
      args: args.map(slot),
      globals: entries(globals),
      objects: objects.map((object) => [object.$type ?? 'list', entries(object)]),
    };
  });
  const input = JSON.stringify({ original, code, calls: tasks });
  return JSON.parse(
    execFileSync('python3', ['tests/mutants/oracle.py'], { input, encoding: 'utf8' }),
  );
}

/** What some functions make of a call's data. Nothing, if they fail. */
function expectedOf(functions: string, trace, call): unknown[] | undefined {
  const { args, globals, watched } = startOf(trace, call);
  let output = '';
  const console = { log: (...parts) => (output += `${parts.join(' ')}\n`) };
  const callee = call.name.replace(/(.*)\.constructor$/, 'new $1');
  try {
    const context = { ...globals, console, $args: args };
    const result = runInNewContext(`${functions}\n${callee}(...$args)`, context, {
      timeout: PATIENCE,
    });
    return [callee === call.name ? result : undefined, output, [...watched.values()], args];
  } catch {
    return undefined;
  }
}

function inNode(functions: string, trace, call, takesCopies: boolean): Truth {
  const expected = expectedOf(functions, trace, call);
  if (expected === undefined) return 'undefined';
  const { read } = readerAt(lastStepOf(call));
  const objects = [...startOf(trace, call).watched.keys()].map(read);
  const made = [read(call.result), outputOf(call), objects, argumentsOf(call, read)];
  const seen = (parts) => textOf(takesCopies ? parts.slice(0, 2) : parts);
  return seen(made) === seen(expected) ? 'right' : 'wrong';
}

export function truthOf(mutant: Mutant, trace, calls): Truth[] {
  if (mutant.language === 'python') return inPython(mutant, trace, calls);
  const functions =
    mutant.language === 'cpp'
      ? modelOf(mutant.example)
      : mutant.original.match(/^(function|class) [^]*?^\}/gm).join('\n');
  // Its vectors are passed by value, and `return items` moves out of one.
  const takesCopies = mutant.language === 'cpp' && mutant.example === 'merge-sort';
  return calls.map((call) => inNode(functions, trace, call, takesCopies));
}
