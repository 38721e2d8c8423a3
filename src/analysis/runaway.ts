import { areEqual, fingerprint } from '../trace/equality';
import { itemAt } from '../trace/lists';
import type { Call, Trace } from '../trace/model';
import { runningFrame, seek } from '../trace/position';
import { brief, entryVariables } from '../trace/text';
import { entryOf } from './repeats';

/** What a recursion that never stopped was doing. If it has neither fact, that is not known. */
export interface Runaway {
  readonly name: string;
  /** An argument that kept changing without meeting a base case, and its values as text. */
  readonly argument?: {
    readonly name: string;
    readonly first: readonly string[];
    readonly last: string;
  };
  /** Its calls came back to the same arguments and closure, by value. */
  readonly repeats?: boolean;
}

const VALUES_SHOWN = 5;
/** In frames: how far to look past callbacks such as `<lambda>`, for a function with a name. */
const MAX_CYCLE = 8;
/** How many earlier calls that look the same are compared in full. */
const MAX_CANDIDATES = 8;

/** The arguments and the receiver. */
function givenTo(call: Call): string[] {
  return Object.keys(entryVariables(call)).filter(
    (name) => name === call.receiver || Object.hasOwn(call.args, name),
  );
}

export function runawayOf(trace: Trace): Runaway | undefined {
  if (trace.ending.reason !== 'depth-limit') return undefined;
  const position = seek(trace, trace.root.totals.steps);
  // The deepest frame may be a helper's; the middle of the stack is the recursion itself.
  const half = position.frames.length >> 1;
  const around = position.frames.slice(half, half + MAX_CYCLE);
  const named = around.find(({ call }) => !call.name.startsWith('<'));
  const middle = (named ?? around[0] ?? runningFrame(position)).call;
  const { name } = middle;
  const chain = position.frames.flatMap(({ call }) => (call.name === name ? entryOf(call) : []));
  const columns = givenTo(middle).map((key) => {
    const prints = chain.map(({ variables, step }) => fingerprint(variables[key] ?? '', step));
    return { key, prints, distinct: new Set(prints).size };
  });
  // Pegs merely cycle. The argument that should end the recursion is the one that keeps moving.
  const [drifting] = columns.toSorted((one, other) => other.distinct - one.distinct);
  if (drifting && drifting.distinct > chain.length / 2) {
    const texts = [...chain.slice(0, VALUES_SHOWN), ...chain.slice(-1)].map(({ variables, step }) =>
      brief(variables[drifting.key] ?? '', step),
    );
    return {
      name,
      argument: { name: drifting.key, first: texts.slice(0, -1), last: texts.at(-1) ?? '' },
    };
  }
  const last = chain.length - 1;
  // With no arguments, whatever moves is outside the calls.
  const repeats =
    columns.length > 0 &&
    chain
      .filter((_, at) => at < last && columns.every(({ prints }) => prints[at] === prints[last]))
      .slice(-MAX_CANDIDATES)
      .some((earlier) => areEqual(earlier, itemAt(chain, last)));
  return { name, repeats };
}
