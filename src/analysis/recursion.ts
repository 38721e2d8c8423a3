import { countWhile, memoised } from '../trace/lists';
import type { Call, Step, Trace } from '../trace/model';
import { leavingStep } from '../trace/text';
import { walk } from '../trace/walk';

/** A call of a function that somewhere calls itself, directly or through others. */
export interface Recursive {
  readonly call: Call;
  readonly entered: number;
  /** Among the recursive calls, the outermost has level 1. `depth` counts every frame. */
  readonly level: number;
  readonly depth: number;
  readonly caller?: Recursive;
  readonly callees: Recursive[];
  /** The step that entered the outermost recursive call around it, or itself. */
  readonly began: number;
}

export interface Recursion {
  /** In the order in which they were entered. */
  readonly calls: readonly Recursive[];
  /** The calls of each recursive function. The function with the most comes first. */
  readonly functions: readonly (readonly Recursive[])[];
  of(call: Call): Recursive | undefined;
  /** Whether a call has no part in the recursion, in a run that has one. */
  isHelper(call: Call): boolean;
  /** The innermost recursive call that is open at a step. */
  ownerAt(step: number): Recursive | undefined;
}

/** Tells a function from its overloads, which share its name but not the place of its head. */
export function signatureOf({ name, body }: Call): string {
  const { site, span } = body[0] as Step;
  return `${name} ${site} ${span?.[0]}`;
}

function recursiveSignatures(root: Call): Set<string> {
  const [open, names] = [new Map<string, number>(), new Set<string>()];
  walk(root, {
    enter(call) {
      const name = signatureOf(call);
      const count = open.get(name) ?? 0;
      if (count > 0) names.add(name);
      open.set(name, count + 1);
    },
    leave(call) {
      const name = signatureOf(call);
      open.set(name, (open.get(name) ?? 1) - 1);
    },
  });
  // A callback such as `<lambda>` only passes the recursion on.
  const named = [...names].filter((name) => !name.startsWith('<'));
  return named.length > 0 ? new Set(named) : names;
}

/** For a trace without sharing. */
export const recursionOf = memoised(({ root }: Trace): Recursion => {
  const functions = new Map(
    [...recursiveSignatures(root)].map((name) => [name, [] as Recursive[]]),
  );
  const calls: Recursive[] = [];
  let open: Recursive | undefined;
  walk(root, {
    enter(call, depth) {
      const same = functions.get(signatureOf(call));
      if (!same) return;
      const [caller, entered] = [open, call.entered ?? 0];
      const [level, began] = [(caller?.level ?? 0) + 1, caller?.began ?? entered];
      open = { call, entered, level, depth, caller, callees: [], began };
      for (const list of [calls, same, caller?.callees]) list?.push(open);
    },
    leave(call) {
      if (open?.call === call) open = open.caller;
    },
  });
  const latestBy = (step: number): Recursive | undefined =>
    calls[countWhile(calls, ({ entered }) => entered <= step) - 1];
  /** The steps at which the owner changes. Only the analysis of data needs them. */
  let turns: { step: number; owner?: Recursive }[] | undefined;
  return {
    calls,
    functions: [...functions.values()].sort((one, other) => other.length - one.length),
    of(call) {
      const latest = latestBy(call.entered ?? 0);
      return latest?.call === call ? latest : undefined;
    },
    isHelper: (call) =>
      calls.length > 0 && (latestBy(leavingStep(call))?.entered ?? 0) < (call.entered ?? 0),
    ownerAt(step) {
      turns ??= [
        ...calls
          .toReversed()
          .map(({ call, caller }) => ({ step: leavingStep(call) + 1, owner: caller })),
        ...calls.map((owner) => ({ step: owner.entered, owner })),
      ].sort((one, other) => one.step - other.step);
      return turns[countWhile(turns, (turn) => turn.step <= step) - 1]?.owner;
    },
  };
});

/** The caller, if it is a call of the same function. */
export function selfCaller({ call, caller }: Recursive): Recursive | undefined {
  return caller && signatureOf(caller.call) === signatureOf(call) ? caller : undefined;
}

/** The calls that a call makes of its own function. */
export function selfCallees({ call, callees }: Recursive): Recursive[] {
  return callees.filter((callee) => signatureOf(callee.call) === signatureOf(call));
}

/** The parameters that are a whole number in each of some calls. */
export function wholeParameters(calls: readonly Recursive[]): string[] {
  return Object.keys(calls[0]?.call.args ?? {}).filter((name) =>
    calls.every(({ call }) => Number.isInteger(call.args[name])),
  );
}

export function varies(calls: readonly Recursive[], parameter: string): boolean {
  return calls.some(({ call }) => call.args[parameter] !== calls[0]?.call.args[parameter]);
}
