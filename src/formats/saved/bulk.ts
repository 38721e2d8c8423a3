import { MAX_OUTPUT, MAX_STEPS } from '../../trace/limits';
import { keysOf } from '../../trace/names';
import { damaged } from './damage';
import type { SavedHead, SavedStep, Tables } from './schema';

/** What a run holds once each row of its tables stands wherever it is used. */
interface Bulk {
  steps: number;
  /** In characters. */
  printed: number;
  variables: number;
  /** Of all names and values. */
  characters: number;
}

/** Each is well past what an engine records before it cuts a run, so that no true trace is refused. */
const MOST: Bulk = {
  // The longest list of moves has a step for each, which is more than a program may take.
  steps: 3 * MAX_STEPS,
  printed: 2 * MAX_OUTPUT,
  // In version 1, only the time limit bounded these two. Programs written to fill them reached 15 million
  // variables and, with a name of 20,000 letters, 3 billion characters.
  variables: 100_000_000,
  characters: 10_000_000_000,
};

type Pairs = readonly (readonly [string, unknown])[];

/** An object or a long string is not counted here, as it is in the file only once. */
function textLength(value: unknown): number {
  const text: unknown = typeof value === 'object' && value ? Object.values(value)[0] : value;
  return typeof text === 'string' ? text.length : 1;
}

const lengthOf = (pairs: Pairs): number =>
  pairs.reduce((sum, [name, value]) => sum + name.length + textLength(value), 0);

function stepBulk([, , output, locals, globals, ...more]: SavedStep): Bulk {
  const stderr = more.find((member) => typeof member === 'string') ?? '';
  const changes = [...(locals || []), ...(globals || [])];
  const printed = (typeof output === 'string' ? output.length : 0) + stderr.length;
  return { steps: 1, printed, variables: changes.length, characters: lengthOf(changes) };
}

function headBulk([name, args, , result]: SavedHead): Bulk {
  const characters = lengthOf([[name, result], ...args]);
  return { steps: 0, printed: 0, variables: args.length, characters };
}

/**
 * A small file can use one long row so often that its run fits in no memory. `text` is the program,
 * or the list of moves, which is its own output. No record may be used twice.
 */
export function checkBulk({ steps, heads, records }: Tables, text: string): void {
  const [stepUses, headUses] = [new Uint32Array(steps.length), new Uint32Array(heads.length)];
  for (const record of records) {
    record.forEach((reference, place) => {
      const uses = place === 0 ? headUses : stepUses;
      if (reference >= 0) uses[reference] = (uses[reference] ?? 0) + 1;
    });
  }
  const total: Bulk = { steps: 0, printed: -text.length, variables: 0, characters: 0 };
  const measures = keysOf(MOST);
  function add(bulk: Bulk, uses = 0): void {
    for (const measure of measures) total[measure] += uses * bulk[measure];
  }
  steps.forEach((step, place) => add(stepBulk(step), stepUses[place]));
  heads.forEach((head, place) => add(headBulk(head), headUses[place]));
  if (measures.some((measure) => total[measure] > MOST[measure])) throw damaged('bulk');
}
