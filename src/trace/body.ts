import { countWhile, itemAt, memoised } from './lists';
import { isCall, type Call } from './model';

/** A place in a body: the index of an item, and how much the items before it hold. */
export interface Offset {
  readonly index: number;
  readonly steps: bigint;
  readonly outputs: bigint;
}

/** A longer body keeps the offset of only every so-manyth item; finding one is a bisection and a scan. */
const MARK_SPACING = 64;

const START: Offset = { index: 0, steps: 0n, outputs: 0n };

/** The offset of the item after this one. */
export function nextOffset(call: Call, { index, steps, outputs }: Offset): Offset {
  const item = itemAt(call.body, index);
  if (isCall(item)) {
    const { totals } = item;
    return { index: index + 1, steps: steps + totals.steps, outputs: outputs + totals.outputs };
  }
  const printed = item.output === undefined ? outputs : outputs + 1n;
  return { index: index + 1, steps: steps + 1n, outputs: printed };
}

const marksOf = memoised((call: Call): Offset[] => {
  const spacing = call.body.length > MARK_SPACING ? MARK_SPACING : 1;
  const marks = [];
  for (let offset = START; offset.index < call.body.length; offset = nextOffset(call, offset)) {
    if (offset.index % spacing === 0) marks.push(offset);
  }
  return marks;
});

/** The last item's offset at which `measure` has not passed `limit`. */
export function findOffset<Measure extends keyof Offset>(
  call: Call,
  measure: Measure,
  limit: Offset[Measure],
): Offset {
  const marks = marksOf(call);
  let offset = itemAt(marks, countWhile(marks, (mark) => mark[measure] <= limit) - 1);
  if (marks.length === call.body.length) return offset;
  while (offset.index < call.body.length - 1) {
    const next = nextOffset(call, offset);
    if (next[measure] > limit) break;
    offset = next;
  }
  return offset;
}
