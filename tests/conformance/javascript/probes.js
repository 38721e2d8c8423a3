// Loaded before a rewritten program. Each probe writes a full snapshot.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Interface } from 'node:readline';
import { isData, isOwn, libraries, privateFields, propertiesOf, Snapshot } from './snapshot.js';

const require = createRequire(import.meta.url);
for (const name of ['fs', 'readline', 'path', 'util']) libraries.add(require(name));

/** The top level first. */
const frames = [];
const moments = [];
const knownGlobals = new Set([...Object.keys(globalThis), '$w']);
let output = '';
process.stdout.write = (text) => Boolean((output += text));

function mayBeLeftOut(role, value) {
  if (role === 'parameter') return false;
  if (role === 'this') return !isData(value);
  if (role === 'unused' || role === 'ending') return true;
  if (role === 'hoisted' && value === undefined) return true;
  return typeof value === 'function' || libraries.has(value) || value instanceof Interface;
}

function read(variables) {
  return variables.flatMap(([name, role, get]) => {
    try {
      const value = get();
      return [[mayBeLeftOut(role, value) ? `?${name}` : name, value]];
    } catch {
      // It is not initialised yet.
      return [];
    }
  });
}

function globals() {
  const undeclared = Object.keys(globalThis)
    .filter((name) => !knownGlobals.has(name))
    .map((name) => [name, 'variable', () => globalThis[name]]);
  const variables = read([...undeclared, ...frames[0].variables]);
  const dotted = variables
    .filter(([, value]) => isOwn(value))
    .flatMap(([owner, value]) =>
      propertiesOf(value).map(([name, item]) => [
        `${owner.slice(1)}.${name}`,
        'variable',
        () => item,
      ]),
    );
  return [...variables, ...read(dotted)];
}

function moment(kind) {
  const snapshot = new Snapshot();
  moments.push(
    JSON.stringify({
      kind,
      lines: frames.at(-1).lines,
      output,
      stack: frames.slice(1).map(({ variables }) => snapshot.variables(read(variables))),
      globals: snapshot.variables(globals()),
      objects: snapshot.objects(),
    }),
  );
  output = '';
}

function push(frame) {
  if (frames.length > 0) moment('line');
  frames.push(frame);
  moment('call');
  return frame;
}

function pop() {
  moment('line');
  moment('return');
  frames.pop();
}

/** An iterable that does what another does, but has `around` make each call of its iterator. */
function wrap(iterable, around) {
  const iterator = iterable[Symbol.iterator]();
  const methods = ['next', 'throw', 'return']
    .filter((name) => iterator[name])
    .map((name) => [name, (value) => around(() => iterator[name](value), name)]);
  return { [Symbol.iterator]: () => Object.fromEntries(methods) };
}

globalThis.$w = {
  enter: (variables) => push({ variables, lines: [0, 0] }),
  leave: pop,
  hidden: (name, reader) => privateFields.push([name, reader]),

  at(frame, first, last, variables) {
    // Declarations are no lines, so what they do before the first line belongs to it.
    if (frame.lines[0] > 0) moment('line');
    Object.assign(frame, { variables, lines: [first, last] });
  },

  /** The head of a `for…of` runs again after each turn, whose variables are then on their way out. */
  turns(frame, line, iterable) {
    const outside = new Set(frame.variables.map(([name]) => name));
    let hasBegun = false;
    return wrap(iterable, (call, method) => {
      if (hasBegun && method === 'next') {
        const variables = frame.variables.map(([name, role, get]) => [
          name,
          outside.has(name) ? role : 'ending',
          get,
        ]);
        this.at(frame, line, line, variables);
      }
      hasBegun = true;
      return call();
    });
  },

  *keys(object) {
    for (const key in object) yield key;
  },

  *yield(frame, value) {
    pop();
    try {
      return yield value;
    } finally {
      push(frame);
    }
  },

  delegate: (frame, iterable) =>
    wrap(iterable, (call) => {
      if (frames.at(-1) !== frame) push(frame);
      const result = call();
      if (!result.done) pop();
      return result;
    }),
};

process.on('exit', () => {
  while (frames.length > 0) pop();
  writeFileSync('moments.jsonl', moments.join('\n'));
});
