import * as v from 'valibot';
import { keysOf } from '../../trace/names';
import { damaged } from './damage';
import { about, ROWS, type SavedTrace } from './schema';

const table = v.custom<unknown[]>(Array.isArray);
const tableOrNone = v.optional(table, () => []);

const fileSchema = v.object({
  ...about.entries,
  shapes: tableOrNone,
  objects: tableOrNone,
  writes: tableOrNone,
  subscripts: tableOrNone,
  tests: tableOrNone,
  bulk: tableOrNone,
  accesses: tableOrNone,
  strokes: tableOrNone,
  steps: table,
  heads: table,
  records: v.pipe(table, v.minLength(1)),
});

function parsed<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  ...place: (string | number)[]
): v.InferOutput<Schema> {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return checked.output;
  throw damaged('shape', [...place, v.getDotPath(checked.issues[0]) ?? []].flat().join('.'));
}

/** Rows are checked one by one, because to parse a whole table is to copy it. */
export function checkedShape(data: unknown): SavedTrace {
  const file = parsed(fileSchema, data);
  for (const name of keysOf(ROWS)) {
    file[name].forEach((row, place) => parsed(ROWS[name], row, name, place));
  }
  return file as SavedTrace;
}
