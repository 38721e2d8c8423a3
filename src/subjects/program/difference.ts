// Words what a reference does otherwise.
import { portray, resultOf, type Seen } from '../../analysis/wrong-call/account';
import type { Difference } from '../../analysis/wrong-call/difference';
import { itemAt } from '../../trace/lists';
import type { Call } from '../../trace/model';
import { ShapeWriter } from '../../trace/shape-writer';
import { isObject } from '../../trace/values';
import type { WrongCallWording } from '../../wording/wrong-calls';

/** In characters: how much of a value a sentence has, and how much of that comes before a difference. */
const [MAX_SHOWN, LEAD] = [70, 25];
/** In characters. No larger value is compared. */
const MAX_READ = 400_000;
const MAX_INDICES = 3;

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

const lineOf = ({ value, step }: Seen): string =>
  new ShapeWriter(step, MAX_READ, false).write(value);

/** A call's result with its links, without which two trees may read the same. */
export function resultInDepth(call: Call): string | undefined {
  const result = resultOf(call);
  return result && new ShapeWriter(result.step, MAX_SHOWN, false).write(result.value);
}

function itemsOf({ value, step }: Seen): Seen[] {
  const isList =
    isObject(value) && value.width === 1 && !value.shape.unordered && !value.shape.pointer;
  return isList ? value.slotsAt(step).map((item) => ({ value: item, step })) : [];
}

/** Of lists that are too long to show, the first item that differs: `grid[4][2]`. */
function narrowed(
  name: string,
  own: Seen,
  expected: Seen,
  depth = MAX_INDICES,
): [string, Seen, Seen] {
  const [ours, theirs] = [itemsOf(own), itemsOf(expected)];
  const fits = depth === MAX_INDICES && lineOf(own).length <= MAX_SHOWN;
  const at =
    depth === 0 || fits || ours.length !== theirs.length
      ? -1
      : ours.findIndex((item, index) => portray(item) !== portray(itemAt(theirs, index)));
  return at < 0
    ? [name, own, expected]
    : narrowed(`${name}[${at}]`, itemAt(ours, at), itemAt(theirs, at), depth - 1);
}

export function explainDifference(difference: Difference, words: WrongCallWording): string {
  if (difference.in === 'drawing') return words.reference.draws;
  if (difference.in === 'output') return explainOutput(difference.own, difference.expected, words);
  const texts = (own: Seen | undefined, expected: Seen | undefined): [string, string] =>
    contrastedTexts(
      own ? lineOf(own) : words.nothing,
      expected ? lineOf(expected) : words.nothing,
      MAX_SHOWN,
    );
  if (difference.in === 'result')
    return words.reference.returns(...texts(difference.own, difference.expected));
  const [name, own, expected] = narrowed(difference.name, difference.own, difference.expected);
  return words.reference.leaves(name, ...texts(own, expected));
}
