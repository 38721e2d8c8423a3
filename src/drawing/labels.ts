import type { NamedMove } from '../hanoi/template';
import { findOffset } from '../trace/body';
import { isCall, type Call, type Step } from '../trace/model';
import { lastStepOf, type Frame } from '../trace/position';
import { resultText } from '../trace/text';
import type { Catalogue } from '../wording';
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

/** What the tree asks of a subject. */
export interface Labeller {
  /** A `short` label leaves out what the badge or the tree's root already says. */
  label(call: Call, short: boolean): Omit<NodeLabel, 'tag'>;
  /** Present if each output is a move, as data. Gives the one that a step makes. */
  readonly moveIn?: (step: Step) => NamedMove | undefined;
  /** Shorter still, for a tree that would otherwise not fit the screen. */
  readonly terse?: Labeller;
}

/** In characters. */
export const MAX_SHORT_LABEL = 22;

/** So that a repeated call is not told by its colour alone. */
export const REPEAT_SIGN = '↻';
/** So that a generator which goes on is not taken for a new call. */
export const RESUME_SIGN = '↳';

function ownMove({ moveIn }: Labeller, { call, entered }: Frame): Tag | undefined {
  for (const [index, item] of moveIn ? call.body.entries() : []) {
    const move = isCall(item) ? undefined : moveIn?.(item);
    if (!move) continue;
    const step = entered + findOffset(call, 'index', index).steps;
    return { kind: 'move', text: `${move.from}→${move.to}`, step };
  }
  return undefined;
}

/** How a call ended, given its result's text: `= 8`, `! error`, `yielded 8`, `= 8 · remembered`. */
export function outcomeText(call: Call, result: string | undefined, words: Catalogue): string {
  const { remembered, yielded } = words.views.tree;
  if (call.yielded) return result === undefined ? yielded : `${yielded} ${result}`;
  const parts = result === undefined ? [] : [`${call.end === 'threw' ? '!' : '='} ${result}`];
  return (call.trait === 'remembered' ? [...parts, remembered] : parts).join(' · ');
}

function resultOf(frame: Frame, words: Catalogue): Tag | undefined {
  const { call } = frame;
  const result = resultText(call);
  const text = outcomeText(call, result && shorten(result, MAX_SHORT_LABEL), words);
  if (!text) return undefined;
  return { kind: call.end === 'threw' ? 'thrown' : 'result', text, step: lastStepOf(frame) };
}

function tagOf(subject: Labeller, { frame, folded }: Outline, words: Catalogue): Tag | undefined {
  if (!folded) return ownMove(subject, frame) ?? resultOf(frame, words);
  const text = words.views.tree.size(frame.call.totals.calls);
  const result = resultOf(frame, words);
  const outcome = result && { text: `${result.text} · ${text}`, step: result.step };
  return { kind: 'size', text, step: frame.entered, outcome };
}

export function labelOf(
  subject: Labeller,
  node: Outline,
  short: boolean,
  words: Catalogue,
): NodeLabel {
  if (node.skipped) return { text: words.views.tree.moreCalls(node.skipped) };
  const { text, badge, repeated } = subject.label(node.frame.call, short);
  const tag = tagOf(subject, node, words);
  const sign = node.frame.call.trait === 'resumed' ? RESUME_SIGN : repeated && REPEAT_SIGN;
  return { text: sign ? `${sign} ${text}` : text, badge, repeated, tag };
}
