import type { Trace } from '../trace/model';
import { runningFrame, seek } from '../trace/position';
import { brief } from '../trace/text';

/** The argument that kept changing in a recursion that never stopped, and its values as text. */
export interface Runaway {
  readonly name: string;
  readonly first: readonly string[];
  readonly last: string;
}

const VALUES_SHOWN = 5;

/** For one function with plain arguments, which is known never to end if it is cut. */
export function runawayOf(trace: Trace): Runaway | undefined {
  if (trace.ending.reason !== 'depth-limit') return undefined;
  const position = seek(trace, trace.root.totals.steps);
  const columns = Object.keys(runningFrame(position).call.args).map((name) => ({
    name,
    values: position.frames.map(({ call }) => brief(call.args[name] ?? '', 0)),
  }));
  // Pegs merely cycle. The argument that should end the recursion is the one that keeps moving.
  const [moving] = columns.sort(
    (one, other) => new Set(other.values).size - new Set(one.values).size,
  );
  if (!moving) return undefined;
  const { name, values } = moving;
  return { name, first: values.slice(0, VALUES_SHOWN), last: values.at(-1) ?? '' };
}
