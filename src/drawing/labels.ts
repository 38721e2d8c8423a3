import type { Run } from '../hanoi/run';
import { goalOf } from '../hanoi/solver';
import { findOffset } from '../trace/body';
import { callText, isCall, type Variables } from '../trace/model';
import { lastStepOf, type Frame } from '../trace/position';
import type { Catalogue } from '../wording';
import type { Outline } from './outline';
import { shorten } from './text';

/** The small label under a node. */
export interface Tag {
  readonly kind: 'move' | 'result' | 'size';
  readonly text: string;
  /** The step at which it comes about. */
  readonly step: bigint;
}

export interface NodeLabel {
  readonly text: string;
  /** The disk whose colour and number the node carries. */
  readonly badge?: number;
  readonly tag?: Tag;
}

const MAX_LABEL = 48;
const MAX_SHORT_LABEL = 22;

function ownMove({ call, entered }: Frame): Tag | undefined {
  for (const [index, item] of call.body.entries()) {
    if (isCall(item) || item.kind !== 'move') continue;
    const { from, to } = item.output as Variables;
    const step = entered + findOffset(call, 'index', index).steps;
    return { kind: 'move', text: `${from}→${to}`, step };
  }
  return undefined;
}

function tagOf(run: Run, { frame, folded }: Outline, words: Catalogue): Tag | undefined {
  const { totals, result } = frame.call;
  if (folded)
    return { kind: 'size', text: words.views.tree.size(totals.calls), step: frame.entered };
  if (run.setup) return ownMove(frame);
  if (result === undefined) return undefined;
  const text = `${frame.call.end === 'threw' ? '!' : '='} ${shorten(String(result), MAX_SHORT_LABEL)}`;
  return { kind: 'result', text, step: lastStepOf(frame) };
}

/** A `short` label leaves out what the badge or the tree's root already says. */
export function labelOf(run: Run, node: Outline, short: boolean, words: Catalogue): NodeLabel {
  if (node.skipped) return { text: words.views.tree.moreCalls(node.skipped) };
  const { call } = node.frame;
  const tag = tagOf(run, node, words);
  if (!run.setup)
    return { text: shorten(callText(call), short ? MAX_SHORT_LABEL : MAX_LABEL), tag };
  const text = short ? Object.values(call.args).slice(1).join(',') : callText(call);
  return { text, badge: goalOf(run.setup, call).n, tag };
}
