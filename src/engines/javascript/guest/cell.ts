import type { Shape } from '../../../trace/encoded';
import type { Role, SharedVariable } from '../protocol';
import { ABSENT } from './contents';
import type { Heap } from './heap';
import { Shadow } from './shadow';
import { libraryObjects } from './shapes';

const SHAPE: Shape = { kind: 'cell', type: 'cell', open: '', close: '' };
const { is } = Object;

/** Whether a variable that holds this is shown. Definitions and modules are not data. */
export function isShown(value: unknown, role: Role | undefined, wasShown: boolean): boolean {
  if (value === ABSENT) return false;
  if (role === 'parameter') return true;
  if (typeof value === 'object' && value !== null) {
    return value !== globalThis && !libraryObjects.has(value);
  }
  if (role === 'this' || typeof value === 'function') return false;
  return value !== undefined || role !== 'hoisted' || wasShown;
}

/** A variable that several frames share. Each tells it what it holds, whenever it looks. */
export class Cell extends Shadow implements SharedVariable {
  readonly #role: Role;
  value: unknown = ABSENT;

  constructor(
    private readonly heap: Heap,
    role: Role,
  ) {
    super(heap, {});
    this.#role = role;
  }

  /** `instanceof` would run the traps of a proxy. */
  static is(value: unknown): value is Cell {
    return typeof value === 'object' && value !== null && #role in value;
  }

  holding(value: unknown): this {
    if (is(value, this.value)) return this;
    this.value = value;
    if (this.reference) this.compare();
    return this;
  }

  override read(): unknown[] {
    return isShown(this.value, this.#role, this.slots.length > 0) ? [this.value] : [];
  }

  json(): string {
    return this.reference || this.heap.add(this, SHAPE);
  }
}
