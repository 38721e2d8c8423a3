import type { HeapObject } from './heap-object';
import { itemAt } from './lists';
import { isObject, Literal, Text, type Value } from './values';
import { BriefWriter, fieldName, Writer } from './writer';

/** In rows and in columns. A list of pairs is no grid. */
const MIN_GRID = 3;
/** It writes by recursion, on the host's stack. */
const MAX_NESTING = 400;

/**
 * Writes a value in depth, and so that its shape can be taken in: a node without its empty
 * links, as in `Node(5, left: Node(3))`.
 */
export class ShapeWriter extends Writer {
  constructor(
    step: number,
    room: number,
    /** Whether a grid may take a line for each row. */ private readonly hasLines: boolean,
  ) {
    super(step, room);
  }

  protected override isElided(object: HeapObject): boolean {
    return this.parents.length >= MAX_NESTING || this.parents.includes(object);
  }

  protected override object(object: HeapObject): void {
    const { kind, type, open, terminated } = object.shape;
    if (terminated) return void (this.text += new BriefWriter(this.step, this.room).write(object));
    if (this.parents.length === 1 && this.#isGrid(object)) return this.#grid(object);
    if (kind !== 'record' || !open.startsWith(type)) return super.object(object);
    const slots = this.head(object);
    const fields = Array.from({ length: slots.length / 2 }, (_, field): [Value, Value] => [
      itemAt(slots, 2 * field),
      itemAt(slots, 2 * field + 1),
    ]).filter(([, value]) => !(value instanceof Literal && value.isNothing));
    const scalars = fields.filter(([, value]) => !isObject(value));
    this.text += `${type}(`;
    [...new Set([...scalars, ...fields])].forEach(([name, value], place) => {
      if (this.text.length > this.room) return;
      if (place > 0) this.text += ', ';
      if (isObject(value) || scalars.length > 1) this.text += `${fieldName(name)}: `;
      this.value(value);
    });
    this.text += ')';
  }

  #isGrid(object: HeapObject): boolean {
    const rows = object.width === 1 ? this.head(object) : [];
    const [first] = rows;
    const isRow = (row: Value): boolean =>
      isObject(row) &&
      isObject(first) &&
      row.width === 1 &&
      row.sizeAt(this.step) === first.sizeAt(this.step) &&
      row.sizeAt(this.step) >= MIN_GRID &&
      !this.head(row).some(isObject);
    return this.hasLines && rows.length >= MIN_GRID && rows.every(isRow);
  }

  #grid(object: HeapObject): void {
    const cellText = (cell: Value): string =>
      cell instanceof Text && /^\S$/.test(cell.tail) && cell.length === 1
        ? cell.tail
        : new Writer(this.step, this.room).write(cell);
    const rows = this.head(object).map((row) => this.head(row as HeapObject).map(cellText));
    const width = rows.flat().reduce((most, { length }) => Math.max(most, length), 0);
    this.text += rows.map((row) => row.map((cell) => cell.padStart(width)).join(' ')).join('\n');
  }
}
