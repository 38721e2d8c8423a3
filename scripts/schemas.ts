// Writes static/schemas from the code's own schemas: npx tsx scripts/schemas.ts
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import * as v from 'valibot';
import { treeCallSchema, treeSchema } from '../src/formats/json-schema';
import { about, rowSchemas } from '../src/formats/saved/schema';

// Every number in JSON is finite, so JSON Schema has no word for it.
const ignoreActions = ['finite'];

const value = v.union([
  v.number(),
  v.string(),
  v.boolean(),
  v.null(),
  v.strictTuple([v.union([v.pipe(v.number(), v.integer()), v.string()])]),
  v.strictTuple([v.string(), v.number()]),
  v.object({ text: v.string() }),
]);
const rows = rowSchemas(value, v.union([value, v.pipe(v.array(v.unknown()), v.maxLength(0))]));

const savedTraceSchema = v.pipe(
  v.object({
    ...about.entries,
    shapes: v.optional(v.array(rows.shapes)),
    objects: v.optional(v.array(rows.objects)),
    writes: v.optional(v.array(rows.writes)),
    steps: v.array(rows.steps),
    heads: v.array(rows.heads),
    records: v.pipe(v.array(rows.records), v.minLength(1)),
  }),
  v.title('Impera saved trace, version 2'),
);

/** trace-1.schema.json is not among them, as a released version never changes. */
export const SCHEMAS = {
  'trace-2.schema.json': toJsonSchema(savedTraceSchema, { ignoreActions, definitions: { value } }),
  'tree-1.schema.json': toJsonSchema(treeSchema, {
    ignoreActions,
    definitions: { call: treeCallSchema },
  }),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    const filepath = fileURLToPath(new URL(`../static/schemas/${name}`, import.meta.url));
    const options = { ...(await resolveConfig(filepath)), filepath };
    writeFileSync(filepath, await format(JSON.stringify(schema), options));
  }
}
