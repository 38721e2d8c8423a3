import { Description, fieldSlots, lineage, plainText } from './contents';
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

/** The line of the program at which the engine made an error. Probes add no lines. */
export function lineOfFault(error: unknown): number | undefined {
  const place = isObject(error) ? /\bmain\.js:(\d+)/.exec(plainText(error, 'stack')) : null;
  return place ? Number(place[1]) : undefined;
}

/** Remembers the step at which each exception was raised. */
export class Origins {
  private readonly ofObjects = new WeakMap<object, number>();
  private readonly ofPrimitives = new Map<unknown, number>();

  of(error: unknown): number | undefined {
    return isObject(error) ? this.ofObjects.get(error) : this.ofPrimitives.get(error);
  }

  set(error: unknown, step: number): void {
    if (isObject(error)) this.ofObjects.set(error, step);
    else this.ofPrimitives.set(error, step);
  }

  forget(error: unknown): void {
    if (isObject(error)) this.ofObjects.delete(error);
    else this.ofPrimitives.delete(error);
  }
}
