import { narrow } from '../../trace/groups';
import { itemAt } from '../../trace/lists';
import type { Wording } from '../wording';
import { commonEnd, commonStart, rowOf } from './lines';
import { fixedPattern } from './match';
import type { Naming } from './peg-names';
import { linesOf, tokensOf } from './text';
import { TWO_DISKS } from './trial';

/** How many places a move may have: two pegs, a disk and a step. */
const SIZES = [2, 3, 4];

/** The line that may hold all the moves: a list in brackets, however it is wrapped, or the fullest. */
function runOnLine(head: string, { splitter }: Naming): string {
  const isList = /[\])}],\s*[[({]/.test(head);
  const [line = ''] = isList
    ? [head]
    : narrow(linesOf(head), (line) => line.split(splitter).length);
  return line.replace(/\s+/g, ' ');
}

/** The wordings that repeat along a line. With nothing but spaces between, there is more than one. */
export function repeatedIn(head: string, naming: Naming): (Wording & { isUniform: boolean })[] {
  const { fixed, places } = rowOf(runOnLine(head, naming), 0, naming);
  if (naming.names.length > 0 && !places.includes('spare')) return [];
  const keys = places.map((place, index) => {
    const after = itemAt(fixed, index + 1);
    return place + (fixedPattern(after) || after);
  });
  const wordings = SIZES.flatMap((size) => {
    const repeats = (index: number): boolean =>
      index >= 0 && index + size < keys.length && keys[index] === keys[index + size];
    let start = (keys.length - size - 1) >> 1;
    let end = start;
    if (!repeats(start)) return [];
    while (repeats(start - 1)) start--;
    while (repeats(end)) end++;
    // The last place is followed by no next move, so its key differs.
    const length = Math.min(end + size + 1, keys.length) - start;
    if (length < TWO_DISKS * size) return [];
    // The answer to a prompt may look like the end of a move.
    const first = length % size === 1 && places[start] === 'number' ? start + 1 : start;
    const last = first + size * Math.floor(length / size);
    const [before = [], between = [], after = []] = [first, first + size, last].map((index) =>
      tokensOf(itemAt(fixed, index)),
    );
    const lead = commonEnd([before, between]);
    const trail = commonStart([after, between.slice(0, between.length - lead.length)]);
    return {
      fixed: [lead.join(''), ...fixed.slice(first + 1, first + size), trail.join('')],
      places: places.slice(first, first + size),
      isUniform: keys[first] === keys[first + 1] && keys[first] === keys[first + size - 1],
    };
  });
  return wordings.filter(({ isUniform }, index) => index === 0 || (isUniform && index === 1));
}
