// Which way a test went. The engines say where each one's body is, and the next step shows the rest.
import {
  isKeyed,
  hasIndices,
  itemsOf,
  keyName,
  valueIn,
  entriesOf,
} from '../../analysis/data/items';
import { isNothing } from '../../analysis/data/links';
import { subscriptOf, usageOf } from '../../analysis/data/touches';
import { shorten } from '../../drawing/text';
import { itemAt } from '../../trace/lists';
import { isCall, type Trace } from '../../trace/model';
import { latestStep, type LiveFrame } from '../../trace/position';
import { brief } from '../../trace/text';
import { during, type Test } from '../../trace/usage';
import { isObject, Text, type Value } from '../../trace/values';

export interface Outcome {
  readonly test: string;
  readonly holds: boolean;
  /** Such as `n = 4` and `a[3] = 27`. */
  readonly values: readonly string[];
}

const MAX_VALUES = 4;
/** In characters. */
const [MAX_TEST, MAX_VALUE] = [70, 20];

function holdsAt({ line, body: [first, last] }: Test, frame: LiveFrame): boolean | undefined {
  const { call, index } = frame;
  const next = call.body[index + 1];
  if (latestStep(frame).kind === 'return') {
    // Only the `return` on the test's own line gives something there.
    const gives = call.end === 'returned' && call.result !== undefined && !isNothing(call.result);
    return first === line && gives ? true : undefined;
  }
  if (!next || isCall(next)) return undefined;
  const site = Number(next.site);
  if (site !== line) return first > line && first <= site && site <= last;
  return first > line && next.kind === 'return' && call.end === 'returned' ? false : undefined;
}

/** The items that a step read, and then those of some variables that are no part of these. */
export function valuesRead(
  trace: Trace,
  names: readonly string[],
  frame: LiveFrame,
  step: number,
): string[] {
  const values = new Map<string, Value | undefined>();
  const used = new Set<string>();
  let row = '';
  for (const access of during(usageOf(trace).accesses, step)) {
    const { holder, indexes, use } = subscriptOf(trace, access);
    const owner = trace.heap?.entries[access.object] ?? valueIn(trace, frame, holder, step);
    const { key } = access;
    const index = `[${typeof key === 'string' ? JSON.stringify(key) : key}]`;
    const name = (indexes.length > 1 ? row : holder) + index;
    row = indexes.length === 1 ? name : '';
    if (!holder || use === 'slice' || use === 'store' || name === index) continue;
    for (const known of [holder, ...indexes.flat()]) used.add(known);
    const entry =
      isKeyed(owner) && entriesOf(owner, step).find(([own]) => own === keyName(key, step));
    const isItem = hasIndices(owner) && typeof key === 'number' && key >= 0;
    const item = isItem ? itemsOf(owner, step, key, key + 1)[0] : undefined;
    // A bare character would read as a variable.
    const isCharacter = owner instanceof Text && typeof item === 'string';
    values.set(name, entry ? entry[1] : isCharacter ? trace.heap?.decode(item) : item);
  }
  for (const name of names)
    if (!used.has(name)) values.set(name, valueIn(trace, frame, name, step));
  return [...values]
    .flatMap(([name, value]) =>
      value === undefined || isObject(value)
        ? []
        : `${name} = ${shorten(brief(value, step), MAX_VALUE)}`,
    )
    .slice(0, MAX_VALUES);
}

export function outcomeAt(trace: Trace, frame: LiveFrame, step: number): Outcome | undefined {
  const { site, span, kind, locals, globals } = latestStep(frame);
  // A test is known by its line, which says nothing where a line has many statements.
  if (span) return undefined;
  const test = usageOf(trace).syntax.tests.find(({ line }) => line === site);
  const holds = test && kind !== 'call' ? holdsAt(test, frame) : undefined;
  if (!test || holds === undefined) return undefined;
  // After a change or a call, the values are no longer those that were tested.
  const isAsTested =
    !locals &&
    !globals &&
    !resumesLine(frame) &&
    trace.heap?.writesBy(step) === trace.heap?.writesBy(step - 1);
  // A return has done more since its test, and has read more.
  if (kind === 'return' && !isAsTested) return undefined;
  const values = isAsTested && kind === 'line' ? valuesRead(trace, test.names, frame, step) : [];
  return { test: shorten(test.text, MAX_TEST), holds, values };
}

/** Whether a frame's step finishes a line that made a call. */
function resumesLine(frame: LiveFrame): boolean {
  const before = { ...frame, index: frame.index - 1 };
  return (
    isCall(itemAt(frame.call.body, before.index)) &&
    latestStep(before).site === latestStep(frame).site
  );
}
