import { UNSET, type Encoded, type Shape } from '../../../trace/encoded';
import type { HeapEvent } from '../../engine';
import { isObjectType, type ArrayType, type ObjectType, type Type } from '../ir/type';
import type { Reach } from '../source/reach';
import { Blocks, type Block, type Typed } from './blocks';
import type { Extent } from './extent';
import type { Foresight } from './foresight';
import { LinkedMirror } from './linked-mirror';
import { UNSET_WORD, type Memory } from './memory';
import type { Mirror } from './mirror';
import { Pointers } from './pointers';
import type { Range } from './range-index';
import { ArrayMirror, VectorMirror } from './row-mirrors';
import { scalarAt } from './scalars';
import { CELL } from './shapes';
import { CellMirror, PointeeMirror, RecordMirror } from './simple-mirrors';
import { Strings } from './strings';
import type { Watchers } from './watchers';

export interface Surroundings {
  readonly memory: Memory;
  readonly watchers: Watchers;
  readonly foresight: Foresight;
  /** Of the fields that are pointers, by their names. */
  readonly reaches: ReadonlyMap<string, Reach>;
  readonly heapStart: number;
  claim(value: Typed): Block;
  note(event: HeapEvent): void;
}

/** Turns the program's memory into the trace's values, and its writes into the trace's. */
export class Heap {
  readonly memory: Memory;
  readonly watchers: Watchers;
  readonly foresight: Foresight;
  readonly reaches: Surroundings['reaches'];
  readonly note: Surroundings['note'];
  readonly blocks = new Blocks();
  readonly strings = new Strings(this);
  readonly pointers: Pointers;
  /** The mirrors that must be read before the next step. */
  due: Mirror[] = [];
  /** Whether an object has changed since this was last cleared. */
  hasChanged = false;
  readonly #mirrors = new Map<number, Mirror[]>();
  readonly #shapes = new Map<string, number>();
  #ids = 0;

  constructor(given: Surroundings) {
    ({ memory: this.memory, watchers: this.watchers, foresight: this.foresight } = given);
    ({ reaches: this.reaches, note: this.note } = given);
    this.pointers = new Pointers(this, given.heapStart, given.claim);
  }

  valueAt(type: Type, address: number, reach?: Reach): Encoded {
    const { memory } = this;
    if (!memory.has(address, type.size)) return UNSET;
    switch (type.kind) {
      case 'scalar':
        return scalarAt(memory, type, address);
      case 'pointer':
        return this.pointers.valueOf(type, memory.word(address), reach);
      case 'text':
        return this.strings.at(type, address);
      case 'opaque':
        return { text: `<${type.name}>` };
      default:
        return this.#isBuilt(type, address) ? this.objectAt(type, address).reference : UNSET;
    }
  }

  /** What a name is bound to if another frame may change it: its object, or else a cell. */
  sharedAt(type: Type, address: number, reach?: Reach): Encoded {
    if (isObjectType(type) || type.kind === 'opaque') return this.valueAt(type, address);
    return this.#mirror(CellMirror, type, address, () => new CellMirror(this, type, address, reach))
      .reference;
  }

  pointeeAt(type: Type, address: number): Mirror {
    return this.#mirror(PointeeMirror, type, address, () => new PointeeMirror(this, type, address));
  }

  arrayAt(type: ArrayType, address: number, table?: Extent): ArrayMirror {
    return this.#mirror(
      ArrayMirror,
      type,
      address,
      () => new ArrayMirror(this, type, address, table),
    );
  }

  objectAt(type: ObjectType, address: number): Mirror {
    switch (type.kind) {
      case 'array':
        return this.arrayAt(type, address);
      case 'record':
        return this.#mirror(
          RecordMirror,
          type,
          address,
          () => new RecordMirror(this, type, address),
        );
      case 'vector':
        return this.#mirror(
          VectorMirror,
          type,
          address,
          () => new VectorMirror(this, type, address),
        );
      default:
        return this.#mirror(
          LinkedMirror,
          type,
          address,
          () => new LinkedMirror(this, type, address),
        );
    }
  }

  /** The objects that begin at an address. */
  mirrorsAt(address: number): readonly Mirror[] {
    return this.#mirrors.get(address) ?? [];
  }

  /** Reports every change since the last time. */
  settle(): void {
    // The list grows as it is walked, so a chain of any length needs no recursion.
    for (const mirror of this.due) mirror.settle();
    if (this.due.length > 0) this.due = [];
    if (this.blocks.recent.length > 0) this.blocks.recent.length = 0;
  }

  /** Takes the value of what lies in a range. */
  unset(range: Range): void {
    this.memory.unset(range);
    this.watchers.touched(range.from, range.to);
  }

  /** Stops following what lies in a range. */
  release(range: Range): void {
    for (const watcher of this.watchers.within(range)) watcher.release();
  }

  nextId(): number {
    return this.#ids++;
  }

  announce(id: number, shape: Shape, slots: Encoded[]): void {
    const key = shape === CELL ? '' : `${shape.type} ${shape.open} ${shape.capacity} ${shape.rest}`;
    if (!this.#shapes.has(key)) {
      this.#shapes.set(key, this.#shapes.size);
      this.note(['shape', shape]);
    }
    this.note(['new', id, this.#shapes.get(key) as number, slots]);
  }

  write(id: number, start: number, removed: number, slots: Encoded[]): void {
    this.hasChanged = true;
    this.note(['write', id, start, removed, slots]);
  }

  forget(mirror: Mirror): void {
    const others = this.mirrorsAt(mirror.address).filter((each) => each !== mirror);
    if (others.length > 0) this.#mirrors.set(mirror.address, others);
    else this.#mirrors.delete(mirror.address);
  }

  /** A container has no value until its constructor has run. */
  #isBuilt(type: ObjectType, address: number): boolean {
    if (type.kind === 'array' || type.kind === 'record') return true;
    return this.memory.word(address + (type.kind === 'linked' ? type.countAt : 0)) !== UNSET_WORD;
  }

  #mirror<Kind extends Mirror>(
    kind: abstract new (...given: never[]) => Kind,
    { name }: Type,
    address: number,
    make: () => Kind,
  ): Kind {
    const known = this.mirrorsAt(address).find(
      (each) => each.constructor === kind && each.type.name === name,
    );
    if (known) return known as Kind;
    const mirror = make();
    this.#mirrors.set(address, [...this.mirrorsAt(address), mirror]);
    return mirror;
  }
}
