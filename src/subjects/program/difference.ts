// Words what a reference does otherwise.
import type { Seen } from '../../analysis/wrong-call/account';
import type { Difference } from '../../analysis/wrong-call/difference';
import { ShapeWriter } from '../../trace/shape-writer';
import type { WrongCallWording } from '../../wording/wrong-calls';

/** In characters: how much of a value a sentence has, and how much of that comes before a difference. */
const [MAX_SHOWN, LEAD] = [70, 25];
/** In characters. A later difference is not found in the text, which is written by recursion. */
const MAX_READ = 10_000;

/** For a card, on which a grid can have its rows. */
export const textOf = ({ value, step }: Seen, room: number): string =>
  new ShapeWriter(step, room, true).write(value);

/** Two texts, cut to the stretch in which they first differ. */
function contrastedTexts(one: string, other: string, room: number): [string, string] {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const from = same > room - LEAD && one !== other ? same - LEAD : 0;
  const cut = (text: string): string =>
    `${from > 0 ? '…' : ''}${text.slice(from, from + room)}${text.length > from + room ? '…' : ''}`;
  return [cut(one), cut(other)];
}

export function contrasted(one: Seen, other: Seen, room: number): [string, string] {
  return contrastedTexts(textOf(one, MAX_READ), textOf(other, MAX_READ), room);
}

function explainOutput(own: string, expected: string, words: WrongCallWording): string {
  const [ours = [], theirs = []] = [own, expected].map((text) => text.match(/.*\n|.+/g) ?? []);
  let at = 0;
  while (at < ours.length && ours[at] === theirs[at]) at++;
  const lines = [ours[at] ?? '', theirs[at] ?? ''] as const;
  // A line break is shown only where it is the difference.
  const isOnlyTheEnd = lines[0].trimEnd() === lines[1].trimEnd();
  const [one, other] = lines.map(
    (line) => line.replace(/\n$/, isOnlyTheEnd ? '↵' : '') || (line && '↵'),
  );
  const [printed = '', wanted = ''] = contrastedTexts(one ?? '', other ?? '', MAX_SHOWN).map(
    (text) => (text ? `“${text}”` : words.nothing),
  );
  return words.reference.prints(
    printed,
    wanted,
    ours.length > 1 || theirs.length > 1 ? at + 1 : undefined,
  );
}

export function explainDifference(difference: Difference, words: WrongCallWording): string {
  if (difference.in === 'output') return explainOutput(difference.own, difference.expected, words);
  const write = (seen: Seen | undefined): string =>
    seen ? new ShapeWriter(seen.step, MAX_READ, false).write(seen.value) : words.nothing;
  const texts = contrastedTexts(write(difference.own), write(difference.expected), MAX_SHOWN);
  return difference.in === 'result'
    ? words.reference.returns(...texts)
    : words.reference.leaves(difference.name, ...texts);
}
