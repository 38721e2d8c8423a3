import type { Run } from '../hanoi/run';
import { goalOf } from '../hanoi/solver';
import { findOffset } from '../trace/body';
import { callText, isCall, TOP_LEVEL, type Call, type Variables } from '../trace/model';
import { lastStepOf, type Frame } from '../trace/position';
import { repeatsIn } from '../trace/repeats';
import type { Catalogue } from '../wording';
import { fittedCall, fittedText } from './fitted-text';
import type { Outline } from './outline';
import { shorten } from './text';

/** The small label under a node. */
export interface Tag {
  readonly kind: 'move' | 'result' | 'thrown' | 'size';
  readonly text: string;
  /** The step at which it comes about. */
  readonly step: bigint;
  /** What a size reads as once the folded call has its result. */
  readonly outcome?: Pick<Tag, 'text' | 'step'>;
}

export interface NodeLabel {
  readonly text: string;
  /** The disk whose colour and number the node carries. */
  readonly badge?: number;
  readonly tag?: Tag;
  /** Whether an earlier call already gave this one's result. */
  readonly repeated?: boolean;
}

const MAX_LABEL = 48;
const MAX_SHORT_LABEL = 22;

/** So that a repeated call is not told by its colour alone. */
export const REPEAT_SIGN = '↻';

function shortCall({ name, args }: Call): string {
  if (name === TOP_LEVEL) return name;
  const values = Object.values(args).map((value) => String(value).replace(/'|(?<=,) /g, ''));
  return fittedText((cut) => `${shorten(name, 5)}(${values.map(cut).join(',')})`, MAX_SHORT_LABEL);
}

function ownMove({ call, entered }: Frame): Tag | undefined {
  for (const [index, item] of call.body.entries()) {
    if (isCall(item) || item.kind !== 'move') continue;
    const { from, to } = item.output as Variables;
    const step = entered + findOffset(call, 'index', index).steps;
    return { kind: 'move', text: `${from}→${to}`, step };
  }
  return undefined;
}

function resultOf(frame: Frame): Tag | undefined {
  const { result, end } = frame.call;
  if (result === undefined) return undefined;
  const [kind, sign] = end === 'threw' ? (['thrown', '!'] as const) : (['result', '='] as const);
  const text = `${sign} ${shorten(String(result), MAX_SHORT_LABEL)}`;
  return { kind, text, step: lastStepOf(frame) };
}

function tagOf(run: Run, { frame, folded }: Outline, words: Catalogue): Tag | undefined {
  if (!folded) return run.setup ? ownMove(frame) : resultOf(frame);
  const text = words.views.tree.size(frame.call.totals.calls);
  const result = resultOf(frame);
  const outcome = result && { text: `${result.text} · ${text}`, step: result.step };
  return { kind: 'size', text, step: frame.entered, outcome };
}

/** A `short` label leaves out what the badge or the tree's root already says. */
export function labelOf(run: Run, node: Outline, short: boolean, words: Catalogue): NodeLabel {
  if (node.skipped) return { text: words.views.tree.moreCalls(node.skipped) };
  const { call } = node.frame;
  const tag = tagOf(run, node, words);
  if (!run.setup) {
    const repeated = repeatsIn(run.trace).has(call);
    const text = short ? shortCall(call) : fittedCall(call, MAX_LABEL);
    return { text: repeated ? `${REPEAT_SIGN} ${text}` : text, tag, repeated };
  }
  const text = short ? Object.values(call.args).slice(1).join(',') : callText(call);
  return { text, badge: goalOf(run.setup, call).n, tag };
}
