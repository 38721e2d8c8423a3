import { expect, test } from 'vitest';
import { dataOf } from '../../src/analysis/data/choice';
import { composeExhibit } from '../../src/subjects/pictures/data';
import { seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { exhibitAt, fixture, PROGRAMS, stepsOf } from './support';

const ROOMS = [
  { width: 640, height: 260 },
  { width: 330, height: 120 },
];

const pointersOf = (figure) => (figure.strip ?? figure).pointers ?? [];

/** As `at --json` has it, which is a way to the values that no picture takes. */
function plain(value, objects) {
  if (value?.ref === undefined) return value?.text ?? value;
  const { items, entries, fields } = objects[value.ref];
  const values = items ?? entries?.map(([, item]) => item) ?? Object.values(fields);
  return values.map((item) => plain(item, objects));
}

const bare = (text) =>
  String(text)
    .replace(/^'(.*)'$/, '$1')
    .replace('␣', ' ')
    .replace(/^None$/, 'null')
    .toLowerCase();

function expectTrueValues({ figure, strips = [] }, { objects, stack, globals }) {
  for (const strip of [...(figure.strip ? [figure.strip] : []), ...strips]) {
    // One that no variable holds any more is not in the state.
    if (!objects[strip.owner]) continue;
    const items = plain({ ref: strip.owner }, objects);
    const drawn = items.map((item, at) => (Array.isArray(item) ? item : strip.textAt(at)));
    expect([strip.length, drawn.map(bare)]).toEqual([items.length, items.map(bare)]);
  }
  for (let row = 0; row < (figure.rows ?? 0); row++) {
    const items = objects[figure.ownerOf(row)]?.items ?? [];
    expect(items.map((_, column) => bare(figure.textAt(row, column)))).toEqual(items.map(bare));
  }
  for (const { key, edges, isFuture } of figure.kind === 'graph' ? [] : (figure.nodes ?? [])) {
    if (isFuture || !objects[key]) continue;
    const values = Object.values(objects[key].fields);
    const held = values.flatMap((value) => objects[value?.ref]?.items ?? value);
    const links = edges.filter(({ state }) => !/cut|future/.test(state));
    expect(links.map(({ to }) => String(to))).toEqual(held.flatMap((value) => value?.ref ?? []));
    expect(figure.linesOf(key).join()).toContain(
      String(values.find((value) => value !== null && !value.ref) ?? ''),
    );
  }
  const variables = { ...globals, ...stack.at(-1).locals };
  for (const { name, at } of pointersOf(figure)) expect(at).toBe(variables[name]);
}

test.for(PROGRAMS)('%s gets its picture, with true values', async (file) => {
  const { run, expected } = await fixture(file);
  const { main } = dataOf(run.trace);
  expect(run.subject.views.includes('data')).toBe(expected.picture !== null);
  if (!main) return;

  const pointers = new Set();
  for (const step of stepsOf(run)) {
    const exhibit = exhibitAt(run, step);
    const position = seek(run.trace, BigInt(step));
    if (step >= main.calls[0].entered) expectTrueValues(exhibit, stateAt(run.trace, position));
    const isOwn = position.frames.at(-1).call.name === main.calls[0].call.name;
    const own = (exhibit.strips ?? []).filter(({ name }) => name === main.name);
    for (const figure of isOwn ? [exhibit.figure, ...own] : [])
      for (const { name } of pointersOf(figure)) pointers.add(name);
    const drawn = JSON.stringify(composeExhibit(exhibit, ROOMS[step % 2], 1.7).layers);
    expect(drawn).not.toMatch(/NaN|Infinity|:null/);
  }

  const figures = main.calls.slice(0, 3).map(({ entered }) => exhibitAt(run, entered).figure);
  const ranges = figures.map(
    ({ strip }) => strip?.lit && (strip.lit[1] < strip.lit[0] ? [] : strip.lit),
  );
  expect({
    picture: main.kind === 'table' && figures[0].kind === 'array' ? 'table' : figures[0].kind,
    of: main.name,
    pointers: [...pointers].sort(),
    ranges: ranges.some(Boolean) ? ranges : null,
  }).toEqual(expected);
});
