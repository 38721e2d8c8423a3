// Where statements begin and end. The compiler tells only where each operation is.
import { isName, type Tokens } from './tokens';

/** A simple statement, the head of a compound one or of a function, or a block's brace. */
export interface Statement {
  readonly index: number;
  /** Its first and last token. */
  readonly first: number;
  readonly last: number;
  /** Its first token's text. */
  readonly word: string;
  readonly line: number;
}

const LABEL = /^(case|default|public|private|protected)$/;
const HEAD = /^(if|for|while|switch|catch)$/;

/** Other braces hold the values of an array or an object. */
function opensBlock(tokens: Tokens, brace: number): boolean {
  const inside = tokens.texts(brace, tokens.partner(brace));
  return /^(\)|else|do|try|const|;)$/.test(tokens.text(brace - 1)) || inside.includes(';');
}

function lastTokenOf(tokens: Tokens, first: number): number {
  const word = tokens.text(first);
  if (/^([{}]|else|do|try)$/.test(word)) return first;
  const bracket = first + (tokens.text(first + 1) === 'constexpr' ? 2 : 1);
  if (isName(word) && word !== 'return' && tokens.text(bracket) === '(') {
    const close = tokens.partner(bracket);
    // A name straight after a call shows that a macro such as FOR(i, n) heads a statement.
    if (HEAD.test(word) || isName(tokens.text(close + 1))) return close;
  }
  const isLabel = LABEL.test(word) || tokens.text(first + 1) === ':';
  for (let at = first; at < tokens.all.length; at++) {
    const text = tokens.text(at);
    if (text === ';' || (isLabel && text === ':')) return at;
    if (text === '}' || (text === '{' && opensBlock(tokens, at))) return at - 1;
    if (text === '{') at = tokens.partner(at);
  }
  return tokens.all.length - 1;
}

export function statementsIn(tokens: Tokens): Statement[] {
  const statements: Statement[] = [];
  for (let first = 0, token; (token = tokens.all[first]);) {
    const last = lastTokenOf(tokens, first);
    statements.push({ index: statements.length, first, last, word: token.text, line: token.line });
    first = last + 1;
  }
  return statements;
}

export const isBrace = ({ word }: Statement): boolean => word === '{' || word === '}';
