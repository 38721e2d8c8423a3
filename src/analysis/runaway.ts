import type { Trace } from '../trace/model';
import type { Value } from '../trace/values';
import { runningFrame, seek } from '../trace/position';

/** What a recursion that never stopped was doing. */
export interface Runaway {
  readonly name: string;
  /** An argument that kept changing without meeting a base case. With none, the calls repeat. */
  readonly argument?: {
    readonly name: string;
    readonly first: readonly Value[];
    readonly last: Value;
  };
}

const VALUES_SHOWN = 5;

export function runawayOf(trace: Trace): Runaway | undefined {
  if (trace.ending.reason !== 'depth-limit') return undefined;
  const position = seek(trace, trace.root.totals.steps);
  // The deepest frame may be a helper's; the middle of the stack is the recursion itself.
  const { name, args } = (position.frames[position.frames.length >> 1] ?? runningFrame(position))
    .call;
  const chain = position.frames.filter(({ call }) => call.name === name);
  const candidates = Object.keys(args).map((key) => {
    const values = chain.map(({ call }) => call.args[key] ?? '');
    return { key, values, distinct: new Set(values).size };
  });
  // Pegs merely cycle. The argument that should end the recursion is the one that keeps moving.
  const [drifting] = candidates.sort((one, other) => other.distinct - one.distinct);
  if (!drifting || drifting.distinct <= chain.length / 2) return { name };
  const { key, values } = drifting;
  return {
    name,
    argument: { name: key, first: values.slice(0, VALUES_SHOWN), last: values.at(-1) ?? '' },
  };
}
