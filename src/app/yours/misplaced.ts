import { likelyLanguageOf } from '../../engines/recognise';
import { holdsMoves } from '../../subjects/opening';

/** Enough of a text to tell what it is, and little enough to look at on every key. */
const HEAD_CHARACTERS = 2000;

export function looksLikeProgram(text: string): boolean {
  // An arrow between pegs is no function.
  const head = text.slice(0, HEAD_CHARACTERS).replace(/(?<!\) ?)=>/g, '');
  return likelyLanguageOf(head) !== undefined;
}

export function looksLikeList(text: string): boolean {
  return !looksLikeProgram(text) && holdsMoves(text.slice(0, HEAD_CHARACTERS));
}

/** Whether the advice about Hanoi's moves may be of use to a program. */
export function looksLikeHanoi(code: string): boolean {
  return /hanoi|하노이|원판|\b(tower|turnu|peg|dis[ck](s|ul|uri)?\b)/i.test(code);
}
