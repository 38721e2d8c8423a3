import { dataOf } from '../../../analysis/data/choice';
import { memoised } from '../../../trace/lists';
import type { Trace } from '../../../trace/model';
import { walk } from '../../../trace/walk';

/** The name of every variable of a run, those that the recursion works on first. */
export const pinnableIn = memoised((trace: Trace): string[] => {
  const names = new Set(dataOf(trace).all.map(({ name }) => name));
  walk(trace.root, {
    enter({ args }) {
      for (const name in args) names.add(name);
    },
    step({ locals, globals }) {
      for (const name in locals) names.add(name);
      for (const name in globals) names.add(name);
    },
  });
  return [...names];
});
