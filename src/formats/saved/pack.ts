import { isCall, type Call, type Step } from '../../trace/model';
import type { Value } from '../../trace/values';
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

/** JSON has no NaN or Infinity, so those are kept as the text that shows them. */
function storable<Other>(value: Value | Other): Value | Other {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

function pairs(variables: Step['locals']): unknown {
  return variables && Object.entries(variables).map(([name, value]) => [name, storable(value)]);
}

function stepRow({ kind, site, output, locals, globals }: Step): unknown[] {
  const printed = typeof output === 'string' ? output : pairs(output);
  return [kind, site, printed ?? 0, pairs(locals) ?? 0, pairs(globals) ?? 0];
}

/** The three tables of a saved trace as members of a JSON object, one row a line. */
export function packTables(root: Call): string {
  const steps = new Table();
  const heads = new Table();
  const places = new Map<Call, number>();
  const records = recordsOf(root).map((call, place) => {
    places.set(call, place);
    const { name, args, end, result } = call;
    const headRow = (): unknown[] => [name, pairs(args), end, storable(result)];
    const head = heads.placeOf(headRow, args, name, end, result);
    const body = call.body.map((item) =>
      isCall(item) ? -1 - (places.get(item) as number) : steps.placeOf(() => stepRow(item), item),
    );
    return JSON.stringify([head].concat(body));
  });
  return Object.entries({ steps: steps.rows, heads: heads.rows, records })
    .map(([name, rows]) => `"${name}":[\n${rows.join(',\n')}\n]`)
    .join(',\n');
}
