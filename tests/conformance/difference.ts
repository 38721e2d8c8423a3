import type { HeapObject, Moment, Value, Variables } from './witness';

/** What Impera shows at a step, in the terms of `at --json`. */
export interface Shown {
  stack: Variables[];
  globals: Variables;
  objects: Record<string, HeapObject>;
}

class Difference extends Error {}

const isRef = (value) => typeof value === 'object' && value !== null && 'ref' in value;
const isText = (value) => typeof value === 'object' && value !== null && 'text' in value;

/** A value's contents without ids, by which the items of a set are put in order. */
function outline(value: Value, objects, depth = 3): string {
  if (!isRef(value)) return JSON.stringify(value);
  const { items, entries, fields } = objects[value.ref];
  const slots = depth === 0 ? [] : (items ?? entries?.flat() ?? Object.values(fields ?? {}));
  return `(${slots.map((slot) => outline(slot, objects, depth - 1)).toSorted()})`;
}

const sortedBy = (items, key) => items.toSorted((one, other) => (key(one) < key(other) ? -1 : 1));

/** Walks both heaps together, and pairs their objects one to one. */
class Pairing {
  private readonly realOf = new Map();
  private readonly shownOf = new Map();
  private readonly pending: [path: string, shown: HeapObject, real: HeapObject][] = [];

  constructor(
    private readonly shown: Shown,
    private readonly real: Moment,
  ) {}

  run(): void {
    const { shown, real } = this;
    this.same('the number of frames', shown.stack.length, real.stack.length);
    this.variables('global ', shown.globals, real.globals);
    real.stack.forEach((frame, at) => this.variables(`frame ${at + 1}: `, shown.stack[at], frame));
    for (const pair of this.pending) this.object(...pair);
  }

  private same(path: string, shown: unknown, real: unknown): void {
    if (shown === real) return;
    const [ours, theirs] = [shown, real].map((value) => JSON.stringify(value) ?? 'absent');
    if (ours !== theirs) throw new Difference(`${path} is shown as ${ours}, but is ${theirs}`);
  }

  private variables(prefix: string, shown: Variables, real: Variables): void {
    for (const [name, value] of Object.entries(shown)) {
      const key = [`?${name}`, name].find((each) => Object.hasOwn(real, each));
      this.value(prefix + name, value, key && real[key]);
    }
    for (const name of Object.keys(real)) {
      if (name.startsWith('?') || Object.hasOwn(shown, name)) continue;
      throw new Difference(`${prefix}${name} is not shown`);
    }
  }

  private value(path: string, shown: Value, real: Value): void {
    if (real?.any) return;
    const object = isRef(real) && this.real.objects[real.ref];
    if (object?.kind === 'pointer') return this.pointer(path, shown, object.items);
    // What has nothing to look into may be only described.
    if (isText(shown) && object?.kind === 'opaque') return;
    if (!isRef(shown) || !object) return this.same(path, shown, object || real);
    const [realBefore, shownBefore] = [this.realOf.get(shown.ref), this.shownOf.get(real.ref)];
    if (realBefore?.ref === real.ref) return;
    if (realBefore) throw new Difference(`${path} is shown as ${realBefore.path}, but is another`);
    if (shownBefore) throw new Difference(`${path} is ${shownBefore}, but is shown as another`);
    this.realOf.set(shown.ref, { ref: real.ref, path });
    this.shownOf.set(real.ref, path);
    this.pending.push([path, this.shown.objects[shown.ref], object]);
  }

  /** A pointer may be shown as the object that it leads to, or as some of the items from there on. */
  private pointer(path: string, shown: Value, items: Value[]): void {
    const list = isRef(shown) && this.shown.objects[shown.ref];
    const first = isRef(items[0]) && this.real.objects[items[0].ref];
    const isOwn = list && first && list.kind === first.kind && !/[\]*]$/.test(list.type);
    if (items.length === 0) return this.same(path, shown, { text: '{}' });
    if (list?.kind !== 'list' || isOwn) return this.value(path, shown, items[0]);
    if (list.type.endsWith('*')) return this.values(`*${path}`, list.items, items.slice(0, 1));
    this.items(path, list, items);
  }

  /** Of an array with a capacity only the beginning is shown, and then the others must be all alike. */
  private items(path: string, shown: HeapObject, real: Value[]): void {
    if (!shown.capacity) return this.values(path, shown.items, real);
    this.same(`the capacity of ${path}`, shown.capacity, real.length);
    const others = real.slice(shown.items.length).map((item) => outline(item, this.real.objects));
    if (new Set(others).size > 1) throw new Difference(`${path} is shown without some used items`);
    this.values(path, shown.items, real.slice(0, shown.items.length));
  }

  private values(path: string, shown: Value[], real: Value[]): void {
    this.same(`the size of ${path}`, shown.length, real.length);
    real.forEach((item, index) => this.value(`${path}[${index}]`, shown[index], item));
  }

  private object(path: string, shown: HeapObject, real: HeapObject): void {
    this.same(`the kind of ${path}`, shown.kind, real.kind);
    if (real.kind === 'opaque') return;
    this.same(`the type of ${path}`, shown.type, real.type ?? shown.type);
    // JavaScript gives private fields no place among the others.
    const names = (fields = {}) => Object.keys(fields).filter((name) => !name.startsWith('#'));
    this.same(`the row of fields of ${path}`, names(shown.fields), names(real.fields));
    this.variables(`${path}.`, shown.fields ?? {}, real.fields);
    if (real.kind === 'record') return;
    if (real.kind === 'map') {
      const [ours, theirs] = [shown, real].map(({ entries }) =>
        (real.unordered ? sortedBy(entries, ([key]) => JSON.stringify(key)) : entries).flat(),
      );
      this.values(`${path}.entries.flat()`, ours, theirs);
    } else if (real.unordered) {
      const ours = sortedBy(shown.items, (item) => outline(item, this.shown.objects));
      const theirs = sortedBy(real.items, (item) => outline(item, this.real.objects));
      this.values(`sorted(${path})`, ours, theirs);
    } else {
      this.items(path, shown, real.items);
    }
  }
}

/** The first way in which two states differ, other than in the ids of their objects. */
export function difference(shown: Shown, real: Moment): string | undefined {
  try {
    return void new Pairing(shown, real).run();
  } catch (error) {
    if (error instanceof Difference) return error.message;
    throw error;
  }
}
