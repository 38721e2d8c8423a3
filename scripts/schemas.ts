// Writes static/schemas from the code's own schemas: npx tsx scripts/schemas.ts
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import { treeCallSchema, treeSchema } from '../src/formats/json-schema';
import { savedTraceSchema } from '../src/formats/saved/schema';

// Every number in JSON is finite, so JSON Schema has no word for it.
const ignoreActions = ['finite'];

export const SCHEMAS = {
  'trace-1.schema.json': toJsonSchema(savedTraceSchema, { ignoreActions }),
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
