import type { Heap } from '../../trace/heap';
import { MAX_PROGRAM_DEPTH } from '../../trace/limits';
import { itemAt } from '../../trace/lists';
import { isCall, makeCall } from '../../trace/model';
import type { Call, CallEnd, Entry, Exit, Step } from '../../trace/model';
import type { Plain, Value } from '../../trace/values';
import { walk } from '../../trace/walk';
import { damaged } from './damage';
import { drainRows } from './rows';
import type { SavedHead, SavedStep, Tables } from './schema';

/** A program's top level stands below its deepest allowed recursion. */
const MAX_SAVED_DEPTH = MAX_PROGRAM_DEPTH + 1;

type Decoder = Pick<Heap, 'decode' | 'decodeChange'>;

/** The solver's values need no check, since its records are then compared with the true ones. */
const PLAIN: Decoder = {
  decode: (value) => value as Plain,
  decodeChange: (value) => (Array.isArray(value) ? null : (value as Plain)),
};

function variablesOf<Decoded>(
  pairs: readonly (readonly [string, unknown])[],
  decode: (value: unknown) => Decoded,
): Record<string, Decoded> {
  return Object.fromEntries(pairs.map(([name, value]) => [name, decode(value)]));
}

function unpackStep(row: SavedStep, decoder: Decoder): Step {
  const [kind, site, output, locals, globals, ...more] = row;
  const change = (value: unknown): Value | null => decoder.decodeChange(value);
  return {
    kind,
    site,
    span: more.find((member) => typeof member !== 'string'),
    output: output === 0 ? undefined : Array.isArray(output) ? Object.fromEntries(output) : output,
    stderr: more.find((member) => typeof member === 'string'),
    locals: locals === 0 ? undefined : variablesOf(locals, change),
    globals: globals === 0 ? undefined : variablesOf(globals, change),
  };
}

function unpackHead([name, args, end, result, facts]: SavedHead, decoder: Decoder): Entry & Exit {
  return {
    name,
    args: variablesOf(args, (value) => decoder.decode(value)),
    end,
    result: decoder.decodeChange(result) ?? undefined,
    receiver: facts?.receiver,
    trait: facts?.trait,
    yielded: facts?.yielded,
    passing: facts?.passing,
    aliases: facts?.aliases,
  };
}

/** One `call` step opens a body; one `return` step closes it, unless the run was cut inside it. */
function isWellFormed(body: Call['body'], end: CallEnd): boolean {
  return body.every((item, index) => {
    const isLast = index === body.length - 1;
    const kind = isCall(item) ? undefined : item.kind;
    if (isCall(item) && item.end === 'cut' && !isLast) return false;
    return (kind === 'call') === (index === 0) && (kind === 'return') === (isLast && end !== 'cut');
  });
}

/** A record comes before its caller in the file, so its place in the run is known only at the end. */
function numberCalls(root: Call): void {
  let steps = 0;
  walk(root, {
    enter: (call) => void Object.assign(call, { entered: steps + 1 }),
    step: () => steps++,
  });
}

/** Rebuilds the records, with their totals, and gives the root. Only a program has a heap. */
export function unpackTables(tables: Tables, heap: Heap | undefined): Call {
  const steps = drainRows(tables, 'steps', (row) => unpackStep(row, heap ?? PLAIN));
  const heads = drainRows(tables, 'heads', (row) => unpackHead(row, heap ?? PLAIN));
  const rootPlace = tables.records.length - 1;
  const used = new Uint8Array(rootPlace);
  const records: Call[] = [];

  function resolve(reference: number): Step | Call {
    const target = -1 - reference;
    const item = reference >= 0 ? steps[reference] : records[target];
    if (!item) {
      // A record may name only earlier ones, which rules out every cycle.
      const cause = reference < 0 && target <= rootPlace ? 'cycle' : 'reference';
      throw damaged(cause, `records.${records.length}`);
    }
    if (reference < 0) {
      if (used[target] && heap) throw damaged('shared', `records.${target}`);
      used[target] = 1;
    }
    return item;
  }

  drainRows(tables, 'records', (row, place) => {
    const head = heads[itemAt(row, 0)];
    if (!head) throw damaged('reference', `records.${place}`);
    const body = row.slice(1).map(resolve);
    if (body.length === 0 ? place !== rootPlace : !isWellFormed(body, head.end)) {
      throw damaged('body', `records.${place}`);
    }
    const call = makeCall(head, body, head);
    if (call.totals.depth > MAX_SAVED_DEPTH) throw damaged('depth', `records.${place}`);
    records.push(call);
  });
  if (used.includes(0)) throw damaged('unused', `records.${used.indexOf(0)}`);
  const root = itemAt(records, rootPlace);
  if (heap) numberCalls(root);
  return root;
}
