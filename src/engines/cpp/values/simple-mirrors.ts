import type { Encoded, Shape } from '../../../trace/encoded';
import type { RecordType, Type } from '../ir/type';
import type { Reach } from '../source/reach';
import type { Heap } from './heap';
import { Mirror } from './mirror';
import { CELL, listShape, pointerShape, recordShape } from './shapes';

/** A number, pointer or string that more than one frame can reach. */
export class CellMirror extends Mirror {
  constructor(
    heap: Heap,
    type: Type,
    address: number,
    private readonly reach?: Reach,
  ) {
    super(heap, type, address);
  }

  protected get shape(): Shape {
    return CELL;
  }

  protected refresh(): void {
    this.stirred.take();
    const read = (): Encoded => this.heap.valueAt(this.type, this.address, this.reach);
    if (this.isAnnounced) this.reread(0, 1, read);
    else this.slots = [read()];
  }
}

/** The same, as seen through a pointer. */
export class PointeeMirror extends CellMirror {
  protected override get shape(): Shape {
    return pointerShape(this.type);
  }
}

export class RecordMirror extends Mirror<RecordType> {
  protected get shape(): Shape {
    return this.type.isTuple ? listShape(this.type) : recordShape(this.type);
  }

  protected refresh(): void {
    const { fields, isTuple } = this.type;
    const ranges = this.stirred.take();
    fields.forEach(({ name, offset, type }, place) => {
      const address = this.address + offset;
      const read = (): Encoded => this.heap.valueAt(type, address, this.heap.reaches.get(name));
      if (!this.isAnnounced) this.slots.push(...(isTuple ? [] : [name]), read());
      else if (ranges.some(({ from, to }) => from < address + type.size && address < to)) {
        const slot = isTuple ? place : 2 * place + 1;
        this.reread(slot, slot + 1, read);
      }
    });
  }
}
