// What a line does with the result of a call. The trace shows a value only once something holds it.
import { lineIn, NAME, type Code } from './code';

export type Fate =
  /** It is, or is a part of, an expression that stands alone. */
  | { readonly kind: 'discarded' }
  | { readonly kind: 'stored'; readonly variable: string }
  | { readonly kind: 'returned' }
  /** It goes into an item or a field, such as `memo[n]`. */
  | { readonly kind: 'filed'; readonly variable: string }
  /** It is tested or passed on. */
  | { readonly kind: 'used' };

/** How many lines back the beginning of a statement is looked for. */
const MAX_STATEMENT_LINES = 6;
/** In characters. The patterns below are not meant for a minified program. */
const MAX_LINE = 500;

const GOES_ON = /(?:[-+*/%,([=?&|\\]|=>|->)\s*$/;
const WENT_ON = /^\s*(?:[-+*/%.?:]|&&|\|\||<<|(?:and|or)\b)/;
const HEAD =
  /^\s*(?:(?:else\s+)?(?:if|for|while)\s*\(\)(?!.*:)|(?:if|elif|else|for|while|case|default|try)\b[^:?]*:(?!:)|else\b|do\b)/;
const TESTS = /^\s*(?:if|elif|while|for|switch|match|assert|throw|raise|yield|with)\b|<</;
const RETURNS = /(?:\breturn\b|=>|\s->\s|\blambda\b)(?!.*(?:\breturn\b|=>|\s->\s|\blambda\b))(.*)$/;
const ARGUMENT =
  /(?<!\b(?:return|else|and|or|not|await))(?<=[\p{ID_Continue}$)\]])\s*(?:\((?!\))|\[(?!\]))/u;
const ASSIGNS = /^(.*?)(?:[-+*/%|&^]|\/\/)?(?<![=!<>])=(?![=>])/;
const VARIABLE = new RegExp(String.raw`^\s*(?:[\w<>:*&]+\s+[*&]?)*(${NAME})\s*(?::[^=]*)?$`, 'u');
const MEMBER = new RegExp(String.raw`(${NAME}(?:(?:\.|->)${NAME}|\[[^\]"]*\])+)\s*=(?!=)`, 'u');

/** Empties the brackets that are closed, so that those which hold the call stand out. */
function flattened(text: string): string {
  const open: number[] = [];
  let flat = '';
  for (const character of text) {
    if (')]'.includes(character)) flat = flat.slice(0, open.pop());
    flat += character;
    if ('(['.includes(character)) open.push(flat.length);
  }
  return flat;
}

/** The lines before one that are a part of its statement. */
function leadOf(code: Code, line: number): string {
  let lead = '';
  for (let at = line; at > line - MAX_STATEMENT_LINES; at--) {
    const before = lineIn(code, at - 1).slice(-MAX_LINE);
    if (!GOES_ON.test(before) && !WENT_ON.test(lineIn(code, at))) break;
    lead = `${before} ${lead}`;
  }
  return lead;
}

/** `before` is all of a statement that precedes the call. */
function fateAfter(before: string): Fate {
  let text = flattened(before).replace(/^.*[;{}]/, '');
  while (HEAD.test(text)) text = text.replace(HEAD, '');
  const returned = RETURNS.exec(text)?.[1];
  if (returned !== undefined) return { kind: ARGUMENT.test(returned) ? 'used' : 'returned' };
  if (TESTS.test(text) || ARGUMENT.test(text)) return { kind: 'used' };
  const target = ASSIGNS.exec(text)?.[1];
  if (target === undefined) return { kind: 'discarded' };
  const variable = VARIABLE.exec(target)?.[1];
  if (variable) return { kind: 'stored', variable };
  const member = MEMBER.exec(before)?.[1];
  return member ? { kind: 'filed', variable: member } : { kind: 'used' };
}

/** Unknown if the line does not call the function by its name, or does so to different ends. */
export function fateOf(code: Code, line: number, functionName: string): Fate | undefined {
  const text = lineIn(code, line);
  const name = new RegExp(`${NAME}$`, 'u').exec(functionName)?.[0].replaceAll('$', '\\$');
  if (!name || text.length > MAX_LINE) return undefined;
  const calls = new RegExp(
    String.raw`(?<![\p{ID_Continue}$]|\b(?:new|def|function)\s+)${name}\s*\(`,
    'gu',
  );
  const lead = leadOf(code, line);
  const fates = [...text.matchAll(calls)].map(({ index }) =>
    fateAfter(lead + text.slice(0, index)),
  );
  return fates.every(({ kind }) => kind === fates[0]?.kind) ? fates[0] : undefined;
}
