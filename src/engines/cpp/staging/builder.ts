import { UNSET } from '../../../trace/encoded';
import type { HeapObject } from '../../../trace/heap-object';
import { quoted } from '../../../trace/quoting';
import { isUnset } from '../../../trace/unset';
import { isObject, Literal, Text, type Value } from '../../../trace/values';
import { checked, unwritable, type Stage } from '../../stage';

const WORDS = new Map([
  ['true', '1'],
  ['false', '0'],
  ['NULL', '0'],
  ['inf', '__builtin_inf()'],
  ['-inf', '-__builtin_inf()'],
  ['nan', '__builtin_nan("")'],
]);
const CONSTANT = /^(-?\d+\.0|'\\x\w\w'|\w+)$/;
const ZERO = /^(0|0\.0|false|'\\0'|"")$/;
/** In objects. What lies deeper inside a set or a map is linked, and has no initialiser. */
const MAX_NESTING = 6;

/** In items, if it is an array. */
export function lengthOf({ shape }: HeapObject): number | undefined {
  const length = /^[^[]*\[(\d+)\][[\]\d]*$/.exec(shape.type)?.[1];
  return length === undefined ? undefined : Number(length);
}

function scalarText(value: Exclude<Value, HeapObject>): string {
  if (value instanceof Text) return quoted(value.start(), value.quote);
  if (!(value instanceof Literal)) return String(Number(value));
  const { text, isDescription } = value;
  if (isDescription) return unwritable();
  if (/^-?\d+$/.test(text)) return `${text}${text.startsWith('-') ? 'LL' : 'ULL'}`;
  return WORDS.get(text) ?? checked(text, CONSTANT);
}

/** What the items hold that follow an array's used part, if there are any. */
export function restOf(array: HeapObject, step: number): 'zero' | 'unset' | 'unknown' | undefined {
  let [row, isPartial] = [array, false];
  for (let next: Value | undefined = array; isObject(next) && lengthOf(next);) {
    row = next;
    isPartial ||= row.shape.capacity !== undefined;
    [next] = row.slotsAt(step, 0, 1);
  }
  if (!isPartial) return undefined;
  const { rest, type } = row.shape;
  if (rest === UNSET.text) return 'unset';
  // Pointers and objects have no text for it, and start as zeros.
  const isBlank = rest ? ZERO.test(rest) : /[*>]\[/.test(type) || isObject(row.slotsAt(step)[0]);
  return isBlank ? 'zero' : 'unknown';
}

/** Writes the statements that give places their values. See `helpers.ts` for what they call. */
export class Builder {
  readonly lines: string[] = [];
  #filled = 0;

  constructor(private readonly stage: Stage) {}

  /** A global keeps what the trace does not know of it. With `isOpen`, a pointer has its memory already. */
  put(place: string, value: Value, { isGlobal = false, isOpen = false } = {}): void {
    if (isOpen && isObject(value)) this.lines.push(`$auto ${this.#nameOf(value)} = ${place};`);
    else this.#put(place, value, isGlobal);
    for (let next; (next = this.stage.objects[this.#filled]); this.#filled++)
      this.#fill(next, isGlobal);
  }

  #nameOf(object: HeapObject): string {
    return `$${this.stage.numberOf(object)}`;
  }

  #put(place: string, value: Value, isGlobal: boolean): void {
    const { stage, lines } = this;
    if (!isObject(value)) {
      if (!isUnset(value)) lines.push(`$put(${place}, ${scalarText(value)});`);
      return;
    }
    if (stage.has(value)) return void lines.push(`$link(${place}, ${this.#nameOf(value)});`);
    const rest = restOf(value, stage.step);
    if (rest === 'unknown' && !isGlobal) unwritable();
    // Zeros are no empty set or map.
    const isBlank = rest === 'zero' && !(isGlobal && /set<|map<|list</.test(value.shape.type));
    const opened = `$open(${place}, ${lengthOf(value) ?? 1}, ${Number(isBlank)})`;
    lines.push(`$auto ${this.#nameOf(value)} = ${opened};`);
  }

  /** Its contents as initialisers, for they have no places of their own if they are keys. */
  #parts(object: HeapObject, depth = 0): string[] {
    const { stage } = this;
    const { kind } = object.shape;
    if (depth > MAX_NESTING) return unwritable();
    const text = (value: Value): string =>
      isObject(value) ? `{${this.#parts(value, depth + 1)}}` : scalarText(value);
    if (kind === 'record') return stage.fieldsOf(object).map(([, value]) => text(value));
    return kind === 'map'
      ? stage.entriesOf(object).map((entry) => `{${entry.map(text)}}`)
      : stage.slotsOf(object).map(text);
  }

  #fill(object: HeapObject, isGlobal: boolean): void {
    const { stage, lines } = this;
    const { kind, type, pointer } = object.shape;
    const [name, slots] = [this.#nameOf(object), stage.slotsOf(object)];
    const putEach = (placeOf: (at: number) => string): void =>
      slots.forEach((slot, at) => this.#put(placeOf(at), slot, isGlobal));

    if (kind === 'record') {
      for (const [field, value] of stage.fieldsOf(object))
        this.#put(`${name}->${checked(field)}`, value, isGlobal);
    } else if (pointer || lengthOf(object)) {
      if (slots.length === 0 || slots.some((slot) => typeof slot !== 'number'))
        return putEach((at) => `${name}[${at}]`);
      const copy = `__builtin_memcpy((void*)${name}, $items, sizeof $items)`;
      lines.push(`{ static __typeof__(*${name}) $items[] = {${slots}}; ${copy}; }`);
    } else if (/^(array|tuple|pair)</.test(type)) putEach((at) => `std::get<${at}>(*${name})`);
    else {
      // An adapter is nothing but its container.
      const whole = /^(stack|(priority_)?queue)</.test(type)
        ? `*(std::remove_cvref_t<decltype(*${name})>::container_type*)${name}`
        : `*${name}`;
      if (/^\w*(set|map)</.test(type) || !slots.some(isObject))
        return void lines.push(`$fill(${whole}, ${this.#parts(object)});`);
      lines.push(`$put(${whole}, ${slots.length});`);
      putEach((at) => `*std::next((${whole}).begin(), ${at})`);
    }
  }
}
