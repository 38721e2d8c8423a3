// Where a step of a program's run is, once the program has been edited and run again.
import { lineAt } from '../../analysis/mistakes/spot';
import { recursionOf } from '../../analysis/recursion';
import { givesNothing } from '../../analysis/wrong-call/account';
import { portraitOf } from '../../analysis/wrong-call/portrait';
import { findOffset } from '../../trace/body';
import { itemAt } from '../../trace/lists';
import { isCall, TOP_LEVEL, type Call, type Trace } from '../../trace/model';
import { latestStep, runningFrame, seek, type LiveFrame } from '../../trace/position';
import { codeWithCall, type Program } from '../../trace/program';
import { brief, entryVariables } from '../../trace/text';
import type { Value } from '../../trace/values';
import { walk } from '../../trace/walk';
import { followLines } from '../follow-lines';

export interface Recording {
  readonly trace: Trace;
  readonly program: Program;
}

type Follow = (line: number) => number | undefined;

const headOf = (call: Call): number => lineAt({ call, index: 0 });

/** A parameter may have been renamed, or else one added or dropped. */
function haveSameArguments(old: Call, fresh: Call): boolean {
  const text = (value: Value | undefined, { entered = 0 }: Call): string | undefined =>
    value === undefined ? undefined : (portraitOf(value, entered) ?? brief(value, entered));
  const [names, others] = [old, fresh].map(({ args }) => Object.keys(args)) as [string[], string[]];
  const shared = names.filter((name) => others.includes(name));
  const isRenamed = names.length === others.length && shared.length < names.length;
  if (!isRenamed && shared.length < Math.min(names.length, others.length)) return false;
  const pairs = isRenamed
    ? names.map((name, at) => [name, others[at]])
    : shared.map((name) => [name, name]);
  return [...pairs, [old.receiver, fresh.receiver]].every(
    ([name = '', other = '']) =>
      text(entryVariables(old)[name], old) === text(entryVariables(fresh)[other], fresh),
  );
}

/** The calls of a run that stand at the end of a chain of calls like `chain`, in order. */
function callsLike(trace: Trace, chain: readonly Call[], follow: Follow): Call[] {
  const found: Call[] = [];
  const heads = chain.map((call) => follow(headOf(call)));
  const isLike = (at: number, call: Call): boolean => {
    const old = chain[at];
    const isRenamed = ![old?.name, call.name].includes(TOP_LEVEL) && heads[at] === headOf(call);
    return !!old && (old.name === call.name || isRenamed) && haveSameArguments(old, call);
  };
  /** For each open call, how much of the chain it completes. */
  const matched: number[] = [];
  walk(trace.root, {
    enter(call) {
      const below = matched.at(-1) ?? 0;
      const count = isLike(below, call) ? below + 1 : Number(below > 0 && isLike(0, call));
      if (count === chain.length) found.push(call);
      matched.push(count);
    },
    leave: () => matched.pop(),
  });
  return found;
}

/** A call is known by its arguments, and by those of the calls around it in its recursion. */
function callFor(
  old: Trace,
  frames: readonly LiveFrame[],
  fresh: Trace,
  follow: Follow,
): Call | undefined {
  const outermost = frames.findIndex(({ call }) => recursionOf(old).of(call));
  const chain = frames.slice(outermost).map(({ call }) => call);
  const rank = callsLike(old, chain, (line) => line).indexOf(itemAt(chain, chain.length - 1));
  return callsLike(fresh, chain, follow)[rank];
}

/** The place in a call's body of the same step: the same kind, on the same line, for the so-manyth time. */
function indexFor(frame: LiveFrame, call: Call, follow: Follow): number | undefined {
  if (frame.index === 0) return 0;
  const { kind, site } = latestStep(frame);
  const line = follow(Number(site));
  const placesOf = ({ body }: Call, line: unknown, wanted = kind): number[] =>
    body.flatMap((item, index) =>
      !isCall(item) && item.kind === wanted && item.site === line ? index : [],
    );
  if (kind === 'return') {
    // A call that runs off its end does so after its last line, to which another may have been added.
    const runsOff =
      [frame.call, call].every(givesNothing) && placesOf(call, line, 'line').length > 0;
    const isSame = call.end === frame.call.end && (runsOff || placesOf(call, line).length > 0);
    return isSame ? call.body.length - 1 : undefined;
  }
  const index = placesOf(call, line)[placesOf(frame.call, site).indexOf(frame.index)];
  const [made, now] = [frame.call.body[frame.index + 1], call.body[(index ?? NaN) + 1]];
  const callsAnother =
    made &&
    now &&
    isCall(made) &&
    isCall(now) &&
    made.name === now.name &&
    !haveSameArguments(made, now);
  return callsAnother ? undefined : index;
}

/** Gives the step of the `fresh` run that is in the same call and on the same line, if there is one. */
export function followSteps(
  old: Recording,
  fresh: Recording,
): (step: bigint) => bigint | undefined {
  const follow = followLines(codeWithCall(old.program), codeWithCall(fresh.program));
  return (step) => {
    const position = seek(old.trace, step);
    const call = callFor(old.trace, position.frames, fresh.trace, follow);
    const index = call && indexFor(runningFrame(position), call, follow);
    if (!call || index === undefined) return undefined;
    return BigInt(call.entered ?? 1) + findOffset(call, 'index', index).steps;
  };
}
