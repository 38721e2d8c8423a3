// The recursion that was still going down when a run ended.
import { fingerprint } from '../../trace/equality';
import { itemAt } from '../../trace/lists';
import { isCall, type Call, type Trace } from '../../trace/model';
import { seek, type LiveFrame } from '../../trace/position';
import { entryVariables } from '../../trace/text';
import { failingStep } from '../failure';
import { signatureOf } from '../recursion';

export interface Descent {
  /** The whole stack. */
  readonly frames: readonly LiveFrame[];
  /** For each function that goes on recursing, its waiting frames. The first is the one to name. */
  readonly chains: readonly (readonly LiveFrame[])[];
}

/** Fewer frames show no trend. An `int` that is multiplied by 10 overflows after nine. */
const MIN_CHAIN = 7;
/** The exceptions that say that a value or the stack has outgrown its room. */
const EXHAUSTION =
  /^(?:[\w.]+\.)?(?:Range|Overflow|StackOverflow|Recursion|(?:OutOf)?Memory)Error\b/;

export const deeperHalf = <Item>(items: readonly Item[]): Item[] => items.slice(items.length >> 1);

function ranOutOfRoom({ ending: { reason, fault, detail = '' } }: Trace): boolean {
  if (reason !== 'exception') return reason !== 'finished';
  return fault
    ? fault.kind === 'overflow' || fault.kind === 'stack-overflow'
    : EXHAUSTION.test(detail);
}

/** Otherwise the run went on a wide tree of calls, or on a loop in the last of them. */
function onlyDescends(chain: readonly LiveFrame[]): boolean {
  const tail = deeperHalf(chain);
  const [first, last] = [itemAt(tail, 0).call, itemAt(tail, tail.length - 1).call];
  const hasReturned = (item: Call['body'][number]): boolean =>
    isCall(item) && item.end === 'returned' && item.name === first.name;
  return (
    last.totals.steps * 10n < first.totals.steps * 9n &&
    !tail.some(({ call }) => call.body.some(hasReturned))
  );
}

export function descentOf(trace: Trace): Descent | undefined {
  if (!ranOutOfRoom(trace)) return undefined;
  const { frames } = seek(trace, failingStep(trace));
  const byFunction = new Map<string, LiveFrame[]>();
  for (const frame of frames) {
    const key = signatureOf(frame.call);
    if (!byFunction.get(key)?.push(frame)) byFunction.set(key, [frame]);
  }
  // A callback such as `<lambda>` only passes the recursion on.
  const isCallback = (chain: LiveFrame[]): number => Number(chain[0]?.call.name.startsWith('<'));
  const chains = [...byFunction.values()]
    .filter(
      (chain) => chain.length > MIN_CHAIN && (chain.at(-1)?.depth ?? 0) > frames.length * 0.75,
    )
    // The last call of each may be one that is about to return.
    .map((chain) => chain.slice(0, -1))
    .sort((one, other) => isCallback(one) - isCallback(other));
  const [main] = chains;
  if (!main || (trace.ending.reason !== 'depth-limit' && !onlyDescends(main))) return undefined;
  return { frames, chains };
}

/** The values that a parameter takes, down the stack. */
export interface Sequence {
  readonly parameter: string;
  readonly calls: readonly Call[];
}

/** Of the parameters that keep moving, one of those `preferred`, or else the one that moves most. */
export function sequenceOf(
  chain: readonly LiveFrame[],
  preferred: readonly string[] = [],
): Sequence | undefined {
  const calls = chain.map(({ call }) => call);
  const { args, receiver } = itemAt(calls, 0);
  const moving = [...Object.keys(args), ...(receiver ? [receiver] : [])]
    .map((parameter) => {
      const prints = calls.map((call) =>
        fingerprint(
          call.args[parameter] ?? entryVariables(call)[parameter] ?? '',
          call.entered ?? 0,
        ),
      );
      return { parameter, distinct: new Set(prints).size };
    })
    .filter(({ distinct }) => distinct > calls.length / 4 && distinct > 3)
    .sort((one, other) => other.distinct - one.distinct);
  const chosen = moving.find(({ parameter }) => preferred.includes(parameter)) ?? moving[0];
  return chosen && { parameter: chosen.parameter, calls };
}
