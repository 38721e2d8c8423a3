import { dataOf } from '../../../analysis/data/choice';
import { isContainer } from '../../../analysis/data/links';
import { memoised } from '../../../trace/lists';
import type { Trace } from '../../../trace/model';
import type { Value } from '../../../trace/values';
import { walk } from '../../../trace/walk';

/** For every variable of a run, whether it ever holds a list or another object with contents. */
const variablesIn = memoised(({ root }: Trace): Map<string, boolean> => {
  const variables = new Map<string, boolean>();
  function note(values: Readonly<Record<string, Value | null>> | undefined): void {
    for (const name in values)
      variables.set(name, variables.get(name) || isContainer(values[name] ?? undefined));
  }
  walk(root, {
    enter: ({ args }) => note(args),
    step({ locals, globals }) {
      note(locals);
      note(globals);
    },
  });
  return variables;
});

/** The name of every variable of a run, those that the recursion works on first. */
export const pinnableIn = memoised((trace: Trace): string[] => [
  ...new Set([...dataOf(trace).all.map(({ name }) => name), ...variablesIn(trace).keys()]),
]);

export function firstObjectIn(trace: Trace): string | undefined {
  if (!trace.heap?.entries.some(isContainer)) return undefined;
  return [...variablesIn(trace)].find(([, holdsObject]) => holdsObject)?.[0];
}
