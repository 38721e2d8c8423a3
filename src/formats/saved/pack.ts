import { isCall, type Call, type Step, type Value } from '../../trace/model';
import { recordsOf } from '../../trace/walk';

/** Rows as JSON text, each kept once. */
class Table {
  readonly #places = new Map<string, number>();

  get rows(): string[] {
    return [...this.#places.keys()];
  }

  placeOf(row: unknown): number {
    const text = JSON.stringify(row);
    const known = this.#places.get(text);
    if (known !== undefined) return known;
    this.#places.set(text, this.#places.size);
    return this.#places.size - 1;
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
    const head = heads.placeOf([call.name, pairs(call.args), call.end, storable(call.result)]);
    const body = call.body.map((item) =>
      isCall(item) ? -1 - (places.get(item) as number) : steps.placeOf(stepRow(item)),
    );
    return JSON.stringify([head].concat(body));
  });
  return Object.entries({ steps: steps.rows, heads: heads.rows, records })
    .map(([name, rows]) => `"${name}":[\n${rows.join(',\n')}\n]`)
    .join(',\n');
}
