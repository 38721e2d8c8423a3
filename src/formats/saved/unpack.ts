import { itemAt } from '../../trace/lists';
import { isCall, makeCall, MAX_DEPTH } from '../../trace/model';
import type { Call, CallEnd, Step } from '../../trace/model';
import { damaged } from './damage';
import type { SavedHead, SavedStep, Tables } from './schema';

/** A program's top level stands below its deepest allowed recursion. */
const MAX_SAVED_DEPTH = MAX_DEPTH + 1;

function unpackStep([kind, site, output, locals, globals]: SavedStep): Step {
  return {
    kind,
    site,
    ...(output !== 0 && {
      output: typeof output === 'string' ? output : Object.fromEntries(output),
    }),
    ...(locals !== 0 && { locals: Object.fromEntries(locals) }),
    ...(globals !== 0 && { globals: Object.fromEntries(globals) }),
  };
}

function unpackHead([name, args, end, result]: SavedHead): Omit<Call, 'body' | 'totals'> {
  return { name, args: Object.fromEntries(args), end, result: result ?? undefined };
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

/** Rebuilds the records, with their totals, and gives the root. */
export function unpackTables(tables: Tables, mayShare: boolean): Call {
  const steps = tables.steps.map(unpackStep);
  const heads = tables.heads.map(unpackHead);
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
      if (used[target] && !mayShare) throw damaged('shared', `records.${target}`);
      used[target] = 1;
    }
    return item;
  }

  for (const [place, row] of tables.records.entries()) {
    const head = heads[itemAt(row, 0)];
    if (!head) throw damaged('reference', `records.${place}`);
    const { name, args, end, result } = head;
    const body = row.slice(1).map(resolve);
    if (body.length === 0 ? place !== rootPlace : !isWellFormed(body, end)) {
      throw damaged('body', `records.${place}`);
    }
    const call = makeCall({ name, args, body, end, result });
    if (call.totals.depth > MAX_SAVED_DEPTH) throw damaged('depth', `records.${place}`);
    records.push(call);
  }
  if (used.includes(0)) throw damaged('unused', `records.${used.indexOf(0)}`);
  return itemAt(records, rootPlace);
}
