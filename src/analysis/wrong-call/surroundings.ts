// What a run's functions work on besides their arguments.
import type { HeapObject } from '../../trace/heap-object';
import { memoised } from '../../trace/lists';
import type { Call, Trace, Variables } from '../../trace/model';
import { codeWithCall, type Program } from '../../trace/program';
import { entryPointOf } from '../../trace/top-level';
import { isObject, type Value } from '../../trace/values';
import { globalOf, globalsAt, isCell } from '../../trace/variables';
import { walk } from '../../trace/walk';
import { dataOf } from '../data/choice';
import { valueOnEntry } from '../data/items';
import { namesIn } from '../mistakes/code';
import { signatureOf } from '../recursion';

export type Recorded = Trace<Program>;

/** A memo is mostly one object, made by the first call at the latest. */
const CALLS_SAMPLED = 50;

export const linesOf = memoised(({ source }: Recorded) => codeWithCall(source).split('\n'));

const wordsOf = (text: string): Set<string> => new Set(text.match(/[\p{ID_Continue}$]+/gu));

export const wordsIn = memoised(({ source }: Recorded) => wordsOf(source.code));

export const isData = (value: Value): boolean => !isObject(value) || value.shape.kind !== 'opaque';

/** The text of the lines that a call ran, each once, with those of the sub-calls that `enter` admits. */
export function linesRunBy(trace: Recorded, call: Call, enter?: (call: Call) => boolean): string[] {
  const sites = new Set<number>();
  walk(call, { enter, step: ({ site }) => sites.add(Number(site)) });
  return [...sites].map((site) => linesOf(trace)[site - 1] ?? '');
}

export const wordsRunBy = (trace: Recorded, call: Call): Set<string> =>
  wordsOf(linesRunBy(trace, call).join('\n'));

/** A memo only saves work, so what it holds is no part of a call's task or of its answer. */
export const memosIn = memoised((trace: Recorded) => {
  const data = dataOf(trace).all.filter(({ hits }) => hits);
  const values = data.flatMap(({ name, calls }) =>
    calls.slice(0, CALLS_SAMPLED).map(({ call }) => valueOnEntry(trace, call, name)),
  );
  return {
    names: data.map(({ name }) => name),
    objects: new Set<HeapObject>(values.filter(isObject)),
  };
});

/** The globals that some function's lines name, other than functions and memos. */
export const globalsInUse = memoised((trace: Recorded): string[] => {
  const { root } = trace;
  const functions = new Map<string, { sites: Set<number>; locals: Set<string> }>();
  const open: (ReturnType<typeof functions.get> | undefined)[] = [];
  walk(root, {
    enter(call) {
      if (call === root || call === entryPointOf(root)) return void open.push(undefined);
      const key = signatureOf(call);
      const own = functions.get(key) ?? {
        sites: new Set(),
        locals: new Set(Object.keys(call.args)),
      };
      open.push(functions.set(key, own).get(key));
    },
    step({ site, locals }) {
      const own = open.at(-1);
      own?.sites.add(Number(site));
      for (const name in locals) own?.locals.add(name);
    },
    leave: () => open.pop(),
  });
  const named = new Set(
    [...functions.values()].flatMap(({ sites, locals }) =>
      [...sites]
        .flatMap((site) => namesIn(linesOf(trace)[site - 1] ?? ''))
        .filter((name) => !locals.has(name)),
    ),
  );
  return globalsAt(trace, Number(root.totals.steps))
    .filter(({ name, value }) => named.has(name) && isData(value))
    .map(({ name }) => name)
    .filter((name) => !memosIn(trace).names.includes(name));
});

/** What a binding stands for after a step. */
export function through(bound: Value | undefined, step: number): Value | undefined {
  return isObject(bound) && isCell(bound) ? bound.slotsAt(step)[0] : bound;
}

/** Those of some globals that exist after a step. */
export function globalsNamed(trace: Trace, names: readonly string[], step: number): Variables {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = through(globalOf(trace, name, step), step);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
