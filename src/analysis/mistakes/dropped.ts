// A forgotten `return`: a result is thrown away, its caller gives nothing, and that nothing is used.
import { itemAt } from '../../trace/lists';
import { isCall, type Call, type Trace } from '../../trace/model';
import { runningFrame, seek } from '../../trace/position';
import { resultText } from '../../trace/text';
import type { Place } from '../../trace/variables';
import { walk } from '../../trace/walk';
import { isNothing } from '../data/links';
import { recursionOf, signatureOf } from '../recursion';
import { lastLineUnder, lineIn, namesIn, type Code } from './code';
import { changesAnything, prints } from './effects';
import { fateOf, type Fate } from './fate';
import { lineAt, linesRun, spotOf, type Spot } from './spot';

export interface ResultDropped extends Spot {
  readonly kind: 'result-dropped';
  /** The call whose result is lost. */
  readonly dropped: Call;
  /** The local, item or field that it went into, if any. */
  readonly variable?: string;
  /** The line does not make the call. It is the caller's last, and the only one to use the local. */
  readonly isLaterUse?: boolean;
  /** What the caller gives instead. In C and C++ it gives no value at all. */
  readonly nothing?: string;
}

type Loss = Place & Pick<ResultDropped, 'dropped' | 'variable' | 'isLaterUse'>;

/** In items of a body: how far a variable is followed, which keeps a long loop linear. */
const MAX_FOLLOWED = 200;
const RETURNS_CONSTANT = /\breturn\s+(?:-?\d+|true|false|"")\s*(?:[;}]|$)/i;
const DECIDES = /\b(?:if|elif|while|for|switch|match|return|yield|assert|and|or)\b|\?|&&|\|\|/;

const isPlain = ({ end, trait, yielded }: Call): boolean =>
  end === 'returned' && trait !== 'resumed' && !yielded;
const givesValue = (call: Call): boolean =>
  isPlain(call) && call.result !== undefined && !isNothing(call.result);
const givesNothing = (call: Call): boolean => isPlain(call) && !givesValue(call);

/** Whether the line that made a sub-call went on to raise an exception itself. */
function raisesOnLine(place: Place): boolean {
  const { call } = place;
  if (call.end !== 'threw' || call.body.length - place.index > MAX_FOLLOWED) return false;
  const line = lineAt(place);
  return call.body
    .slice(place.index)
    .every((item) => (isCall(item) ? item.end === 'returned' : Number(item.site) === line));
}

class Results {
  readonly #fates = new Map<string, Map<number, Fate | undefined>>();
  readonly #names: (string[] | undefined)[] = [];
  /** By the line of a function's head. */
  readonly #lastLines: (number | undefined)[] = [];
  /** At each depth, the last call whose nothing is known to go unused. */
  readonly #unused: Call[] = [];

  constructor(
    readonly trace: Trace,
    readonly code: Code,
  ) {}

  /** The last result that a frame lost, up to a place in its body. */
  droppedIn({ call, index: end }: Place): Loss | undefined {
    for (let index = end; index > 0; index--) {
      const dropped = itemAt(call.body, index);
      if (!isCall(dropped) || !givesValue(dropped)) continue;
      const place = { call, index };
      const fate = this.#fateAt(place);
      if (!fate || fate.kind === 'used' || fate.kind === 'returned') continue;
      const variable = fate.kind === 'discarded' ? undefined : fate.variable;
      if (fate.kind === 'stored' && !this.#isForgotten(place, fate.variable)) continue;
      // Another function's result may be a by-product, unless the caller ends with that call.
      const isLast = call.body.length - index <= 3;
      const isOwn = (): boolean => signatureOf(dropped) === signatureOf(call);
      if (fate.kind === 'filed' ? !(isLast && isOwn()) : !(isLast || isOwn())) continue;
      const use = fate.kind === 'stored' ? this.#closingUse(place, fate.variable) : undefined;
      if (fate.kind === 'stored' && !use && this.#isUsedElsewhere(place, fate.variable)) continue;
      return { call, index: use ?? index, dropped, variable, isLaterUse: use !== undefined };
    }
    return undefined;
  }

  /** Whether the nothing that the innermost of some frames waits for is used, there or further out. */
  isNothingUsed(frames: readonly Place[], lost: Loss, nothing: string): boolean {
    for (let depth = frames.length - 1; depth >= 0; depth--) {
      const place = itemAt(frames, depth);
      const giver = place.call.body[place.index] as Call;
      if (this.#unused[depth] === giver) return false;
      this.#unused[depth] = giver;
      if (this.#uses(place, nothing)) return true;
      // As the result of the user's call, it matters only if that was called for nothing else.
      const isResult = depth === 0 && place.call.result !== undefined;
      if (isResult && place.call.body.length - place.index === 2 && givesNothing(place.call))
        return (!prints(giver) || this.#isAnswer(lost)) && !changesAnything(this.trace, giver);
      if (!givesNothing(place.call)) return false;
    }
    return false;
  }

  /** Whether a function lost what it worked out itself. A procedure may end in a stray `return 0`. */
  #isAnswer({ call, dropped }: Loss): boolean {
    const text = lineIn(this.code, lineAt({ call: dropped, index: dropped.body.length - 1 }));
    return signatureOf(dropped) === signatureOf(call) && !RETURNS_CONSTANT.test(text);
  }

  #uses(place: Place, nothing: string): boolean {
    const { call, index } = place;
    const fate = this.#fateAt(place);
    const next = call.body[index + 1];
    const after = next && !isCall(next) ? next : undefined;
    if (fate && raisesOnLine(place)) return true;
    switch (fate?.kind) {
      case 'used':
      case 'filed':
        return true;
      case 'returned':
        return !givesNothing(call);
      case 'stored':
        return this.#readers(place, fate.variable).some(
          (text) => !/^\s*return\b/.test(text) || !givesNothing(call),
        );
      case 'discarded':
        return false;
      default:
        return typeof after?.output === 'string' && after.output.includes(nothing);
    }
  }

  #fateAt(place: Place): Fate | undefined {
    const [line, { name }] = [lineAt(place), place.call.body[place.index] as Call];
    let fates = this.#fates.get(name);
    if (!fates) this.#fates.set(name, (fates = new Map()));
    if (!fates.has(line)) fates.set(line, fateOf(this.code, line, name));
    return fates.get(line);
  }

  /** Whether a local takes a result, and nothing is decided by it. */
  #isForgotten(place: Place, variable: string): boolean {
    const isLocal = place.call.body
      .slice(place.index, place.index + MAX_FOLLOWED)
      .every((item) => isCall(item) || !item.globals || !Object.hasOwn(item.globals, variable));
    return isLocal && !this.#readers(place, variable).some((text) => DECIDES.test(text));
  }

  /** Whether a later line that did not run names a local. Then the way taken may be meant to give nothing. */
  #isUsedElsewhere(place: Place, variable: string): boolean {
    const { call } = place;
    const ran = linesRun({ call, index: call.body.length - 1 });
    const head = lineAt({ call, index: 0 });
    const last = (this.#lastLines[head] ??= lastLineUnder(this.code, head));
    for (let line = lineAt(place) + 1; line <= last; line++)
      if (!ran.has(line) && this.#isNamedOn(line, variable)) return true;
    return false;
  }

  /** The index of the frame's last line, if that alone uses a local: the `return` is missing there. */
  #closingUse(place: Place, variable: string): number | undefined {
    const { call } = place;
    const index = call.body.findLastIndex((item) => !isCall(item) && item.kind === 'line');
    const [reader, ...others] = this.#readers(place, variable);
    const isClosing = others.length === 0 && reader === lineIn(this.code, lineAt({ call, index }));
    return isClosing && !reader.includes('=') ? index : undefined;
  }

  #isNamedOn(line: number, variable: string): boolean {
    return (this.#names[line] ??= namesIn(lineIn(this.code, line))).includes(variable);
  }

  /** The other lines that name a variable, of those that a frame runs after a place. */
  #readers(place: Place, variable: string): string[] {
    const own = lineAt(place);
    const later = place.call.body.slice(place.index, place.index + MAX_FOLLOWED);
    const lines = new Set(later.map((item) => (isCall(item) ? own : Number(item.site))));
    return [...lines]
      .filter((line) => this.#isNamedOn(line, variable))
      .flatMap((line) => (line === own ? [] : lineIn(this.code, line)));
  }
}

/** It is at the step that finishes the line, or else at the one that made the call. */
function findingOf(lost: Loss, nothing?: string): ResultDropped {
  const { call, index, dropped, variable, isLaterUse } = lost;
  const next = call.body[index + 1];
  const resumes = next && !isCall(next) && Number(next.site) === lineAt(lost);
  const spot = spotOf({ call, index: resumes ? index + 1 : index });
  return { kind: 'result-dropped', ...spot, dropped, variable, isLaterUse, nothing };
}

export function resultDroppedIn(trace: Trace, code: Code): ResultDropped | undefined {
  const results = new Results(trace, code);
  const frames: { call: Call; index: number; getsValue: boolean }[] = [];
  let found: ResultDropped | undefined;
  const isWanted = ({ call, dropped }: Loss): boolean =>
    signatureOf(dropped) === signatureOf(call) ||
    recursionOf(trace).of(dropped) !== undefined ||
    !(prints(dropped) || changesAnything(trace, dropped));
  walk(trace.root, {
    enter(call) {
      const caller = frames.at(-1);
      if (found) return false;
      if (caller) {
        caller.index = caller.call.body.indexOf(call, caller.index);
        caller.getsValue ||= givesValue(call);
      }
      return frames.push({ call, index: 0, getsValue: false });
    },
    leave(call) {
      if (!frames.pop()?.getsValue || found || !givesNothing(call)) return;
      const nothing = call.result === undefined ? code.nothing : resultText(call);
      const lost = nothing && results.droppedIn({ call, index: call.body.length - 1 });
      if (lost && results.isNothingUsed(frames, lost, nothing) && isWanted(lost))
        found = findingOf(lost, nothing);
    },
  });
  if (found || trace.ending.fault?.kind !== 'missing-return') return found;
  // C objects only where a missing result is used, which may be many frames above the first.
  let { call } = runningFrame(seek(trace, trace.root.totals.steps));
  for (;;) {
    const lost = results.droppedIn({ call, index: call.body.length - 1 });
    const inner = call.body.findLast(isCall);
    if (lost || !inner || inner.result !== undefined || !recursionOf(trace).of(inner))
      return lost && findingOf(lost);
    call = inner;
  }
}
