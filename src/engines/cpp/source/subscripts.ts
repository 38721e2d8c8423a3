import type { Subscript } from '../../../trace/usage';
import { isName, type Tokens } from './tokens';

const MEMBER = /^(\.|->)$/;
const CHANGES = /^(\+\+|--|([-+*/%&|^]|<<|>>)?=)$/;

/** A name with its members and then its brackets: `this->grid[r].at(c)`. */
export interface Chain {
  readonly first: number;
  /** The token that opens each pair. */
  readonly brackets: readonly number[];
}

/** The chain that a token is part of. One with a member after a bracket ends there. */
export function chainAt(tokens: Tokens, token: number): Chain | undefined {
  function nameBefore(end: number): number {
    let at = end - 1;
    while (tokens.partner(at) < at) at = tokens.partner(at) - 1;
    return at;
  }
  // The compiler places the item that is assigned to at the `=`.
  const own = tokens.text(token).endsWith('=') ? nameBefore(token) : token;
  let first = own;
  while (MEMBER.test(tokens.text(first - 1))) first = nameBefore(first - 1);
  const isAt = (at: number): boolean => tokens.texts(at, at + 2).join('') === '.at(';
  let at = first + 1;
  while (MEMBER.test(tokens.text(at)) && !isAt(at)) at += 2;
  const brackets = [];
  while (tokens.text(at) === '[' || isAt(at)) {
    brackets.push(isAt(at) ? (at += 2) : at);
    at = tokens.partner(at) + 1;
  }
  return isName(tokens.text(first)) && own < at ? { first, brackets } : undefined;
}

/** The variable in a pair of brackets, if it stands alone or ± a number. */
function pointersIn(tokens: Tokens, bracket: number): string[] {
  const inside = tokens.texts(bracket + 1, tokens.partner(bracket) - 1);
  const outline = inside.map((text) => (isName(text) ? 'x' : text)).join('');
  return /^(x([-+]\d+|\+\+|--)?|(\+\+|--)x)$/.test(outline) ? inside.filter(isName) : [];
}

function useOf(tokens: Tokens, first: number, last: number): Subscript['use'] {
  const [before, after] = [tokens.text(first - 1), tokens.text(last + 1)];
  if (/^(\[|\.|->)$/.test(after)) return 'read';
  const isReadInto =
    (before === '>>' && /^(;|>>)$/.test(after)) ||
    (before === '&' && /^[,(]$/.test(tokens.text(first - 2)));
  if (CHANGES.test(after) || /^(\+\+|--)$/.test(before) || isReadInto) return 'store';
  const isTested = before === '(' && /^(if|while|switch)$/.test(tokens.text(first - 2));
  return !isTested && /^[=(,?:{]$/.test(before) && /^[;,):}]$/.test(after) ? 'take' : 'read';
}

/** What one of a chain's pairs of brackets, from 0, picks. */
export function subscriptOf(tokens: Tokens, chain: Chain, pair: number): Subscript | undefined {
  const { first, brackets } = chain;
  const [opening, own] = [brackets[0], brackets[pair]];
  if (opening === undefined || own === undefined) return undefined;
  const names = tokens.texts(first, opening - (tokens.text(opening) === '(' ? 3 : 1));
  return {
    holder: names.length > 3 ? '' : names.filter(isName).join('.'),
    indexes: brackets.slice(0, pair + 1).map((bracket) => pointersIn(tokens, bracket)),
    use: useOf(tokens, first, tokens.partner(own)),
  };
}
