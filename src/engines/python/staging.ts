import type { HeapObject } from '../../trace/heap-object';
import { entryVariables } from '../../trace/text';
import { isObject, Literal, type Value } from '../../trace/values';
import { checked, textOf, unwritable, type Stage, type StageWriter } from '../stage';

/** The tracer shows no variable with a name like the first. The second shows it the values once they are built. */
const [HIDDEN, STAGED] = ['__staged__', '_staged'];

/**
 * Builds the objects of a `plan`, and leaves its values in `staged`. It has names of its own, and the
 * tracer does not follow it. No constructor runs, and fields are set before anything is hashed.
 */
const BUILDER = `
from collections import Counter, OrderedDict, defaultdict, deque
from json import loads
from math import inf, nan
from types import SimpleNamespace
shells, frozen, fields, contents, values = loads(plan)
made = {shell: compile(shell, '', 'eval') for shell in set(shells)}
objects = [eval(made[shell]) for shell in shells]
def read(slot):
    if type(slot) is not list: return slot
    return objects[slot[0]] if type(slot[0]) is int else eval(slot[0])
for at, slots in frozen:
    kind = objects[at]
    objects[at] = (tuple if issubclass(kind, tuple) else frozenset).__new__(kind, map(read, slots))
for at, name, slot in fields: object.__setattr__(objects[at], name, read(slot))
for at, slots in contents:
    whole, items = objects[at], map(read, slots)
    if isinstance(whole, dict):
        for key, value in zip(items, items): whole[key] = value
    else: (whole.update if isinstance(whole, set) else whole.extend)(items)
staged += map(read, values)`;

const LIBRARY_TYPE =
  /^(list|dict|set|tuple|frozenset|bytearray|Counter|OrderedDict|deque|SimpleNamespace)$/;
const NUMBER = /^(None|True|False|-?(inf|nan)|\(?[-+\d.ej]+\)?|range\([-\d, ]+\))$/;
const BYTES = /^b'([^'\\\n]|\\.)*'$/;
const FRACTION = /^(Fraction|Decimal)\('?[-+\d., E]+'?\)$/;
/** A function, a class or a member of an enumeration. */
const DEFINITION = /^<function (.+)>$|^<class '(.+)'>$|^(.+\..+)$/;

/** A list holds an object's number, or the expression of a constant. */
type Slot = number | string | [number | string];

const isFrozen = ({ shape }: HeapObject): boolean =>
  shape.kind === 'list' && (shape.open.endsWith('(') || shape.type === 'frozenset');

const isHashed = ({ shape }: HeapObject): boolean => shape.kind === 'map' || !!shape.unordered;

function constantText({ text, isDescription }: Literal): string {
  if (isDescription) return unwritable();
  if (NUMBER.test(text) || BYTES.test(text)) return text;
  const module = text.startsWith('F') ? 'fractions' : 'decimal';
  return `__import__('${module}').${checked(text, FRACTION)}`;
}

/** The trace does not hold what a `defaultdict` makes, so the code must leave no doubt of it. */
function onlyFactoryIn(code: string): string {
  const uses = code.matchAll(/\bdefaultdict\((?:(list|set|dict|int|float|str|bool)\))?/g);
  const [factory, ...others] = new Set([...uses].map((use) => use[1]));
  return factory && others.length === 0 ? factory : unwritable();
}

/** Each comes after those that it holds. */
function frozenInOrder(stage: Stage): HeapObject[] {
  const [opened, ordered] = [new Set<HeapObject>(), new Set<HeapObject>()];
  const waiting = stage.objects.filter(isFrozen);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (opened.has(next)) ordered.add(next);
    else {
      opened.add(next);
      waiting.push(next);
      for (const slot of stage.slotsOf(next))
        if (isObject(slot) && isFrozen(slot)) waiting.push(slot);
    }
  }
  return [...ordered];
}

/** The statement that runs the builder. */
function buildingOf(stage: Stage, values: readonly Value[], code: string): string {
  /** What it needs of the program's definitions. */
  const given: string[] = [];

  function definition(name: string): string {
    if (!given.includes(checked(name))) given.push(name);
    return `given[${given.indexOf(name)}]`;
  }

  /** The object while it holds nothing. One that cannot change is only its class as yet. */
  function shellOf(object: HeapObject): string {
    const { kind, type, open } = object.shape;
    if (kind === 'opaque') return definition(DEFINITION.exec(open)?.slice(1).find(Boolean) ?? '');
    if (type === 'defaultdict') return `defaultdict(${onlyFactoryIn(code)})`;
    // Nor does the trace hold a deque's limit.
    if (type === 'deque' && /\bmaxlen\b/.test(code)) return unwritable();
    const made = LIBRARY_TYPE.test(type) ? type : definition(type);
    return isFrozen(object) ? made : `${made}.__new__(${made})`;
  }

  function slotOf(value: Value): Slot {
    if (isObject(value)) return [stage.numberOf(value)];
    if (value instanceof Literal) return [constantText(value)];
    return typeof value === 'number' ? value : textOf(value);
  }

  const contentsOf = (object: HeapObject): [number, Slot[]] => [
    stage.numberOf(object),
    stage.slotsOf(object).map(slotOf),
  ];

  stage.gather(values);
  const { objects } = stage;
  const containers = objects
    .filter((object) => ['list', 'map'].includes(object.shape.kind) && !isFrozen(object))
    .sort((one, other) => Number(isHashed(one)) - Number(isHashed(other)));
  const plan = JSON.stringify([
    objects.map(shellOf),
    frozenInOrder(stage).map(contentsOf),
    objects.flatMap((object, at) =>
      stage.fieldsOf(object).map(([name, value]) => [at, name, slotOf(value)]),
    ),
    containers.map(contentsOf),
    values.map(slotOf),
  ]);
  const names = `'plan': ${JSON.stringify(plan)}, 'given': [${given}], 'staged': ${HIDDEN}`;
  return `exec(${JSON.stringify(BUILDER)}, {${names}})`;
}

/** A method is called through its class, so that no other can take its place. */
function functionText(name: string): string {
  return checked(name).replace(/([^.]+)\.(__[^.]*)(?<!__)$/, '$1._$1$2');
}

export const writeStage: StageWriter = (stage, { source: { code } }) => {
  const { name, args } = stage.call;
  const { self } = entryVariables(stage.call);
  const values: Value[] = [];
  const staged = (value: Value): string => `${STAGED}[${values.push(value) - 1}]`;
  const stores = Object.entries(stage.globals).map(
    ([global, value]) => `${checked(global)} = ${staged(value)}`,
  );
  const given = Object.entries(self === undefined ? args : { self, ...args }).map(
    ([parameter, value]) => {
      const way = stage.passingOf(parameter);
      if (way === 'named') return `${checked(parameter)}=${staged(value)}`;
      const stars = isObject(value) && way ? '*'.repeat(value.width) : '';
      return stars + staged(value);
    },
  );
  // A class method is bound already, and its class is among the arguments.
  const callee = `getattr(${functionText(name)}, '__func__', ${functionText(name)})`;
  return {
    code: [
      code,
      `${HIDDEN} = []`,
      buildingOf(stage, values, code),
      `${STAGED} = ${HIDDEN}`,
      ...stores,
    ].join('\n'),
    call: `${callee}(${given.join(', ')})`,
  };
};
