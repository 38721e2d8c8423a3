import { countWhile, memoised } from './lists';
import { isCall, type Call, type Changes, type Trace } from './model';
import type { LiveFrame } from './position';
import { isObject, type Value } from './values';
import { forEachStep } from './walk';

export interface Variable {
  readonly name: string;
  readonly value: Value;
  /** Whether it got this value at the very moment that was asked about. */
  readonly fresh: boolean;
}

/** A shorter body is read through each time, which spares a run of many calls a history for each. */
const LONG_BODY = 64;

/** Each variable's values in order, so that any moment is a bisection away. */
class History {
  readonly #byName = new Map<string, { times: number[]; values: (Value | null)[] }>();

  add(time: number, changes: Changes | undefined): void {
    for (const [name, value] of changes ? Object.entries(changes) : []) {
      const past = this.#byName.get(name) ?? { times: [], values: [] };
      this.#byName.set(name, past);
      past.times.push(time);
      past.values.push(value);
    }
  }

  at(time: number): Variable[] {
    const variables = [];
    for (const [name, { times, values }] of this.#byName) {
      const latest = countWhile(times, (then) => then <= time) - 1;
      const value = values[latest] ?? null;
      if (value !== null) variables.push({ name, value, fresh: times[latest] === time });
    }
    return variables;
  }
}

function localHistory(call: Call): History {
  const history = new History();
  history.add(-1, call.args);
  // What a frame starts with is no news.
  call.body.forEach((item, index) => isCall(item) || history.add(index || -1, item.locals));
  return history;
}

const keptHistory = memoised(localHistory);

const globalHistory = memoised((trace: Trace) => {
  const history = new History();
  let step = 0;
  forEachStep(trace.root, ({ globals }) => history.add(++step, globals));
  return history;
});

export function isCell(value: Value | null | undefined): boolean {
  return isObject(value) && value.shape.kind === 'cell';
}

/** A variable that frames share holds a cell, and stands for what that holds. */
export function throughCells(variables: readonly Variable[], step: number): Variable[] {
  return variables.flatMap((variable) => {
    const { name, value: cell } = variable;
    if (!isObject(cell) || !isCell(cell)) return variable;
    const fresh = variable.fresh || cell.writesAt(step).length > 0;
    return cell.slotsAt(step, 0, 1).map((value) => ({ name, value, fresh }));
  });
}

/** What a frame's names are bound to, which may be cells. */
export function bindingsOf({ call, index }: Pick<LiveFrame, 'call' | 'index'>): Variable[] {
  return (call.body.length > LONG_BODY ? keptHistory : localHistory)(call).at(index);
}

/** A frame's arguments and other locals after `step`, whether it runs or waits. */
export function localsOf(frame: Pick<LiveFrame, 'call' | 'index'>, step: number): Variable[] {
  return throughCells(bindingsOf(frame), step);
}

/** The globals of a program after a step. The first use walks the whole trace. */
export function globalsAt(trace: Trace, step: number): Variable[] {
  return trace.heap ? throughCells(globalHistory(trace).at(step), step) : [];
}
