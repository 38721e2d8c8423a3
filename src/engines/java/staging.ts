// The call is a block of statements. Collections have raw types, which fit any parameter.
import type { HeapObject } from '../../trace/heap-object';
import { quoted } from '../../trace/quoting';
import { entryVariables } from '../../trace/text';
import { isObject, Literal, Text, type Value } from '../../trace/values';
import { globalsAt } from '../../trace/variables';
import { checked, unwritable, type Stage, type StageWriter } from '../stage';

const CONSTANT = /^(-?[\d.]+(E-?\d+)?|[\w.]+)$/;
const ENDLESS = new Map([
  ['Infinity', '1.0 / 0'],
  ['-Infinity', '-1.0 / 0'],
  ['NaN', '0.0 / 0'],
]);
const TYPE = /^\p{ID_Continue}+(\[\])*$/u;
const ARRAY = /^([^[]+)\[\]((?:\[\])*)$/;
const SORTED = /^(Tree(Map|Set)|PriorityQueue)$/;
const MAKER = 'sun.reflect.ReflectionFactory.getReflectionFactory().newConstructorForSerialization';

const typeOf = ({ shape }: HeapObject): string => checked(shape.type, TYPE);

class Block {
  constructor(
    private readonly stage: Stage,
    private readonly code: string,
  ) {}

  text(value: Value): string {
    if (isObject(value)) return `$${this.stage.numberOf(value)}`;
    if (value instanceof Text) return quoted(value.start(), value.quote);
    if (value instanceof Literal && value.isDescription) return unwritable();
    const text = value instanceof Literal ? value.text : String(Number(value));
    const isLong = /^-?\d+$/.test(text) && Number(text) !== (Number(text) | 0);
    return ENDLESS.get(text) ?? checked(text, CONSTANT) + (isLong ? 'L' : '');
  }

  isFinal(global: string): boolean {
    return [...this.code.matchAll(/\bfinal\b[^;=(){}]*?([\w$]+)\s*[=;]/g)].some(
      ([, name]) => name === global,
    );
  }

  /** The object while it holds nothing. No constructor of the program's runs. */
  shellOf(object: HeapObject): string {
    const [type, size] = [typeOf(object), object.sizeAt(this.stage.step)];
    const [, item, deeper] = ARRAY.exec(type) ?? [];
    if (item) return `new ${item}[${size}]${deeper}`;
    if (new RegExp(String.raw`\bclass\s+${type}\b`).test(this.code))
      return `(${type}) ${MAKER}(${type}.class, Object.class.getConstructor()).newInstance()`;
    if (type === 'List') return 'new ArrayList().subList(0, 0)';
    // The trace does not hold a comparator.
    const isGivenOne = new RegExp(String.raw`\bnew\s+${type}\b[^(]*\((?!\))`).test(this.code);
    const isKnown = object.shape.kind !== 'opaque' && !(SORTED.test(type) && isGivenOne);
    return isKnown ? `new ${type}()` : unwritable();
  }

  fillingOf(object: HeapObject): string[] {
    const { stage } = this;
    const { kind, type } = object.shape;
    const [name, slots] = [this.text(object), stage.slotsOf(object)];
    const fields = stage
      .fieldsOf(object)
      .map(([field, value]) => `${name}.${checked(field)} = ${this.text(value)};`);
    if (kind === 'record' || kind === 'opaque') return fields;
    if (ARRAY.test(type)) {
      const items = `new ${type} {${slots.map((slot) => this.text(slot))}}`;
      return [`System.arraycopy(${items}, 0, ${name}, 0, ${slots.length});`];
    }
    const boxed = (value: Value): string => this.#boxed(value);
    if (type.startsWith('StringBu'))
      return [`${name}.setLength(0);`, `${name}.append(new char[] {${slots.map(boxed)}});`];
    const adding =
      kind === 'map'
        ? stage.entriesOf(object).map((entry) => `${name}.put(${entry.map(boxed)});`)
        : [`Collections.addAll(${name}, new Object[] {${slots.map(boxed)}});`];
    return [`${name}.clear();`, ...adding, ...fields];
  }

  /** A `Long` equals no `Integer`, and the trace does not tell them apart, so the code must. */
  #boxed(value: Value): string {
    const text = this.text(value);
    if (!/^-?\d+$/.test(text)) return text;
    const boxes = new Set(this.code.match(/\b(Integer|Long|Short|Byte)(?=\s*[,>])/g));
    if (boxes.size > 1 || boxes.has('Short') || boxes.has('Byte')) return unwritable();
    return boxes.has('Long') ? `${text}L` : text;
  }
}

export const writeStage: StageWriter = (stage, reference) => {
  const { source, root } = reference;
  const block = new Block(stage, source.code);
  const { name, args, receiver } = stage.call;
  const object = entryVariables(stage.call)[receiver ?? ''];
  const callee = checked(name).replace(
    /.*\./,
    object === undefined ? '' : `${block.text(object)}.`,
  );
  const call = `${callee}(${Object.values(args).map((value) => block.text(value))});`;

  // A final field cannot be given another object, so its own takes the place of the new one.
  const finals = new Map<HeapObject, string>();
  const stores = Object.entries(stage.globals).flatMap(([global, value]) => {
    const store = `${checked(global)} = ${block.text(value)};`;
    if (!block.isFinal(global)) return store;
    if (isObject(value)) finals.set(value, `(${typeOf(value)}) ${global}`);
    return [];
  });
  stage.gather([]);
  const shells = stage.objects.map(
    (each) => `${typeOf(each)} ${block.text(each)} = ${finals.get(each) ?? block.shellOf(each)};`,
  );
  // What is hashed is filled first.
  const fillings = stage.objects.toReversed().flatMap((each) => block.fillingOf(each));
  // `main` may prepare a field that the method relies on, as by filling a table with -1.
  const runsMain =
    !source.call &&
    /\bstatic\s+void\s+main\s*\(\s*String/.test(source.code) &&
    globalsAt(reference, Number(root.totals.steps)).length > 0;
  const statements = [...shells, ...fillings, ...stores, call];
  if (runsMain) statements.unshift('main(new String[0]);');
  // A switch parses as the expression that a call must be, and as a statement too.
  return { code: source.code, call: `switch (0) { default -> { ${statements.join(' ')} } }` };
};
