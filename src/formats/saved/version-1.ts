import { MAX_DEPTH } from '../../trace/model';
import { damaged } from './damage';
import type { SavedTrace } from './schema';
import { checkedShape } from './shape';

/** How deep the calls of a run that was cut were nested: just those are left open. */
function depthAtCut({ heads, records }: SavedTrace): number {
  return records.filter(([head = 0]) => heads[head]?.[2] === 'cut').length - 1;
}

/**
 * Version 1 has the same rows, and no objects. A program's value was a number or else its text,
 * perhaps shortened, which is now a description. `null` stood for no value.
 */
export function fromVersion1(data: object): SavedTrace {
  const saved = checkedShape({ ...data, version: 2, notation: undefined, objects: [], writes: [] });
  const isProgram = saved.source.kind === 'program';

  function upgraded(value: unknown, table: string, place: number): unknown {
    if (typeof value === 'string') return isProgram ? { text: value } : value;
    if (value !== null && typeof value !== 'number') throw damaged('shape', `${table}.${place}`);
    return value ?? [];
  }

  saved.steps.forEach(([, , , locals, globals], place) => {
    for (const pair of [...(locals || []), ...(globals || [])]) {
      pair[1] = upgraded(pair[1], 'steps', place);
    }
  });
  saved.heads.forEach((head, place) => {
    for (const pair of head[1]) pair[1] = upgraded(pair[1], 'heads', place);
    head[3] = upgraded(head[3], 'heads', place);
  });
  // Every program was allowed that depth, so only the engine's stack could end it sooner.
  if (isProgram && saved.ending.reason === 'depth-limit' && depthAtCut(saved) < MAX_DEPTH) {
    saved.ending.outOfStack = true;
  }
  return saved;
}
