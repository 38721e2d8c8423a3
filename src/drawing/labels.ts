import type { NamedMove } from '../hanoi/template';
import { findOffset } from '../trace/body';
import { isCall, type Call, type Step } from '../trace/model';
import { lastStepOf, type Frame } from '../trace/position';
import { resultText, terse } from '../trace/text';
import type { Catalogue } from '../wording';
import type { Outline } from './outline';
import { printsOf } from './prints';
import { shorten } from './text';

/** A text from a step on. */
export interface Stage {
  readonly text: string;
  readonly step: bigint;
}

/** A small label at a node. */
export interface Tag extends Stage {
  readonly kind: 'move' | 'result' | 'thrown' | 'size' | 'print';
  /** What it reads as afterwards, as when a folded call has its result. */
  readonly later?: readonly Stage[];
}

export interface NodeLabel {
  readonly text: string;
  /** The disk whose colour and number the node carries. */
  readonly badge?: number;
  readonly tag?: Tag;
  /** What it printed before its sub-calls, and after them. */
  readonly before?: Tag;
  readonly after?: Tag;
  /** Whether an earlier call already gave this one's result. */
  readonly repeated?: boolean;
}

/** What the tree asks of a subject. */
export interface Labeller {
  /** A `short` label leaves out what the badge or the tree's root already says. */
  label(call: Call, short: boolean): Pick<NodeLabel, 'text' | 'badge' | 'repeated'>;
  /** Whether a call has no part in the recursion, and so folds into its caller. */
  readonly isHelper?: (call: Call) => boolean;
  /** Present if nodes show what they print. Gives what stands for the text that a step printed. */
  readonly printedAt?: (text: string, step: bigint) => string;
  /** Present if each output is a move, as data. Gives the one that a step makes. */
  readonly moveIn?: (step: Step) => NamedMove | undefined;
  /** Shorter still, for a tree that would otherwise not fit the screen. */
  readonly terse?: Labeller;
}

/** In characters. */
export const MAX_SHORT_LABEL = 22;
const [MAX_RESULT, MAX_PRINT, MAX_SHORT_PRINT] = [36, 20, 12];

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

function resultOf(frame: Frame, words: Catalogue, short: boolean): Tag | undefined {
  const { call } = frame;
  const whole = resultText(call, terse);
  const result =
    short && call.end !== 'threw' && whole?.startsWith('[') && !/['"]/.test(whole)
      ? whole.replaceAll(', ', ',')
      : whole;
  const room = call.end === 'threw' ? MAX_SHORT_LABEL : MAX_RESULT;
  const text = outcomeText(call, result && shorten(result, room), words);
  if (!text) return undefined;
  return { kind: call.end === 'threw' ? 'thrown' : 'result', text, step: lastStepOf(frame) };
}

function printTag([first, ...later]: readonly Stage[]): Tag | undefined {
  return first && { kind: 'print', ...first, later };
}

function tagsOf(
  subject: Labeller,
  node: Outline,
  short: boolean,
  words: Catalogue,
): Pick<NodeLabel, 'tag' | 'before' | 'after'> {
  const { frame } = node;
  const result = resultOf(frame, words, short);
  if (node.folded) {
    const text = words.views.tree.size(frame.call.totals.calls);
    const later = result && [
      { text: `${shorten(result.text, MAX_SHORT_LABEL)} · ${text}`, step: result.step },
    ];
    return { tag: { kind: 'size', text, step: frame.entered, later } };
  }
  const { before, among, after } = printsOf(subject, node, short ? MAX_SHORT_PRINT : MAX_PRINT);
  const printed = among.at(-1);
  const stages =
    printed && result ? [...among, { ...result, text: `${printed.text} ${result.text}` }] : among;
  const tag = ownMove(subject, frame) ?? printTag(stages) ?? result;
  return { tag, before: printTag(before), after: printTag(after) };
}

export function labelOf(
  subject: Labeller,
  node: Outline,
  short: boolean,
  words: Catalogue,
): NodeLabel {
  if (node.skipped) return { text: words.views.tree.moreCalls(node.skipped) };
  const { text, badge, repeated } = subject.label(node.frame.call, short);
  const sign = node.frame.call.trait === 'resumed' ? RESUME_SIGN : repeated && REPEAT_SIGN;
  return {
    text: sign ? `${sign} ${text}` : text,
    badge,
    repeated,
    ...tagsOf(subject, node, short, words),
  };
}
