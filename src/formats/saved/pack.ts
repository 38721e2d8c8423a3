import type { Shape } from '../../trace/encoded';
import type { Heap } from '../../trace/heap';
import { isCall, type Call, type Step } from '../../trace/model';
import { encode, isObject, type Value } from '../../trace/values';
import { recordsOf } from '../../trace/walk';

/** In characters. A shorter row is quicker to write out again than to remember. */
const LONG_ROW = 500;

/** Rows as JSON text, each kept once. */
class Table {
  readonly #places = new Map<string, number>();
  /** An opened file may use one long row a million times, always as the same object. */
  readonly #longRows = new Map<object, { rest: readonly unknown[]; place: number }>();

  get rows(): string[] {
    return [...this.#places.keys()];
  }

  /** `rowOf` depends only on `part` and the `rest`. */
  placeOf(rowOf: () => unknown, part: object, ...rest: unknown[]): number {
    const long = this.#longRows.get(part);
    if (long?.rest.every((value, index) => value === rest[index])) return long.place;
    const text = JSON.stringify(rowOf());
    const place = this.#places.get(text) ?? this.#places.size;
    if (place === this.#places.size) this.#places.set(text, place);
    if (text.length > LONG_ROW) this.#longRows.set(part, { rest, place });
    return place;
  }
}

function encodeOrNone(value: Value | null | undefined): unknown {
  return value === null || value === undefined ? [] : encode(value);
}

function pairs(variables: Step['locals']): unknown {
  if (!variables) return 0;
  return Object.entries(variables).map(([name, value]) => [name, encodeOrNone(value)]);
}

function stepRow({ kind, site, output, locals, globals, stderr, span }: Step): unknown[] {
  const printed = typeof output === 'string' ? output : pairs(output);
  const row = [kind, site, printed, pairs(locals), pairs(globals)];
  if (stderr !== undefined) row.push(stderr);
  if (span) row.push(span);
  return row;
}

function headRow(call: Call): unknown[] {
  const { name, args, end, result, receiver, trait, yielded, passing, aliases } = call;
  const row = [name, pairs(args), end, encodeOrNone(result)];
  const hasFacts = receiver || trait || yielded || passing || aliases;
  return hasFacts ? [...row, { receiver, trait, yielded, passing, aliases }] : row;
}

function objectRow(
  entry: Heap['entries'][number] | undefined,
  shapes: Map<Shape, number>,
): unknown {
  if (!isObject(entry)) return entry ? [entry.tail, entry.base?.id ?? null] : 0;
  const row = [shapes.get(entry.shape), entry.born, entry.first.map(encode)];
  return entry.annex ? [...row, entry.annex.id] : row;
}

function heapTables({ shapes, entries, writes }: Heap): Record<string, string[]> {
  const places = new Map(shapes.map((shape, place) => [shape, place]));
  return {
    shapes: shapes.map((shape) => JSON.stringify(shape)),
    objects: Array.from(entries, (entry) => JSON.stringify(objectRow(entry, places))),
    writes: writes.map(({ step, object, start, removed, slots }, place) => {
      const since = step - (writes[place - 1]?.step ?? 0);
      return JSON.stringify([since, object.id, start, removed, ...slots.map(encode)]);
    }),
  };
}

/** The tables of a saved trace as members of a JSON object, one row a line. */
export function packTables(root: Call, heap?: Heap): string[] {
  const steps = new Table();
  const heads = new Table();
  const places = new Map<Call, number>();
  const records = recordsOf(root).map((call, place) => {
    places.set(call, place);
    const { name, args, end, result, receiver, trait, yielded, passing, aliases } = call;
    const head = heads.placeOf(
      () => headRow(call),
      args,
      name,
      end,
      result,
      receiver,
      trait,
      yielded,
      passing,
      aliases,
    );
    const body = call.body.map((item) =>
      isCall(item) ? -1 - (places.get(item) as number) : steps.placeOf(() => stepRow(item), item),
    );
    return JSON.stringify([head].concat(body));
  });
  const tables = { ...(heap && heapTables(heap)), steps: steps.rows, heads: heads.rows, records };
  return Object.entries(tables).map(([name, rows]) => `"${name}":[\n${rows.join(',\n')}\n]`);
}
