import { readdirSync, readFileSync } from 'node:fs';
import { exhibitOf } from '../../src/subjects/pictures/data';
import { sceneOf } from '../../src/subjects/scene';
import { USUAL_VIEW } from '../../src/subjects/view-state';
import { readerOf } from '../support/catalogues';
import { traced } from '../support/traced';

const FOLDER = 'tests/fixtures/pictures';

export const PROGRAMS = readdirSync(FOLDER);

const languageOf = (file: string) => (file.endsWith('.py') ? 'python' : 'javascript');

/** A program's first line says what a lecturer expects of its picture. */
export async function fixture(file: string) {
  const code = readFileSync(`${FOLDER}/${file}`, 'utf8');
  const expected = JSON.parse(/\{.*/.exec(code)[0]);
  return { run: await traced(languageOf(file), code), expected };
}

export function example(file: string) {
  const language = languageOf(file);
  return traced(language, readFileSync(`src/engines/${language}/examples/${file}`, 'utf8'));
}

export const sceneAt = (run, step: number, view = {}) =>
  sceneOf({ run, view: { ...USUAL_VIEW, step: BigInt(step), ...view } }, readerOf());

export const exhibitAt = (run, step: number, view = {}) => exhibitOf(sceneAt(run, step, view));

export const stepsOf = (run) =>
  Array.from({ length: Number(run.trace.root.totals.steps) }, (_, index) => index + 1);
