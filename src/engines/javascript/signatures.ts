import { bracketPairs, splitParameters, WORD } from '../signature';
import type { OfferedCall, Signature } from '../signature';

const NAME = WORD.source;
const GENERICS = String.raw`(?:<[^()\n]*>\s*)?`;
const MODIFIER = String.raw`(?:public|private|protected|readonly|override|static|get|set)\s+`;
/** Each ends where the parameters begin. */
const HEADS = new RegExp(
  [
    String.raw`\bfunction\b[\s*]*(?<declared>${NAME})\s*${GENERICS}(?=\()`,
    String.raw`(?<![\p{L}\d_$.])(?:${MODIFIER}){0,3}(?:\*\s*)?(?<member>#?${NAME})\s*${GENERICS}(?=\()`,
    String.raw`(?<![\p{L}\d_$.])(?:${MODIFIER}){0,3}(?<assigned>${NAME})\s*(?::(?:[^=;\n]|=>){1,200})?=\s*` +
      String.raw`(?:function\b[\s*]*(?:${NAME}\s*)?${GENERICS}(?=\()|${GENERICS}(?=\(|${NAME}\s*=>))`,
  ].join('|'),
  'gu',
);
const CLASSES = new RegExp(String.raw`\bclass\s+(${NAME})[^{;]*(?=\{)`, 'gu');
const NOT_A_NAME = /^(if|for|while|switch|catch|function|with|return)$/;
/** What follows the parameters: a result's type, perhaps, and then a body. */
const BEFORE_BLOCK = /\s*(?::[^;\n]*?)?\s*\{/y;
const BEFORE_ARROW = /\s*(?::[^;\n]*?)?=>/y;
/** After these, a pair of braces was only part of a type. */
const TYPE_GOES_ON = /\s*(?:[{[>|]|=>)/y;

interface Definition {
  readonly name: string;
  /** From its modifiers to its parameters. */
  readonly head: string;
  readonly parameters: string;
  readonly start: number;
  readonly body: string;
}

function isAt(pattern: RegExp, code: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(code);
}

function endOfBody(code: string, pairs: Map<number, number>, from: number): number {
  for (let index = from; index < code.length; index++) {
    if (/^(?:[;)\]}]|\n\w)/.test(code.slice(index, index + 2))) return index;
    const isBlock = code[index] === '{';
    index = pairs.get(index) ?? index;
    if (isBlock && !isAt(TYPE_GOES_ON, code, index + 1)) return index;
  }
  return code.length;
}

function definitionsIn(code: string, pairs: Map<number, number>): Definition[] {
  return [...code.matchAll(HEADS)].flatMap(({ 0: head, index: start, groups = {} }) => {
    const name = groups.declared ?? groups.member ?? groups.assigned ?? '';
    const open = start + head.length;
    const close = pairs.get(open);
    const after = close === undefined ? code.indexOf('=>', open) : close + 1;
    const isArrow = groups.assigned && !/\bfunction\b/.test(head);
    if (NOT_A_NAME.test(name) || !isAt(isArrow ? BEFORE_ARROW : BEFORE_BLOCK, code, after))
      return [];
    const parameters = close === undefined ? code.slice(open, after) : code.slice(open + 1, close);
    const end = endOfBody(code, pairs, after);
    return { name, head, parameters, start, body: code.slice(after, end) };
  });
}

/** A call with the parameters that need a value. */
function callOf(callee: string, declared = ''): OfferedCall {
  const needed = splitParameters(declared).flatMap((parameter) => {
    const bare = parameter.replace(/^(?:(?:public|private|protected|readonly)\s+)+/, '');
    const patternEnd = (bracketPairs(bare).get(0) ?? -1) + 1;
    const isOptional = /^\.\.\.|^this\b|^[^:]*\?|=(?!>)/.test(bare.slice(patternEnd));
    const name = patternEnd > 0 ? bare.slice(0, patternEnd) : bare.replace(/\s*:[^]*/, '');
    return isOptional ? [] : name.replace(/\s+/g, ' ');
  });
  return { text: `${callee}(${needed.join(', ')})`, parameters: needed };
}

function methodCall(
  { name, head, parameters }: Definition,
  owner: string,
  members: readonly Definition[],
): OfferedCall | undefined {
  if (name === 'constructor' || /#|\b(?:private|get|set)\s+[^\s=]/.test(head)) return undefined;
  if (/\bstatic\s/.test(head)) return callOf(`${owner}.${name}`, parameters);
  const constructor = members.find((member) => member.name === 'constructor');
  const object = callOf(`new ${owner}`, constructor?.parameters);
  const method = callOf(`${object.text}.${name}`, parameters);
  return { ...method, parameters: [...object.parameters, ...method.parameters] };
}

export function signaturesIn(spaced: string): Signature[] {
  // The patterns would take quadratic time over a long run of spaces.
  const code = spaced.replace(/\s+/g, (run) => (run.endsWith('\n') ? '\n' : ' '));
  const pairs = bracketPairs(code);
  const definitions = definitionsIn(code, pairs);
  const brackets = [...pairs];
  const classes = new Map(
    [...code.matchAll(CLASSES)].map(({ 0: head, 1: name, index }) => [index + head.length, name]),
  );

  function callFromTop(definition: Definition): OfferedCall | undefined {
    const { name, parameters, start } = definition;
    const [outer, inner] = brackets.filter(([open, close]) => open < start && start < close);
    if (!outer) return callOf(name, parameters);
    const owner = classes.get(outer[0]);
    if (!owner || inner) return undefined;
    const members = definitions.filter(({ start }) => outer[0] < start && start < outer[1]);
    return methodCall(definition, owner, members);
  }

  return definitions.map((definition) => {
    const { name, head, body } = definition;
    const call = callFromTop(definition);
    // A generator runs only when its values are asked for.
    const yields = call && head.includes('*');
    return { name, body, call: yields ? { ...call, text: `[...${call.text}]` } : call };
  });
}
