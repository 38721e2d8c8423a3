// Which items the calls of a recursion read and wrote.
import { memoised } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import { runningFrame, seek } from '../../trace/position';
import { A_STRING, noUsage, type Access, type Subscript, type Usage } from '../../trace/usage';
import { isObject, type Value } from '../../trace/values';
import { recursionOf, type Recursive } from '../recursion';

/** The lowest and the highest index that a call touched, itself or through its helpers. */
export type Extents = Map<Recursive, [least: number, most: number]>;

const NO_USAGE = noUsage();

export const usageOf = (trace: Trace): Usage => trace.usage ?? NO_USAGE;

export function subscriptOf(trace: Trace, access: Access): Subscript {
  return usageOf(trace).syntax.subscripts[access.subscript] as Subscript;
}

/** The accesses in the recursion, if the run has one: by object, and for a string by its holder. */
const accessesByObject = memoised((trace: Trace) => {
  const { calls, ownerAt } = recursionOf(trace);
  const groups = new Map<number | string, Access[]>();
  for (const access of usageOf(trace).accesses) {
    if (calls.length > 0 && !ownerAt(access.step)) continue;
    const key = access.object === A_STRING ? subscriptOf(trace, access).holder : access.object;
    const group = groups.get(key);
    if (group) group.push(access);
    else groups.set(key, [access]);
  }
  return groups;
});

/** Those to a value that goes by a name. */
export function accessesTo(trace: Trace, value: Value, name: string): readonly Access[] {
  return accessesByObject(trace).get(isObject(value) ? value.id : name) ?? [];
}

/** The steps and indices of the items that were picked or replaced. */
export function touchesOf(trace: Trace, value: Value, name: string): [step: number, at: number][] {
  const picked = accessesTo(trace, value, name).flatMap((access): [number, number][] =>
    typeof access.key === 'number' && subscriptOf(trace, access).use !== 'slice'
      ? [[access.step, access.key]]
      : [],
  );
  for (const { step, start, removed, slots } of isObject(value) ? value.writes : []) {
    if (removed === slots.length) picked.push([step, start], [step, start + removed - 1]);
  }
  return picked;
}

/** Credits each touch to the innermost call of one function. */
export function extentsOf(
  trace: Trace,
  functionName: string,
  touches: Iterable<readonly [step: number, at: number]>,
): Extents {
  const { ownerAt } = recursionOf(trace);
  const extents: Extents = new Map();
  const owners = new Map<Recursive | undefined, Recursive | undefined>();
  for (const [step, at] of touches) {
    const innermost = ownerAt(step);
    let owner = innermost;
    while (owner && owner.call.name !== functionName)
      owner = owners.has(owner) ? owners.get(owner) : owner.caller;
    if (owner !== innermost) owners.set(innermost, owner);
    if (!owner) continue;
    const [least, most] = extents.get(owner) ?? [at, at];
    extents.set(owner, [Math.min(least, at), Math.max(most, at)]);
  }
  return extents;
}

/** The subscripts that ran, by the name of the function that they ran in. */
export const subscriptsByFunction = memoised((trace: Trace) => {
  const [seen, found] = [new Set<number>(), new Map<string, Subscript[]>()];
  for (const access of usageOf(trace).accesses) {
    if (seen.has(access.subscript)) continue;
    seen.add(access.subscript);
    const { name } = runningFrame(seek(trace, BigInt(access.step))).call;
    found.set(name, [...(found.get(name) ?? []), subscriptOf(trace, access)]);
  }
  return found;
});
