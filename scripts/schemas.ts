// Writes static/schemas from the code's own schemas: npx tsx scripts/schemas.ts
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import * as v from 'valibot';
import { treeCallSchema, treeSchema } from '../src/formats/json-schema';
import { lessonSchema } from '../src/formats/lesson/schema';
import { about, ROWS, value, valueOrNone } from '../src/formats/saved/schema';

// Every number in JSON is finite, so JSON Schema has no word for it.
const ignoreActions = ['finite'];

const anyValue = v.union([
  v.number(),
  v.string(),
  v.boolean(),
  v.null(),
  v.strictTuple([v.union([v.pipe(v.number(), v.integer()), v.string()])]),
  v.strictTuple([v.string(), v.number()]),
  v.object({ text: v.string() }),
]);
const spelledOut = new Map<unknown, v.GenericSchema>([
  [value, anyValue],
  [valueOrNone, v.union([anyValue, v.pipe(v.array(v.unknown()), v.maxLength(0))])],
]);

const savedTraceSchema = v.pipe(
  v.object({
    ...about.entries,
    shapes: v.optional(v.array(ROWS.shapes)),
    objects: v.optional(v.array(ROWS.objects)),
    writes: v.optional(v.array(ROWS.writes)),
    subscripts: v.optional(v.array(ROWS.subscripts)),
    tests: v.optional(v.array(ROWS.tests)),
    bulk: v.optional(v.array(ROWS.bulk)),
    accesses: v.optional(v.array(ROWS.accesses)),
    strokes: v.optional(v.array(ROWS.strokes)),
    steps: v.array(ROWS.steps),
    heads: v.array(ROWS.heads),
    records: v.pipe(v.array(ROWS.records), v.minLength(1)),
  }),
  v.title('Impera saved trace, version 2'),
);

/** trace-1.schema.json is not among them, as a released version never changes. */
export const SCHEMAS = {
  'trace-2.schema.json': toJsonSchema(savedTraceSchema, {
    ignoreActions,
    definitions: { value, valueOrNone },
    overrideSchema({ valibotSchema }) {
      const schema = spelledOut.get(valibotSchema);
      return schema && { anyOf: toJsonSchema(schema).anyOf };
    },
  }),
  'lesson-1.schema.json': toJsonSchema(
    v.pipe(
      lessonSchema,
      v.title('Impera lesson, version 1'),
      v.description('Each `trace` is a saved trace, which has a schema of its own.'),
    ),
  ),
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
