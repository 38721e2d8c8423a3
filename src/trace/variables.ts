import { countWhile, memoised } from './lists';
import { isCall, type Call, type Changes, type Trace, type Value } from './model';
import type { LiveFrame } from './position';
import { forEachStep } from './walk';

export interface Variable {
  readonly name: string;
  readonly value: Value;
  /** Whether it got this value at the very moment that was asked about. */
  readonly fresh: boolean;
}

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
    return [...this.#byName].flatMap(([name, { times, values }]) => {
      const latest = countWhile(times, (then) => then <= time) - 1;
      const value = values[latest] ?? null;
      return value === null ? [] : [{ name, value, fresh: times[latest] === time }];
    });
  }
}

const localHistory = memoised((call: Call) => {
  const history = new History();
  history.add(-1, call.args);
  call.body.forEach((item, index) => isCall(item) || history.add(index, item.locals));
  return history;
});

const globalHistory = memoised((trace: Trace) => {
  const history = new History();
  let step = 0;
  forEachStep(trace.root, ({ globals }) => history.add(++step, globals));
  return history;
});

/** A frame's arguments and other locals, as they now are. */
export function localsOf({ call, index }: Pick<LiveFrame, 'call' | 'index'>): Variable[] {
  return localHistory(call).at(index);
}

/** The globals of a program after a step. The first use walks the whole trace. */
export function globalsAt(trace: Trace, step: bigint): Variable[] {
  return globalHistory(trace).at(Number(step));
}
