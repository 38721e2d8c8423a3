import { isName, type Tokens } from './tokens';

/** Whether a pointer stands for a row of items, or for one. Its type does not tell. */
export type Reach = 'row' | 'one';

/** By name, as far as some tokens show. A pointer that is only passed on has none. */
export function reachesIn(tokens: Tokens, first: number, last: number): Map<string, Reach> {
  const reaches = new Map<string, Reach>();
  for (let at = first; at <= last; at++) {
    const [earlier, before, name, after] = [-2, -1, 0, 1].map((step) => tokens.text(at + step)) as [
      string,
      string,
      string,
      string,
    ];
    if (!isName(name)) continue;
    // After a type or a comma, a star may declare it.
    const isFollowed =
      before === '*' && (earlier === 'return' || !(isName(earlier) || /^[,*>]$/.test(earlier)));
    const isMoved = /^(\+\+|--)$/.test(after) || (!isFollowed && /^[-+]=?$/.test(after));
    if (after === '[' || isMoved || (/^(\+\+|--)$/.test(before) && after !== '->'))
      reaches.set(name, 'row');
    else if (isFollowed && !reaches.has(name)) reaches.set(name, 'one');
  }
  return reaches;
}

/** A field's name may be a number's elsewhere, so only brackets count. */
export function fieldReachesIn(tokens: Tokens): Map<string, Reach> {
  return new Map(
    tokens.all.flatMap(({ text }, at) => (tokens.text(at + 1) === '[' ? [[text, 'row']] : [])),
  );
}
