// What a node printed, and when: before its sub-calls, among them, or after them.
import { isCall, type Call } from '../trace/model';
import { forEachStep } from '../trace/walk';
import type { Labeller, Stage } from './labels';
import type { Outline } from './outline';
import { shorten } from './text';

/** What a node without sub-calls printed counts as `among`. Each stage holds all the text so far. */
export type Prints = Record<'before' | 'among' | 'after', Stage[]>;

/** `room` is in characters. What its folded helpers print is a node's own. */
export function printsOf(subject: Labeller, { frame, helpers }: Outline, room: number): Prints {
  const prints: Prints = { before: [], among: [], after: [] };
  const { call, entered } = frame;
  const { printedAt } = subject;
  if (!printedAt || call.totals.outputs === 0n) return prints;
  const isBranch = (item: Call['body'][number]): boolean =>
    isCall(item) && !(helpers === 'folded' && subject.isHelper?.(item));
  const [first, last] = [call.body.findIndex(isBranch), call.body.findLastIndex(isBranch)];
  const texts = { before: '', among: '', after: '' };
  let step = Number(entered) - 1;
  call.body.forEach((item, index) => {
    const when = first < 0 ? 'among' : index < first ? 'before' : index > last ? 'after' : 'among';
    function take({ output }: { output?: unknown }): void {
      step++;
      if (typeof output !== 'string' || texts[when].trim().length > room) return;
      texts[when] = (texts[when] + printedAt?.(output, BigInt(step)))
        .slice(0, 8 * room)
        .replace(/\s+/g, ' ');
      const text = shorten(texts[when].trim(), room);
      if (text) prints[when].push({ text: `“${text}”`, step: BigInt(step) });
    }
    if (!isCall(item)) take(item);
    else if (isBranch(item) || item.totals.outputs === 0n) step += Number(item.totals.steps);
    else forEachStep(item, take);
  });
  return prints;
}
