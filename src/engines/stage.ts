import type { Request } from '../analysis/wrong-call/request';
import type { HeapObject } from '../trace/heap-object';
import { itemAt } from '../trace/lists';
import type { Call, Trace, Variables } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { isObject, Text, type Value } from '../trace/values';

/** In slots: ten times a linked list of 10,000. A program with more takes too long to compile. */
const MAX_STAGED = 400_000;
const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*((\.|::)[\p{ID_Start}_$][\p{ID_Continue}$]*)*$/u;

/** A value has no text in the language, or the trace does not hold all of it. */
export class Unwritable extends Error {}

export function unwritable(): never {
  throw new Unwritable();
}

/** A trace may come from a file, so none of its text becomes code unless it has the expected form. */
export const checked = (text: string, form = NAME): string =>
  form.test(text) ? text : unwritable();

export const textOf = (value: Value): string =>
  value instanceof Text ? value.start() : unwritable();

/** Writes the reference so that it ends with the stage's call. It may throw `Unwritable`. */
export type StageWriter = (
  stage: Stage,
  reference: Trace<ProgramSource>,
) => { code: string; call: string };

/** A request's values as the call found them, and the objects that a writer has met among them. */
export class Stage {
  readonly call: Call;
  readonly globals: Variables;
  readonly step: number;
  /** It grows while it is walked, so a chain of any length needs no recursion. */
  readonly objects: HeapObject[] = [];
  readonly #numbers = new Map<HeapObject, number>();
  #size = 0;

  constructor({ call, globals }: Request) {
    this.call = call;
    this.globals = globals;
    this.step = call.entered ?? 0;
  }

  has(object: HeapObject): boolean {
    return this.#numbers.has(object);
  }

  /** Its place in `objects`, which it joins if it is new. */
  numberOf(object: HeapObject): number {
    const known = this.#numbers.get(object);
    if (known !== undefined) return known;
    this.#size += 1 + object.sizeAt(this.step) * object.width;
    if (this.#size > MAX_STAGED) unwritable();
    this.#numbers.set(object, this.objects.length);
    return this.objects.push(object) - 1;
  }

  /** Numbers all that the values reach. */
  gather(values: readonly Value[]): void {
    const meet = (value: Value): unknown => isObject(value) && this.numberOf(value);
    values.forEach(meet);
    for (const object of this.objects) {
      this.slotsOf(object).forEach(meet);
      for (const [, value] of this.fieldsOf(object)) meet(value);
    }
  }

  slotsOf(object: HeapObject): Value[] {
    return object.slotsAt(this.step);
  }

  entriesOf(object: HeapObject): [key: Value, value: Value][] {
    const slots = this.slotsOf(object);
    return Array.from({ length: slots.length / 2 }, (_, at) => [
      itemAt(slots, 2 * at),
      itemAt(slots, 2 * at + 1),
    ]);
  }

  /** A record's, or those that a container has besides its items. */
  fieldsOf(object: HeapObject): [name: string, value: Value][] {
    const record = object.shape.kind === 'record' ? object : object.annexAt(this.step);
    return record ? this.entriesOf(record).map(([name, value]) => [textOf(name), value]) : [];
  }

  passingOf(parameter: string): 'named' | 'spread' | undefined {
    const { passing } = this.call;
    return passing && Object.hasOwn(passing, parameter) ? passing[parameter] : undefined;
  }
}
