import { Description, fieldSlots, lineage } from './contents';
import { formOf } from './shapes';
import { isObject, keyText, primitiveText } from './text';

/** A thrown value that is no error is written on one line, so only this much of it. */
const MAX_DEPTH = 2;
const MAX_ENTRIES = 10;

function brief(value: unknown, depth: number): string {
  if (!isObject(value)) return primitiveText(value);
  if (lineage(value)[1] === Description.prototype) return (value as Description).text;
  const { family, shape } = formOf(value);
  if (shape.kind === 'opaque') return shape.open;
  if (depth >= MAX_DEPTH || (family !== 'array' && family !== 'record')) return `[${shape.type}]`;
  const slots = fieldSlots(value);
  const entries: string[] = [];
  for (let index = 0; index < slots.length && entries.length < MAX_ENTRIES; index += 2) {
    const label = family === 'record' ? `${keyText(slots[index] as string)}: ` : '';
    entries.push(label + brief(slots[index + 1], depth + 1));
  }
  if (slots.length > 2 * MAX_ENTRIES) entries.push('…');
  return entries.length === 0 && shape.empty
    ? shape.empty
    : shape.open + entries.join(', ') + shape.close;
}

/** `Type: message`, or the value if it is no error. */
export function thrownText(error: unknown): string {
  return brief(error, 0);
}

/** Remembers the step at which each exception was raised. */
export class Origins {
  private readonly ofObjects = new WeakMap<object, number>();
  private readonly ofPrimitives = new Map<unknown, number>();

  of(error: unknown): number | undefined {
    return isObject(error) ? this.ofObjects.get(error) : this.ofPrimitives.get(error);
  }

  /** An exception is seen at many steps as it unwinds, and the first one counts. */
  seen(error: unknown, step: number): void {
    if (this.of(error) !== undefined) return;
    if (isObject(error)) this.ofObjects.set(error, step);
    else this.ofPrimitives.set(error, step);
  }

  forget(error: unknown): void {
    if (isObject(error)) this.ofObjects.delete(error);
    else this.ofPrimitives.delete(error);
  }
}
