import { isCall, type Changes, type Trace } from '../trace/model';
import { written } from '../trace/text';
import { isObject, type Plain } from '../trace/values';
import { bindingsOf, globalsAt, throughCells, type Variable } from '../trace/variables';
import type { Visit } from './excerpt';

/** The variables whose text a step changed; `null` marks one that ceased to exist. */
export type WrittenChanges = Record<string, Plain | null>;

function differences(
  bound: Changes | undefined,
  before: readonly Variable[],
  after: readonly Variable[],
  [then, now]: readonly [number, number],
): WrittenChanges | undefined {
  const changes: [string, Plain | null][] = [];
  const old = new Map(before.map(({ name, value }) => [name, value]));
  for (const { name, value } of after) {
    const was = old.get(name);
    old.delete(name);
    if (was === value && !isObject(value)) continue;
    const text = written(value, now);
    const isBound = bound && Object.hasOwn(bound, name);
    if (isBound || was === undefined || written(was, then) !== text) changes.push([name, text]);
  }
  for (const name of old.keys()) changes.push([name, null]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** With no write since, only what the step binds has changed. */
function rebound(bound: Changes | undefined, step: number): WrittenChanges | undefined {
  const changes = Object.entries(bound ?? {}).flatMap(([name, value]): [string, Plain | null][] => {
    if (value === null) return [[name, null]];
    const variables = throughCells([{ name, value, fresh: true }], step);
    return variables.map(({ value }) => [name, written(value, step)]);
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/**
 * The data formats have no objects, so a write shows as a change to each variable that holds the
 * object: at once in the globals, and in a frame at the next step that it takes itself.
 */
export function changesAt(
  trace: Trace,
  { number, frame: { call }, step, index }: Visit,
): { locals?: WrittenChanges; globals?: WrittenChanges } {
  const { heap } = trace;
  if (!heap) return {};
  const now = Number(number);
  let then = now - 1;
  for (let at = index - 1, item = call.body[at]; item && isCall(item); item = call.body[--at]) {
    then -= Number(item.totals.steps);
  }
  const writes = heap.writesBy(now);
  const localsAt = (index: number, time: number): Variable[] =>
    throughCells(bindingsOf({ call, index }), time);
  return {
    locals:
      index === 0 || heap.writesBy(then) === writes
        ? rebound(step.locals, now)
        : differences(step.locals, localsAt(index - 1, then), localsAt(index, now), [then, now]),
    globals:
      heap.writesBy(now - 1) === writes
        ? rebound(step.globals, now)
        : differences(step.globals, globalsAt(trace, now - 1), globalsAt(trace, now), [
            now - 1,
            now,
          ]),
  };
}
