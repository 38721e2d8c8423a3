// A call that equals one that is still waiting.
import { areEqual, fingerprint, mix, mixText } from '../../trace/equality';
import { itemAt } from '../../trace/lists';
import type { Call, Trace } from '../../trace/model';
import type { LiveFrame } from '../../trace/position';
import { entryVariables } from '../../trace/text';
import { isObject } from '../../trace/values';
import { globalsAt, localsOf, type Variable } from '../../trace/variables';
import { signatureOf } from '../recursion';
import { entryOf } from '../repeats';
import { lineIn, namesIn, type Code } from './code';
import type { Descent } from './descent';
import { lineAt, linesRun, spotOf, type Spot } from './spot';
import { branchesIn, callsIn } from './tests';

export interface NoProgress extends Spot {
  readonly kind: 'no-progress';
  /** The calls from the one that waits to its repeat. */
  readonly cycle: readonly Call[];
  /** The other variables that changed on the way. No test looked at them. */
  readonly changed: readonly string[];
}

/** How many earlier calls that look alike a call is compared with, and how many calls are tried. */
const [MAX_CANDIDATES, MAX_TRIES] = [4, 40];

function hashOf(call: Call): number {
  return Object.values(entryVariables(call)).reduce<number>(
    (hash, value) => mix(hash, fingerprint(value, call.entered ?? 0)),
    mixText(0, signatureOf(call)),
  );
}

/** The frame that the last of some alike frames equals. */
function originalIn(alike: readonly LiveFrame[], last: number): LiveFrame | undefined {
  const entry = entryOf(itemAt(alike, last).call);
  return alike
    .slice(Math.max(last - MAX_CANDIDATES, 0), last)
    .findLast(({ call }) => areEqual(entryOf(call), entry));
}

/** The names whose values differ between two moments. */
function differing(read: (moment: 0 | 1) => [variables: Variable[], step: number]): string[] {
  const [[before, then], [after, now]] = [read(0), read(1)];
  return after.flatMap(({ name, value }) => {
    const old = before.find((variable) => variable.name === name)?.value;
    if (old === undefined) return name;
    if (old === value && !isObject(value)) return [];
    const isSame = areEqual(
      { variables: { value: old }, step: then },
      { variables: { value }, step: now },
    );
    return isSame ? [] : name;
  });
}

function judged(
  trace: Trace,
  code: Code,
  frames: readonly LiveFrame[],
  pair: readonly [original: LiveFrame, repeat: LiveFrame],
): NoProgress | undefined {
  const [original, repeat] = pair;
  const cycle = frames.slice(original.depth - 1, repeat.depth);
  const changed = [
    ...differing((at) => [globalsAt(trace, Number(pair[at].entered)), Number(pair[at].entered)]),
    // Equal calls get different locals from the input, or by chance.
    ...differing((at) => [localsOf(pair[at], spotOf(pair[at]).step), spotOf(pair[at]).step]),
  ];
  const lines = new Set(cycle.flatMap((frame) => [...linesRun(frame).keys()]));
  const tests = [...lines].map((line) => lineIn(code, line)).filter(branchesIn);
  if (tests.some((text) => namesIn(text).some((name) => changed.includes(name)))) return undefined;
  // A call that is given nothing works on what lies outside it, which a helper may test.
  const isGivenNothing = !repeat.call.receiver && Object.keys(repeat.call.args).length === 0;
  if (isGivenNothing && tests.some(callsIn)) return undefined;
  const line = lineAt(itemAt(frames, repeat.depth - 2));
  // The repeat mostly comes to that same line, where the code and the stack both show the mistake.
  const spot = spotOf(lineAt(repeat) === line ? repeat : { call: repeat.call, index: 0 });
  return { kind: 'no-progress', ...spot, line, cycle: cycle.map(({ call }) => call), changed };
}

export function noProgressIn(
  trace: Trace,
  code: Code,
  { frames, chains }: Descent,
): NoProgress | undefined {
  const named = chains.filter(([first], at) => at === 0 || !first?.call.name.startsWith('<'));
  const groups = new Map<number, LiveFrame[]>();
  const repeats: [alike: LiveFrame[], at: number][] = [];
  for (const frame of named.flat().sort((one, other) => one.depth - other.depth)) {
    const hash = hashOf(frame.call);
    const alike = groups.get(hash) ?? [];
    groups.set(hash, alike);
    if (alike.push(frame) > 1) repeats.push([alike, alike.length - 1]);
  }
  // A repeat that the recursion got over is not what kept it going.
  const lasting = repeats.filter(([alike]) => (alike.at(-1)?.depth ?? 0) > frames.length / 2);
  for (const [alike, at] of lasting.slice(0, MAX_TRIES)) {
    const original = originalIn(alike, at);
    if (original && originalIn(alike, alike.length - 1))
      return judged(trace, code, frames, [original, itemAt(alike, at)]);
  }
  return undefined;
}
