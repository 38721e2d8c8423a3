import type { HeapObject } from '../../trace/heap-object';
import { entryVariables } from '../../trace/text';
import { isObject, Literal, type Value } from '../../trace/values';
import { checked, textOf, unwritable, type Stage, type StageWriter } from '../stage';

const STAGED = '$staged';
const CONSTANT = /^(null|undefined|true|false|NaN|-?Infinity|-0|-?\d+n)$/;
const HOLE = '<empty>';
const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/;
const DEFINITION = /^\[(?:Function:|class) ([^ ]+).*\]$/;

const isRow = ({ shape }: HeapObject): boolean => shape.kind === 'list' && !shape.unordered;

function valueText(stage: Stage, value: Value): string {
  if (isObject(value)) return `${STAGED}[${stage.numberOf(value)}]`;
  if (value instanceof Literal) return value.text === HOLE ? '' : checked(value.text, CONSTANT);
  return typeof value === 'number' ? String(value) : JSON.stringify(textOf(value));
}

/** The object while it holds nothing. No constructor of the program's runs. */
function shellOf(stage: Stage, object: HeapObject): string {
  const { kind, type, open } = object.shape;
  if (kind === 'opaque') return checked(DEFINITION.exec(open)?.[1] ?? '');
  if (kind === 'record')
    return `{ __proto__: ${open.startsWith('[') ? null : `${checked(type)}.prototype`} }`;
  if (TYPED_ARRAY.test(type)) return `new ${type}(${object.sizeAt(stage.step)})`;
  if (type === 'Array' || type === 'Arguments') return '[]';
  const base = kind === 'map' ? 'Map' : isRow(object) ? 'Array' : 'Set';
  return `Reflect.construct(${base}, [], ${checked(type)})`;
}

function emptying(name: string, object: HeapObject): string {
  if (object.shape.kind === 'map' || object.shape.unordered) return `${name}.clear();`;
  return `for (const $key in ${name}) Reflect.deleteProperty(${name}, $key);`;
}

/** A constant cannot be given another object, so its own takes the place of the new one. */
function storeOf(stage: Stage, name: string, value: Value): string {
  const text = valueText(stage, value);
  const otherwise = isObject(value) ? `${text} = ${name}; ${emptying(name, value)}` : '';
  return `try { ${checked(name)} = ${text}; } catch { ${otherwise} }`;
}

function fillingOf(stage: Stage, object: HeapObject): string {
  const text = (value: Value): string => valueText(stage, value);
  const name = text(object);
  const fields = stage
    .fieldsOf(object)
    // Only its class can give an object a private field.
    .map(
      ([key, value]) =>
        `[${key.startsWith('#') ? unwritable() : JSON.stringify(key)}]: ${text(value)}`,
    );
  const named = fields.length > 0 ? `Object.assign(${name}, {${fields}});` : '';
  if (object.shape.kind === 'map') {
    const entries = stage.entriesOf(object).map((entry) => `[${entry.map(text)}]`);
    return `for (const $entry of [${entries}]) ${name}.set(...$entry); ${named}`;
  }
  if (object.shape.kind !== 'list') return named;
  const items = stage.slotsOf(object).map(text);
  if (!isRow(object)) return `for (const $item of [${items}]) ${name}.add($item); ${named}`;
  return `Reflect.set(${name}, 'length', ${items.length}); Object.assign(${name}, [${items}]); ${named}`;
}

function callOf(stage: Stage): string {
  const { name, args } = stage.call;
  const given = Object.entries(args).map(([parameter, value]) => {
    const way = stage.passingOf(parameter);
    // The trace holds the parts of such an argument, and not the pattern that took it apart.
    if (way === 'named') return unwritable();
    return (way ? '...' : '') + valueText(stage, value);
  });
  const [, owner, method] = /^(.+)\.([^.]+)$/.exec(checked(name)) ?? [];
  if (method === 'constructor') return `new ${owner}(${given})`;
  const receiver = entryVariables(stage.call).this;
  if (receiver === undefined) return `${name}(${given})`;
  // A method is called through its class, so that no other can take its place.
  const callee = owner ? `(${owner}.prototype ?? ${owner}).${method}` : name;
  return `${callee}.call(${[valueText(stage, receiver), ...given]})`;
}

export const writeStage: StageWriter = (stage, { source }) => {
  const call = callOf(stage);
  const stores = Object.entries(stage.globals).map((global) => storeOf(stage, ...global));
  stage.gather([]);
  const constants = new Set(Object.values(stage.globals));
  const fillings = stage.objects.map((object) =>
    // The reference's own may be frozen, and then it has never changed.
    constants.has(object)
      ? `try { ${fillingOf(stage, object)} } catch {}`
      : fillingOf(stage, object),
  );
  const shells = `;const ${STAGED} = [${stage.objects.map((object) => shellOf(stage, object))}];`;
  return { code: [source.code, shells, ...stores, ...fillings].join('\n'), call };
};
