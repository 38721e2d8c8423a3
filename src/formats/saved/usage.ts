import type { Trace } from '../../trace/model';
import { addAccesses, noUsage, type Key, type Usage } from '../../trace/usage';
import { damaged } from './damage';
import { drainRows } from './rows';
import type { SavedTrace } from './schema';

/** The members of a saved trace that hold a usage. Those that are empty are left out. */
export function packUsage({ syntax, accesses, strokes }: Usage): string[] {
  const picked: Key[][] = [];
  accesses.forEach(({ step, subscript, object, key }, place) => {
    const since = step - (accesses[place - 1]?.step ?? 0);
    if (since > 0) picked.push([since]);
    picked.at(-1)?.push(subscript, object, key);
  });
  const drawn = strokes.map(({ step, row }, at) => [step - (strokes[at - 1]?.step ?? 0), ...row]);
  return Object.entries({ ...syntax, accesses: picked, strokes: drawn }).flatMap(([name, rows]) =>
    rows.length > 0 ? `"${name}":[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]` : [],
  );
}

export function unpackUsage(saved: SavedTrace, heap: Trace['heap']): Usage {
  const { subscripts, tests, bulk } = saved;
  const usage = { ...noUsage(), syntax: { subscripts, tests, bulk } };
  let [picked, drawn] = [0, 0];
  drainRows(saved, 'accesses', ([since, ...row], place) => {
    const known = [subscripts.length, heap?.entries.length ?? 0];
    const fits = (item: Key, at: number): boolean =>
      at % 3 === 2 ||
      (typeof item === 'number' && item >= -(at % 3) && item < Number(known[at % 3]));
    if (row.length % 3 > 0 || !row.every(fits)) throw damaged('reference', `accesses.${place}`);
    addAccesses(usage, (picked += since), row);
  });
  drainRows(saved, 'strokes', ([since, kind, pen, colour, size, points, ...text], place) => {
    if (points.length % 2 !== Number(kind === 'pose')) throw damaged('shape', `strokes.${place}`);
    const drawing = [kind, pen, colour, size, points] as const;
    const row = text[0] === undefined ? drawing : ([...drawing, text[0]] as const);
    usage.strokes.push({ step: (drawn += since), row });
  });
  if (picked > Number(saved.totals.steps)) throw damaged('totals', 'accesses');
  if (drawn > Number(saved.totals.steps)) throw damaged('totals', 'strokes');
  return usage;
}
