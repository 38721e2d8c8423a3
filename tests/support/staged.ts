import { referenceOf } from '../../src/engines/reference';
import { runningFrame, seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { entryVariables } from '../../src/trace/text';
import { globalsAt } from '../../src/trace/variables';
import { recordsOf } from '../../src/trace/walk';

export const callsIn = (trace, name: string) =>
  recordsOf(trace.root)
    .filter((call) => call.name === name)
    .sort((one, other) => one.entered - other.entered);

/** What a call starts with. Objects are numbered as they are met, so what is shared shows too. */
export function startOf(trace, call, globalNames: string[]) {
  const position = seek(trace, BigInt(call.entered));
  const { stack, globals, objects } = stateAt(trace, position);
  const numbers = new Map();
  const renumber = (key, value) => {
    if (key !== 'ref') return value;
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return numbers.get(value);
  };
  const names = Object.keys(entryVariables(runningFrame(position).call));
  const lines = [
    JSON.stringify(
      names.map((name) => stack.at(-1).locals[name]),
      renumber,
    ),
    JSON.stringify(
      globalNames.map((name) => globals[name]),
      renumber,
    ),
  ];
  for (const id of numbers.keys()) lines.push(JSON.stringify(objects[id], renumber));
  return lines;
}

/** Makes a call of a run again, with the program as its own reference. */
export async function restaged(trace, record, call, globalNames: string[] = []) {
  const globals = globalsAt(trace, call.entered)
    .filter(({ name }) => globalNames.includes(name))
    .map(({ name, value }) => [name, value]);
  const again = await referenceOf(trace, record).run({
    call,
    globals: Object.fromEntries(globals),
  });
  const made = again?.root.body.findLast((item) => item.name === call.name);
  return made && { trace: again, call: made, start: startOf(again, made, globalNames) };
}

/** The parameters whose objects no one held before the call. */
export const newbornOf = (call) =>
  Object.keys(call.args).filter((name) => call.args[name].born === call.entered);
