import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { SCHEMAS } from '../../scripts/schemas';
import { runOf } from '../support/runs';
import { exported, HOSTILE_PEGS, hostileRun, mixedProgram, objectsProgram } from './samples';

const published = (name) => JSON.parse(readFileSync(`static/schemas/${name}`, 'utf8'));

test.each(Object.keys(SCHEMAS))('%s is what scripts/schemas.ts writes', (name) => {
  expect(published(name)).toEqual(SCHEMAS[name]);
});

test.each([
  ['trace', 'trace-2.schema.json', {}],
  ['json', 'tree-1.schema.json', { levels: '4' }],
])('%s files fit their published schema, and altered ones do not', (format, name, part) => {
  const fits = new Ajv({ allowUnionTypes: true }).compile(published(name));
  const small = [runOf(0), mixedProgram(), objectsProgram(), ...HOSTILE_PEGS.map(hostileRun)];
  // ajv recurses, and overflows its own stack on a tree 1,000 deep.
  const large = [runOf(64), runOf(3, { variant: 'no-base' })];
  for (const text of [
    ...small.map((run) => exported(run, format)),
    ...large.map((run) => exported(run, format, part)),
  ]) {
    expect(fits(JSON.parse(text)), JSON.stringify(fits.errors)).toBe(true);
  }
  expect(fits(JSON.parse(exported(mixedProgram(), format).replace('"threw"', '"fell"')))).toBe(
    false,
  );
});

test.each(['solver', 'program'])(
  'the schema of version 1 stays published, and fits a %s',
  (kind) => {
    const fits = new Ajv({ allowUnionTypes: true }).compile(published('trace-1.schema.json'));
    expect(fits(JSON.parse(readFileSync(`tests/fixtures/${kind}-v1.impera.json`, 'utf8')))).toBe(
      true,
    );
  },
);
