import { countWhile, itemAt, memoised } from './lists';
import { isCall, type Call, type Changes, type Step, type Trace } from './model';
import type { LiveFrame } from './position';
import { isObject, type Value } from './values';
import { forEachStep } from './walk';

export interface Variable {
  readonly name: string;
  readonly value: Value;
  /** Whether it got this value at the very moment that was asked about. */
  readonly fresh: boolean;
}

/** Where a call has got to in its body. */
export type Place = Pick<LiveFrame, 'call' | 'index'>;

/** Ends the name of a variable while an inner one of that name hides it. */
export const HIDDEN = ' (outer)';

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

  find(name: string, time: number): Value | undefined {
    const past = this.#byName.get(name);
    return past?.values[countWhile(past.times, (then) => then <= time) - 1] ?? undefined;
  }

  at(time: number): Variable[] {
    const variables = [];
    for (const [name, { times, values }] of this.#byName) {
      const latest = countWhile(times, (then) => then <= time) - 1;
      const value = values[latest] ?? null;
      if (value === null) continue;
      // To be hidden, or to come back as it was, is no change.
      const fresh = times[latest] === time && !name.endsWith(HIDDEN);
      const isBack =
        fresh &&
        this.find(name + HIDDEN, time) === undefined &&
        this.find(name + HIDDEN, time - 1) === value;
      variables.push({ name, value, fresh: fresh && !isBack });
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
export function bindingsOf({ call, index }: Place): Variable[] {
  return (call.body.length > LONG_BODY ? keptHistory : localHistory)(call).at(index);
}

/** What one name is bound to. It is quick enough to ask at every step of a run. */
export function bindingOf({ call, index }: Place, name: string): Value | undefined {
  if (call.body.length > LONG_BODY) return keptHistory(call).find(name, index);
  for (let at = index; at >= 0; at--) {
    const { locals } = itemAt(call.body, at) as Partial<Step>;
    if (locals && Object.hasOwn(locals, name)) return locals[name] ?? undefined;
  }
  return Object.hasOwn(call.args, name) ? call.args[name] : undefined;
}

export function globalOf(trace: Trace, name: string, step: number): Value | undefined {
  return globalHistory(trace).find(name, step);
}

/** A frame's arguments and other locals after `step`, whether it runs or waits. */
export function localsOf(frame: Place, step: number): Variable[] {
  return throughCells(bindingsOf(frame), step);
}

/** The globals of a program after a step. The first use walks the whole trace. */
export function globalsAt(trace: Trace, step: number): Variable[] {
  return trace.heap ? throughCells(globalHistory(trace).at(step), step) : [];
}

/** What a frame's code can name: its locals, and the globals that those do not hide. */
export function visibleIn(trace: Trace, frame: Place, step: number): Variable[] {
  const locals = localsOf(frame, step);
  const isHidden = ({ name }: Variable): boolean => locals.some((local) => local.name === name);
  return [...locals, ...globalsAt(trace, step).filter((variable) => !isHidden(variable))];
}
