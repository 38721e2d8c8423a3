import { narrow } from '../../trace/groups';
import { itemAt, memoised } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import { entryVariables } from '../../trace/text';
import { isObject } from '../../trace/values';
import { globalsAt } from '../../trace/variables';
import { recursionOf, varies, wholeParameters, type Recursive } from '../recursion';
import { datumOf, type Datum } from './datum';
import { entriesOf, valueOnEntry, variablesAround } from './items';
import { accessesTo, subscriptOf } from './touches';

export interface Data {
  /** What the recursion works on, if it plainly works on anything. */
  readonly main?: Datum;
  readonly all: readonly Datum[];
}

/** Each costs a pass over the calls, and no program that is read in class has more. */
const MAX_VARIABLES = 24;
const MAX_FUNCTIONS = 4;

function dataIn(trace: Trace, calls: readonly Recursive[]): Datum[] {
  const { call, entered } = itemAt(calls, 0);
  const globals = globalsAt(trace, entered).map(({ name }) => name);
  const names = [
    ...new Set([
      ...Object.keys(entryVariables(call)),
      ...globals,
      ...variablesAround(trace, call).keys(),
    ]),
  ];
  const data = names.slice(0, MAX_VARIABLES).flatMap((name) => {
    const [datum, value] = [datumOf(trace, name, calls), valueOnEntry(trace, call, name)];
    if (datum || !isObject(value) || value.shape.kind !== 'record') return datum ?? [];
    const fields = entriesOf(value, entered).slice(0, MAX_VARIABLES);
    return fields.flatMap(([field]) => datumOf(trace, `${name}.${field}`, calls) ?? []);
  });
  // A global that is also passed goes by its parameter's name.
  const valueOf = ({ name }: Datum): unknown => valueOnEntry(trace, call, name);
  return data.filter((datum) => data.find((other) => valueOf(other) === valueOf(datum)) === datum);
}

/** An input is read before it is written, and a buffer is not. */
function isInput(trace: Trace, { name, calls }: Datum): boolean {
  const value = valueOnEntry(trace, itemAt(calls, 0).call, name);
  const [first] = value === undefined ? [] : accessesTo(trace, value, name);
  return !first || subscriptOf(trace, first).use !== 'store';
}

/** Each call fills the place that its parameter names, as with the solution in backtracking. */
function isFilledByParameter(trace: Trace, { name, calls }: Datum): boolean {
  const value = valueOnEntry(trace, itemAt(calls, 0).call, name);
  const places = wholeParameters(calls).filter((parameter) => varies(calls, parameter));
  return (value === undefined ? [] : accessesTo(trace, value, name)).some((access) => {
    const { use, indexes } = subscriptOf(trace, access);
    return use === 'store' && places.some((place) => indexes[0]?.includes(place));
  });
}

export const dataOf = memoised((trace: Trace): Data => {
  const functions = trace.heap ? recursionOf(trace).functions.slice(0, MAX_FUNCTIONS) : [];
  const all = functions.flatMap((calls) => dataIn(trace, calls));
  const isMainFunction = ({ calls }: Datum): boolean => calls === functions[0];
  const [main] = narrow(
    all.filter(({ uses }) => uses > 0),
    ({ kind }) => kind === 'graph' || kind === 'nodes',
    ({ kind }) => kind === 'grid',
    ({ hits }) => hits !== undefined,
    ({ parts }) => parts !== undefined,
    isMainFunction,
    (datum) => datum.parts !== undefined && isInput(trace, datum),
    (datum) => datum.kind === 'array' && !datum.parts && isFilledByParameter(trace, datum),
    ({ kind, parts, uses }) => (kind === 'grid' || parts ? 0 : uses),
  );
  return { main, all };
});
